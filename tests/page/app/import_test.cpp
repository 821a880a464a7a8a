#include <doctest/doctest.h>

#include "support/positions.hpp"
#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

struct TwoDevices : AgainstClub {
  TwoDevices() { other.start("play=club&side=red"); }

  static void finish(Tab& each, std::string_view moves) {
    each.play(moves);
    each.act("new");
  }

  Device elsewhere{.time = 2'000'000};
  Tab other{elsewhere};
};

TEST_CASE_FIXTURE(TwoDevices,
                  "someone else's export comes in beside the player, who is unchanged") {
  finish(tab, kRedWins);
  finish(other, kGoldWins);
  other.set("theme", "dark");
  other.set("language", "de");
  const profile::Id player = tab.player();
  const Json person = tab.import(other.exported())["people"][0];
  CHECK(person["belongings"] == Json{"1 finished game"});
  CHECK(person["chosen"] == "new");
  CHECK(tab.player() == player);
  CHECK(tab.tally().games() == 1);
  const auto settings = profile::Settings(app.profile()).all();
  CHECK(settings.at("theme") + settings.at("language") == "systembrowser");
  CHECK(tab.preview(other.exported())["needless"] == true);
  tab.set("player", std::to_string(other.player()));
  CHECK(tab.tally() == profile::Tally{.losses = 1});
}

TEST_CASE_FIXTURE(TwoDevices, "a new device becomes the exporter's, with their id and language") {
  other.addPerson("Ben");
  other.rename("Ann");
  other.set("language", "de");
  finish(other, kRedWins);
  other.play("44");
  tab.import(other.exported());
  CHECK(tab.player() == other.player());
  CHECK(tab.everyone() == "Ann, Ben");
  CHECK(tab.moves() == "44");
  CHECK(profile::Settings(app.profile()).all().at("language") == "de");
  CHECK(tab.call("bin").empty());
}

TEST_CASE_FIXTURE(TwoDevices, "the player is asked about a namesake, once, and nobody is renamed") {
  tab.rename("Mia");
  other.rename("mia");
  finish(other, kRedWins);
  const Json person = tab.import(other.exported())["people"][0];
  CHECK(person["chosen"] == "");
  CHECK(tab.everyone() == "Mia, Player 2");
  CHECK(tab.history().empty());

  tab.preview(other.exported());
  SUBCASE("they are one") {
    tab.call("import.send",
             {{"person", person["person"]}, {"destination", person["destinations"][1]["id"]}});
    tab.call("import.apply");
    other.rename("Mimi");
    finish(other, kRedWins);
    CHECK(tab.import(other.exported())["people"][0]["destinations"].size() == 1);
    CHECK(tab.everyone() == "Mia, Player 2");
    CHECK(tab.tally().wins == 2);
    finish(tab, kGoldWins);
    other.import(tab.exported());
    CHECK(other.everyone() == "Mimi, Player 2");
    CHECK(other.tally().games() == 3);
  }
  SUBCASE("they are two") {
    tab.call("import.send", {{"person", person["person"]}, {"destination", "new"}});
    tab.call("import.apply");
    CHECK(tab.everyone() == "Mia, mia 2");
    CHECK(tab.history().empty());
  }
}

TEST_CASE_FIXTURE(TwoDevices, "someone with no name is known by what their friends call them") {
  finish(tab, kRedWins);
  const Json said = tab.import(R"({"format":"four-in-a-row","version":3,
    "nicknames":[{"id":"name","owner":8,"order":5,"time":5,"name":"Mum"}]})");
  CHECK(said["people"][0]["title"] == "Mum");
  CHECK(tab.everyone() == "Player 1, Mum");
}

TEST_CASE_FIXTURE(TwoDevices, "two people who have played each other cannot be joined") {
  const auto exportOf = [](std::string_view side, std::string_view outcome) {
    return R"({"format":"four-in-a-row","version":2,"results":[{"id":"7","owner":0,"order":5,
      "time":5,"aided":false,"board":"7x6","rival":"away:9","side":")" +
           std::string(side) + R"(","outcome":")" + std::string(outcome) + R"("}],"lessons":[
      {"id":")" +
           std::string(side) + R"(","owner":0,"order":5,"time":5}]})";
  };
  tab.import(exportOf("red", "win"));
  CHECK(tab.importAsOwn(exportOf("gold", "loss"))["people"][0]["destinations"].size() == 1);
  CHECK(tab.call("records")["people"] == Json::parse(R"([{"rival":"A friend","counts":[1,0,0]}])"));
}

TEST_CASE_FIXTURE(TwoDevices, "an import adds its game beside the one under way, and says so") {
  tab.play("11");
  finish(other, kRedWins);
  other.play("77");
  const Json changes = tab.importAsOwn(other.exported())["changes"];
  CHECK(changes[0] == "1 result is added.");
  CHECK(changes[2] == "1 unfinished game is added.");
  CHECK(tab.moves() == "11");
  CHECK(tab.import(other.exported())["needless"] == true);

  // Going back and forth keeps both games, and doubles nothing.
  other.import(tab.exported());
  other.play("66");
  tab.import(other.exported());
  CHECK(tab.unfinished().size() == std::string("11 7766").size());
}

TEST_CASE_FIXTURE(TwoDevices, "the board follows its game, if the file has more of it") {
  other.play("12");
  tab.import(other.exported());
  other.play("12");
  tab.import(other.exported());
  CHECK(tab.moves() == "1212");
  other.play("121");
  tab.import(other.exported());
  CHECK(tab.moves() == "-");
  CHECK(tab.tally().wins == 1);
}

TEST_CASE_FIXTURE(TwoDevices, "imported settings reach a board that holds no game") {
  other.start("play=strong&side=red&board=8x7");
  tab.import(other.exported());
  CHECK(tab.game().seats == tab.against(Level::Strong, Side::Red));
  CHECK(tab.game().record == GameRecord(kBigBoard));
}

TEST_CASE_FIXTURE(TwoDevices, "an import brings back what was deleted, but not a game that ended") {
  finish(tab, kGoldWins);
  tab.play("77");
  tab.act("new");
  finish(tab, kRedWins);
  tab.play("1212");
  const std::string file = tab.exported();
  tab.play("121");
  tab.call("records.reset");
  tab.call("game.discard", tab.call("games")["unfinished"][0]);
  CHECK(tab.import(file)["changes"] == Json{"2 results are added.", "1 unfinished game is added."});
  CHECK(tab.tally().streak == 1);
  CHECK(tab.unfinished() == "77");
}

TEST_CASE("whatever is exported can be imported, however much") {
  const int count = scaled(3000, 250'000);
  std::string file = R"({"format":"four-in-a-row","version":3,"puzzles":[)";
  for (int each = 0; each < count; ++each) {
    file += R"({"id":")" + std::to_string(each) + R"(","owner":9,"order":1,"time":1},)";
  }
  file.back() = ']';
  Device first;
  Device second;
  Tab one(first);
  Tab other(second);
  one.import(file + "}");
  one.start("play=two");
  one.play(kRedWins);
  other.import(one.exported());
  other.save();
  CHECK(std::ssize(Tab(second).app.profile().list("puzzles", 9)) == count);
}

}  // namespace
}  // namespace four::app
