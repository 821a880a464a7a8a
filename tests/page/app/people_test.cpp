#include <doctest/doctest.h>

#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

struct TwoPlayers {
  TwoPlayers() { tab.start("play=two"); }

  [[nodiscard]] std::string score() const { return words(tab.app.screen().card.title); }
  /// Returns the new person's id.
  std::string add(std::string_view name) {
    tab.call("people.name", {{"name", name}});
    return tab.call("people").back()["id"];
  }

  Device device;
  Tab tab{device};
};

TEST_CASE_FIXTURE(TwoPlayers, "two players keep score and take turns to be red") {
  tab.play(kRedWins);
  tab.act("new");
  CHECK(tab.app.screen().plates[0].side == Side::Gold);
  for (const std::string_view game : {kRedWins, kDrawn, kGoldWins}) {
    tab.play(game);
    tab.act("new");
  }
  CHECK(score() == "The score is 2–1");
  CHECK(mentions(tab.app.screen().card.text, "One game was drawn."));
  CHECK(tab.tally() == profile::Tally{});
  CHECK(tab.history().size() == 4);
}

TEST_CASE_FIXTURE(TwoPlayers, "nothing but the players' own games changes their score") {
  tab.play(kRedWins);
  const std::string file = tab.exported();
  tab.call("game.start");
  tab.start("play=club");
  tab.call("records.reset");
  tab.start("play=two&board=8x7");
  tab.import(file);
  CHECK(score() == "The score is 1–0");
}

TEST_CASE_FIXTURE(TwoPlayers, "undoing the last move takes its point back") {
  tab.play(kRedWins);
  tab.save();
  Tab stale(device);
  tab.act("undo");
  CHECK(score() == "The score is 0–0");
  tab.act("redo");
  CHECK(score() == "The score is 1–0");
  tab.act("undo");
  tab.play("32");
  tab.save();
  stale.save();
  tab.save();
  CHECK(score() == "The score is 0–1");
  CHECK(tab.history().size() == 1);
}

TEST_CASE_FIXTURE(TwoPlayers, "each pair has its names, its score and its choice about colours") {
  tab.play(kRedWins);
  tab.call("people.name", {{"person", "0"}, {"name", "Ann"}});
  const std::string zoe = add("  <b>Zoë\n</b> and a long tail");
  tab.call("game.start", {{"rival", zoe}, {"swap", "off"}});
  CHECK(tab.app.screen().plates[1].name == "<b>Zoë </b> and");
  CHECK(tab.app.screen().scene.headline == "Ann’s move");
  tab.play(kGoldWins);
  CHECK(mentions(tab.effects().announcement, "Gold wins."));
  tab.act("new");
  CHECK(tab.app.screen().plates[0].side == Side::Red);
  CHECK(score() == "The score is 0–1");

  tab.set("player", zoe);
  CHECK(tab.call("records")["people"] == Json::parse(R"([{"rival":"Ann","counts":[1,0,0]}])"));
  CHECK(tab.history().size() == 1);
  tab.call("game.start", {{"player", "0"}, {"rival", "1"}});
  CHECK(score() == "The score is 1–0");
  CHECK(mentions(tab.app.screen().card.text, "take turns"));
}

TEST_CASE_FIXTURE(TwoPlayers, "each person has their own games, records and level") {
  tab.start("play=club&side=red");
  tab.play(kRedWins);
  tab.act("new");
  tab.play("44");
  const std::string ben = add("Ben");
  tab.set("player", ben);
  CHECK(tab.moves() == "-");
  CHECK(tab.game().seats.rival().level() == Level::Casual);
  CHECK(tab.app.screen().plates[0].name == "Ben");
  CHECK(tab.tally() == profile::Tally{});
  tab.start("play=club&side=red");
  tab.play(kGoldWins);
  CHECK(tab.tally() == profile::Tally{.losses = 1});

  tab.set("player", "0");
  CHECK(tab.moves() == "44");
  CHECK(tab.tally().wins == 1);
  CHECK(tab.tally().losses == 0);
}

TEST_CASE_FIXTURE(TwoPlayers, "a removed person stays removed, unless an export brings them back") {
  const std::string ben = add("Ben");
  tab.call("game.start", {{"player", ben}, {"rival", "0"}, {"opponent", "two"}});
  tab.play(kRedWins);
  tab.act("new");
  tab.play("44");
  tab.save();
  Tab stale(device);
  const std::string file = tab.exported();

  tab.call("people.remove", {{"person", ben}});
  tab.call("people.remove", {{"person", "0"}});
  for (Tab* each : {&tab, &stale, &tab}) {
    each->save();
    CHECK(each->call("people").size() == 2);
    CHECK(each->player() == profile::kFirstPerson);
    CHECK(each->history().empty());
    CHECK(each->moves() == "-");
  }
  tab.import(file);
  CHECK(tab.call("people").size() == 3);
  CHECK(tab.history().size() == 1);
}

}  // namespace
}  // namespace four::app
