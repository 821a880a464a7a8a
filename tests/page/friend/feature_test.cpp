#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "page/friend/windows.hpp"

namespace four::friends {
namespace {

using test::Friends;
using test::keyOf;
using test::mentions;
using test::Window;

TEST_CASE_FIXTURE(Friends, "a game by link ends in both histories, each with its review") {
  play("545454");
  CHECK(hana.headline() == "You win!");
  CHECK(gus.headline() == "Hana wins");
  REQUIRE(hana.history().size() == 1);
  REQUIRE(gus.history().size() == 1);
  CHECK(hana.history()[0].record.ending()->outcomeFor(hana.history()[0].seats.home()) ==
        Outcome::Win);
  CHECK(gus.history()[0].record.ending()->outcomeFor(gus.history()[0].seats.home()) ==
        Outcome::Loss);
  CHECK(gus.app.screen().plates.at(1).detail == "1 win");
  gus.act("review");
  CHECK(mentions(gus.app.fragments().back(), "moves=4545454"));
}

TEST_CASE_FIXTURE(Friends, "opening an invitation shows the move fall, and takes no seat") {
  test::Device device;
  Window visitor(device);
  visitor.call("friend.link", invitation);
  CHECK(visitor.moves() == "-");
  visitor.app.handle(test::event::Tick{});
  CHECK(visitor.moves() == "4");
  CHECK_FALSE(visitor.app.screen().scene.acceptsDrop);
  CHECK(visitor.app.profile().list("matches").empty());
}

TEST_CASE_FIXTURE(Friends, "a link that changes nothing says why") {
  CHECK(mentions(hana.follow(invitation), "your own invitation"));
  gus.drop(0);
  const Json answer = gus.send();
  CHECK(hana.follow(answer).empty());
  CHECK(mentions(hana.follow(answer), "already have"));
  CHECK(mentions(gus.follow(answer), "your own link"));
  play("2");
  CHECK(mentions(gus.follow(invitation), "earlier in the game"));

  Json newer = answer;
  newer["text"] = "3\n";
  CHECK(mentions(hana.follow(newer), "newer version"));
  CHECK(hana.moves() == "412");
  CHECK(gus.moves() == "412");

  hana.call("friend.remove", answer);
  CHECK(mentions(hana.follow(answer), "You removed"));
  CHECK(hana.call("friend.list").empty());
}

TEST_CASE_FIXTURE(Friends, "the list puts first the games that wait for the player") {
  gus.drop(0);
  CHECK(gus.call("friend.list").at(0).at("detail") == "Not sent yet · 2 moves");
  hana.follow(gus.send());
  CHECK(gus.call("friend.list").at(0).at("detail") == "Hana’s move · 2 moves");
  hana.invite('T');
  hana.drop(0);
  hana.send("invite");
  hana.save();

  const Json rows = Window(hanas).call("friend.list");
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].at("title") == "You and Gus");
  CHECK(rows[0].at("detail") == "Your move · 2 moves");
  CHECK(rows[1].at("detail") == "Waiting for a friend · 1 move");
}

TEST_CASE_FIXTURE(Friends, "a stale tab cannot rewind a game, even if the other has closed") {
  play("1");
  hana.save();
  const std::string address = hana.app.fragments().back();
  Window stale(hanas);
  stale.open(address);
  play("2345");
  hana.save();

  stale.drop(6);
  stale.save();
  CHECK(stale.moves() == "412345");
  Window fresh(hanas);
  fresh.open(address);
  CHECK(fresh.moves() == "412345");
}

TEST_CASE_FIXTURE(Friends, "a resignation that crosses with the winning move counts once") {
  play("54545");
  hana.drop(3);
  gus.call("friend.resign");
  REQUIRE(gus.history().size() == 1);
  CHECK(gus.history()[0].record.ending() == Ending::resignationOf(Side::Gold));
  const Json resignation = gus.send();
  gus.follow(hana.send());
  hana.follow(resignation);
  for (const Window* window : {&hana, &gus}) {
    REQUIRE(window->history().size() == 1);
    CHECK(window->history()[0].record.winner() == Side::Red);
    CHECK(window->history()[0].record.endedBy(Ending::Cause::Four));
  }
}

TEST_CASE_FIXTURE(Friends, "a live game says how far a move has got, and offers a link if stuck") {
  for (Window* window : {&gus, &hana}) {
    window->connect();
    window->hearEcho();
  }
  gus.drop(0);
  const Json claim = gus.due().at(0);
  CHECK(claim.at("topic") == "claim");
  CHECK(gus.card() == "You played column 1 / Sending…");
  gus.hear('G', claim);
  CHECK(mentions(gus.card(), "Sent. Hana will get it"));
  CHECK(gus.app.screen().plates.at(1).detail == "Away");

  hana.effects();
  CHECK(hana.hear('G', claim).at("joined") == true);
  CHECK(hana.effects().announcement ==
        "Gus has joined your game. Move 2: Gold plays column 1, row 1. Your move.");
  gus.hear('H', hana.due().at(0));
  CHECK(mentions(gus.card(), "It has reached Hana."));
  CHECK(gus.due().at(0).at("topic") == "guest");

  gus.hearBeat('W');
  CHECK(gus.app.screen().plates.at(1).detail == "Away");
  gus.hearBeat('H');
  CHECK(gus.app.screen().plates.at(1).detail == "Here now");

  hana.connect("offline");
  hana.drop(1);
  CHECK(mentions(hana.card(), "No connection"));
  CHECK(hana.app.screen().actions.back().primary);
}

TEST_CASE_FIXTURE(Friends, "a friend whose heartbeat overtakes their first letter is here") {
  hana.connect();
  hana.hearBeat('G');
  hana.follow(gus.send());
  CHECK(hana.app.screen().plates.at(1).detail == "Here now");
}

TEST_CASE_FIXTURE(Friends, "the shell is woken for heartbeats, and when a friend has gone silent") {
  play("1");
  hana.connect();
  CHECK(hana.traffic().at("wakeAt") == 10'000);
  hana.effects();
  hana.hearBeat('G');
  CHECK(mentions(hana.effects().announcement, "Gus is here."));
  CHECK(hana.due(true).at(0).at("text") == "away TAB");
  CHECK(hana.traffic(true).at("wakeAt") == 25'000);
  hana.call("friend.wake", {{"now", hana.now = 25'000}});
  CHECK(mentions(hana.effects().announcement, "Gus is away."));
  CHECK(hana.due(true).empty());
  hana.call("friend.probe");
  CHECK_FALSE(hana.due(true).empty());
}

TEST_CASE_FIXTURE(Friends, "only the eight latest games are followed, for thirty days") {
  hana.connect();
  for (const char secret : std::string_view("12345678")) {
    hana.invite(secret);
  }
  const Json traffic = hana.traffic();
  CHECK(traffic.at("channels").size() == 8);
  CHECK_FALSE(mentions(traffic.dump(), keyOf('S')));
  CHECK_FALSE(traffic.contains("wakeAt"));
  hanas.time += profile::Time{30} * 24 * 3600 * 1000;
  CHECK(hana.traffic().at("channels").size() == 1);
}

TEST_CASE_FIXTURE(Friends, "a move in a game that is out of sight comes as news") {
  play("12");
  const std::string address = hana.app.fragments().back();
  hana.back();
  hana.connect();
  gus.drop(2);
  const Json message{{"topic", "guest"}, {"text", gus.send().at("text")}};
  const Json news = hana.hear('G', message);
  CHECK(news.at("text") == "Gus has moved in your game.");
  CHECK(news.at("link") == address);
  CHECK(hana.hear('G', message).at("text") == "");
}

TEST_CASE_FIXTURE(Friends, "a link is found in a pasted message, however mail has broken it") {
  const auto find = [&](std::string_view text) {
    return hana.call("friend.find", {{"text", text}});
  };
  CHECK(find("Your go! https://four.example/#fri\r\n> end=aB-\n>\u00A0c_\u3000D") == "aB-c_D");
  CHECK(find("à #FRIEND%3daB friend=c") == "aBfriend=c");
  CHECK(find("#friend=a…") == "a…");
  CHECK(find("#friend=") == "");
  CHECK(find("my friend #moves=44").is_null());
}

TEST_CASE_FIXTURE(Friends, "an export carries the seat to another device") {
  play("12");
  test::Device device;
  Window moved(device);
  moved.importAsOwn(gus.exported());
  moved.open(gus.app.fragments().back());
  moved.drop(2);
  CHECK(hana.follow(moved.send()).empty());
  CHECK(hana.moves() == "4123");
}

TEST_CASE_FIXTURE(Friends, "a device restored from an old export catches up only if asked to") {
  play("12");
  test::Device device;
  Window restored(device);
  restored.importAsOwn(gus.exported());
  play("33");
  restored.follow(invitation);
  restored.drop(6);

  CHECK(mentions(restored.follow(hana.send()), "is further on"));
  CHECK(restored.moves() == "4127");
  restored.act("catchUp");
  CHECK(restored.moves() == "41233");
  CHECK_FALSE(restored.cardOffers("catchUp"));
  restored.drop(4);
  CHECK(hana.follow(restored.send()).empty());
}

TEST_CASE_FIXTURE(Friends, "a link cannot seat someone, or give them a loss, by naming their key") {
  play("54545");
  hana.drop(3);
  Json forged = hana.send();
  forged["secret"] = keyOf('T');
  gus.follow(forged);
  CHECK(mentions(gus.card(), "You are watching"));
  CHECK(gus.history().empty());
  CHECK(gus.call("friend.list").size() == 1);
}

TEST_CASE_FIXTURE(Friends, "a game's address opens nothing in another browser, and says why") {
  test::Device device;
  Window other(device);
  other.open(hana.app.fragments().back());
  CHECK(mentions(other.effects().notice, "kept in another browser"));
}

}  // namespace
}  // namespace four::friends
