#include <doctest/doctest.h>

#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

struct TwoPlayers {
  TwoPlayers() { tab.start("play=two"); }

  [[nodiscard]] std::string score() const { return words(tab.app.screen().card.title); }

  Device device;
  Tab tab{device};
  std::string first = std::to_string(tab.player());
  std::string second = tab.call("people")[1]["id"];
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
  CHECK(score() == "Who will win first?");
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
  tab.call("people.name", {{"person", first}, {"name", "Ann"}});
  const std::string zoe = tab.addPerson("  <b>Zoë\n</b> and a long tail");
  tab.startWith({{"rival", zoe}, {"swap", "off"}});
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
  tab.set("player", first);
  tab.startWith({{"rival", second}});
  CHECK(score() == "The score is 1–0");
  CHECK(mentions(tab.app.screen().card.text, "take turns"));
}

TEST_CASE_FIXTURE(TwoPlayers, "each person has their own games, records and level") {
  tab.start("play=club&side=red");
  tab.play(kRedWins);
  tab.act("new");
  tab.play("44");
  const std::string ben = tab.addPerson("Ben");
  tab.set("player", ben);
  CHECK(tab.moves() == "-");
  CHECK(tab.game().seats.rival().level() == Level::Casual);
  CHECK(tab.app.screen().plates[0].name == "Ben");
  CHECK(tab.tally() == profile::Tally{});
  tab.start("play=club&side=red");
  tab.play(kGoldWins);
  CHECK(tab.tally() == profile::Tally{.losses = 1});

  tab.set("player", first);
  CHECK(tab.moves() == "44");
  CHECK(tab.tally().wins == 1);
  CHECK(tab.tally().losses == 0);
}

TEST_CASE_FIXTURE(TwoPlayers, "choosing who starts switches nobody") {
  tab.rename("Ann");
  tab.startWith({{"rival", tab.addPerson("Ben")}, {"starts", "rival"}});
  CHECK(tab.app.screen().scene.headline == "Ben’s move");
  CHECK(std::to_string(tab.player()) == first);
  tab.play(kRedWins);
  const Json records = tab.call("records");
  CHECK(records["owner"] == "Ann");
  CHECK(records["people"] == Json::parse(R"([{"rival":"Ben","counts":[0,1,0]}])"));
}

TEST_CASE_FIXTURE(TwoPlayers, "a name keeps its place, and has no marks of direction") {
  const std::string ben = tab.addPerson("Ben");
  tab.addPerson(
      "\xe2\x80\xae"
      "Cy");
  tab.call("people.name", {{"person", ben}, {"name", "Benny"}});
  CHECK(tab.everyone() == "Player 1, Benny, Cy");
}

TEST_CASE_FIXTURE(TwoPlayers, "nobody takes the number of a player who was removed") {
  tab.play(kRedWins);
  tab.call("people.remove", {{"person", first}});
  CHECK(tab.everyone() == "Player 2, Player 3");
  CHECK(tab.call("bin")[0]["title"] == "Player 1");
  CHECK(tab.call("games")["finished"][0]["title"] == "Player 1 beat Player 2");
}

struct AnnAndBen : TwoPlayers {
  AnnAndBen() {
    tab.rename("Ann");
    ben = tab.addPerson("Ben");
    tab.start("play=club&side=red");
    tab.play(kRedWins);
    tab.startWith({{"rival", ben}, {"opponent", "two"}});
    tab.play(kRedWins);
    tab.act("new");
    tab.play("44");
    tab.save();
  }

  std::string ben;
};

TEST_CASE_FIXTURE(AnnAndBen, "removing either player leaves their games with the other") {
  Tab stale(device);
  std::string left = R"([{"rival":"Ben","counts":[1,0,0]}])";
  SUBCASE("the second") {
    tab.call("people.remove", {{"person", ben}});
  }
  SUBCASE("the first, who is playing") {
    CHECK(tab.call("people.belongings", {{"person", first}}) == Json{"2 finished games"});
    tab.call("people.remove", {{"person", first}});
    CHECK(std::to_string(tab.player()) == ben);
    CHECK_FALSE(mentions(tab.exported(), R"("rival":"club")"));
    left = R"([{"rival":"Ann","counts":[0,1,0]}])";
  }
  Device elsewhere;
  Tab moved(elsewhere);
  moved.import(tab.exported());
  for (Tab* each : {&tab, &stale, &moved}) {
    each->save();
    CHECK(each->everyone().ends_with(", Player 2"));
    CHECK(each->call("records")["people"] == Json::parse(left));
    CHECK(each->call("games")["finished"][0]["title"] == "Ann beat Ben");
    CHECK(each->unfinished() == "44");
  }
}

TEST_CASE_FIXTURE(AnnAndBen, "a removed person comes back whole, by Undo or from an export") {
  const std::string file = tab.exported();
  tab.call("people.remove", {{"person", first}});
  tab.save();
  Tab later(device);
  SUBCASE("Undo") {
    CHECK(later.call("bin")[0]["news"] == "Deleted: Ann");
    later.undoDeletion();
  }
  SUBCASE("an export") {
    later.import(file);
  }
  CHECK(later.everyone() == "Ann, Ben");
  CHECK(std::to_string(later.player()) == ben);
  CHECK(later.call("bin").empty());
  later.set("player", first);
  CHECK(later.tally().wins == 1);
  CHECK(later.history().size() == 2);
}

TEST_CASE_FIXTURE(AgainstClub, "a reset can be undone for a week, beside what was played since") {
  constexpr profile::Time kDay = 86'400'000;
  tab.play(kGoldWins);
  tab.call("records.reset");
  tab.act("new");
  tab.play(kRedWins);
  tab.save();
  device.time += 6 * kDay;
  SUBCASE("within it") {
    Tab later(device);
    later.undoDeletion();
    CHECK(later.tally() == profile::Tally{1, 1, 0, 1, 1, 1});
  }
  SUBCASE("after it") {
    device.time += 2 * kDay;
    CHECK(Tab(device).call("bin").empty());
    CHECK_FALSE(mentions(device.database.read("bin.v3.json"), "outcome"));
  }
}

}  // namespace
}  // namespace four::app
