// Whose game it is: names, seats that move, and two players on one device.

#include "page/profile/people.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>

#include "page/friend/windows.hpp"
#include "page/profile/kinds.hpp"

namespace four::friends {
namespace {

using test::Friends;
using test::keyOf;
using test::mentions;
using test::Window;
using test::words;

/// The owner of the only game with a friend that is not the present player's.
profile::Id otherPlayer(const Window& window) {
  for (const profile::Fact* fact : window.app.profile().list(profile::kCorrespondences)) {
    if (fact->owner != window.player()) {
      return fact->owner;
    }
  }
  FAIL("nobody else has a game");
  return 0;
}

void choose(Window& window, profile::Id person) {
  window.set("player", std::to_string(person));
  REQUIRE(window.player() == person);
}

std::string stateOf(Window& window) {
  return window.call("friend.list").at(0).at("detail").get<std::string>();
}

TEST_CASE_FIXTURE(Friends, "a name for friends is offered again, and renames nobody") {
  for (Window* window : {&hana, &gus}) {
    CHECK(personName(window->app.profile(), window->player()).empty());
    window->save();
  }
  CHECK(Window(hanas).call("friend.me").at("name") == "Hana");
  CHECK(Window(guss).call("friend.me").at("name") == "Gus");
}

TEST_CASE_FIXTURE(Friends, "the records know a friend by name, and the game shows the score") {
  play("545454");
  const profile::Seats seats = gus.history().at(0).seats;
  CHECK(words(titleOfRival(gus.app.profile(), gus.player(), seats.red)) == "Hana");
  CHECK(gus.app.screen().banner.value().news == "You 0, Hana 1.");
  hana.connect();
  CHECK(hana.app.screen().plates.at(0).detail == "Score 1–0");
}

TEST_CASE_FIXTURE(Friends, "by link the first to join has the seat, whichever is opened first") {
  test::Device lees;
  lees.time = guss.time + 60'000;
  Window lee(lees);
  lee.join(invitation, 'A', "Lee");
  lee.drop(0);
  gus.drop(1);
  const Json late = lee.send();
  hana.follow(late);
  hana.save();

  Window later(hanas);
  CHECK(mentions(later.follow(gus.send()), "Gus joined first"));
  CHECK(mentions(later.follow(late), "after the seat was taken"));
  later.drop(2);
  const Json answer = later.send();
  gus.follow(answer);
  lee.follow(answer);
  CHECK(gus.moves() == "423");
  CHECK(gus.headline() == "Your move");
  CHECK(mentions(lee.card(), "Someone else took the seat"));
}

TEST_CASE_FIXTURE(Friends, "a seat moves to another browser with its unsent move") {
  gus.drop(0);
  const Json seat = gus.signalOf("elsewhere");
  test::Device device;
  Window real(device);
  SUBCASE("which has only watched") {}
  SUBCASE("where the player joined a second time") {
    device.time = guss.time + 60'000;
    real.join(invitation, 'R');
  }
  real.follow(seat);
  CHECK(real.cardOffers("mine"));
  REQUIRE(real.call("friend.wantsSeat", seat) == true);
  real.call("friend.takeSeat", seat);
  real.save();
  CHECK(stateOf(real) == "Not sent yet · 2 moves");
  CHECK(real.call("friend.me").at("name") == "Gus");

  const Json answer = real.send();
  CHECK(answer.at("from") == keyOf('G'));
  CHECK(answer.at("pair") == "x.y.d");
  CHECK(hana.follow(answer).empty());
  hana.drop(1);
  Window reloaded(device);
  reloaded.follow(hana.send());
  CHECK(reloaded.headline() == "Your move");
}

TEST_CASE_FIXTURE(Friends, "a move that was sent cannot be undone from the seat's new home") {
  play("1");
  const Json seat = gus.signalOf("elsewhere");
  test::Device device;
  Window real(device);
  real.follow(seat);
  real.call("friend.takeSeat", seat);
  CHECK(real.app.screen().actions.at(0).id == "ask");
}

TEST_CASE_FIXTURE(Friends, "the opponent is never asked for a seat's code, and cannot use it") {
  gus.drop(0);
  const Json seat = gus.signalOf("elsewhere");
  hana.follow(seat);
  CHECK(hana.call("friend.wantsSeat", seat) == false);
  hana.call("friend.takeSeat", seat);
  CHECK(hana.headline() == "Your move");
  CHECK(hana.app.profile().list(profile::kKeys).size() == 1);
}

TEST_CASE_FIXTURE(Friends, "an opponent's export leaves each their seat, and letters reach both") {
  play("12");
  hana.import(gus.exported());
  const profile::Id her = hana.player();
  const profile::Id him = otherPlayer(hana);
  CHECK(stateOf(hana) == "Gus’s move · 3 moves");

  gus.drop(2);
  const Json letter = gus.send();
  SUBCASE("by link") {
    hana.follow(letter);
  }
  SUBCASE("live") {
    hana.connect();
    hana.hear('G', {{"topic", "guest"}, {"text", letter.at("text")}});
  }
  CHECK(stateOf(hana) == "Your move · 4 moves");
  hana.open(hana.call("friend.list").at(0).at("link").get<std::string>());
  hana.drop(4);
  CHECK(mentions(hana.follow(hana.signalOf("send")), "Gus also plays on this device"));
  CHECK(hana.headline() == "Gus’s move");
  CHECK(hana.player() == her);
  choose(hana, him);
  CHECK(stateOf(hana) == "Your move · 5 moves");
}

TEST_CASE_FIXTURE(Friends, "an imported opponent's new invitation is still one to join") {
  hana.import(gus.exported());
  gus.call("friend.invite",
           {{"secret", keyOf('T')}, {"name", "Gus"}, {"starts", false}, {"options", gus.options}});
  hana.follow(gus.send("invite"));
  CHECK(mentions(hana.card(), "Gus invites you"));
}

TEST_CASE_FIXTURE(Friends, "a link opens the game of whoever here it is for, and switches nobody") {
  const profile::Id other = people(hana.app.profile()).back();
  choose(hana, other);
  gus.drop(0);
  CHECK(hana.follow(gus.send()).empty());
  CHECK(hana.app.screen().scene.acceptsDrop);
  CHECK(hana.app.screen().plates.at(0).name == "Player 1");
  CHECK(hana.player() == other);
  CHECK(hana.call("friend.list").empty());
}

TEST_CASE("two people on one device can invite each other") {
  test::Device device;
  Window phone(device);
  const profile::Id her = phone.player();
  phone.invite();
  phone.drop(3);
  const Json invitation = phone.send("invite");
  choose(phone, people(phone.app.profile()).back());
  phone.join(invitation);
  phone.drop(0);
  phone.send();
  CHECK(stateOf(phone) == "Hana’s move · 2 moves");
  choose(phone, her);
  CHECK(stateOf(phone) == "Your move · 2 moves");
}

TEST_CASE_FIXTURE(Friends, "a removed game can be brought back, and goes on") {
  play("12");
  hana.call("friend.remove", invitation);
  CHECK(mentions(hana.card(), "You removed"));
  hana.undoDeletion();
  gus.drop(2);
  CHECK(hana.follow(gus.send()).empty());
  CHECK(hana.headline() == "Your move");
}

}  // namespace
}  // namespace four::friends
