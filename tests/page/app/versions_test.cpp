#include <doctest/doctest.h>

#include <set>

#include "page/profile/progress.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

std::string fixture(const std::string& name) {
  return readSource("tests/fixtures/saves/" + name);
}

struct Version1 {
  Version1() { writeFiles(); }

  void writeFiles() {
    for (const std::string name : {"settings", "tables", "results", "history", "progress"}) {
      device.database.write(name + ".json", fixture("v1/" + name + ".json"));
    }
  }

  Device device;
};

void checkWhole(const Tab& tab) {
  const profile::Profile& all = tab.app.profile();
  CHECK(tab.tally(Level::Rookie) ==
        profile::Tally{.wins = 2, .streak = 2, .bestStreak = 2, .unaidedWins = 1});
  CHECK(tab.tally(Level::Strong) == profile::Tally{.losses = 1});
  CHECK(resultsOf(all, 0).front().side == Side::Red);
  REQUIRE(tab.history().size() == 4);
  CHECK(tab.history()[2] == profile::PastGame{179290610465500, against(Level::Strong, Side::Red),
                                              game("1415111316"), 1798171252946});
  CHECK(tab.history()[3].seats.bothHere());
  const profile::Progress progress = progressOf(all, 0);
  CHECK(progress.lessons == std::set<std::string>{"directions"});
  CHECK(progress.puzzles == std::set<std::string>{"1ph5tt5ab"});
  CHECK(progress.days == std::set{20812});
  CHECK(profile::Settings(all).all().at("theme") == "dark");
  CHECK(profile::Settings(all).seats() == against(Level::Club, Side::Red));
  CHECK(tab.game().seats == against(Level::Club, Side::Red));
  CHECK(tab.game().record == game("44", kBigBoard));
  CHECK(tab.game().line == game("4456", kBigBoard));
  CHECK(tab.game().seed == 207044986622137);
  CHECK(tab.game().aided);
}

TEST_CASE_FIXTURE(Version1, "version 1's files open whole, and then make way for the new ones") {
  checkWhole(Tab(device));
  for (const std::string& name : device.database.names()) {
    CHECK(name.ends_with(".v2.json"));
  }
  checkWhole(Tab(device));
}

TEST_CASE("the exports of every version open whole") {
  for (const char* file : {"v1/export.json", "v2/export.json"}) {
    Device device;
    Tab tab(device);
    CHECK(tab.import(fixture(file))["changes"][0] == "3 results are added to your records.");
    checkWhole(tab);
    CHECK(tab.import(fixture(file))["changes"].empty());
    checkWhole(tab);
  }
}

TEST_CASE_FIXTURE(Version1, "a migration that is cut off anywhere is finished by the next start") {
  Device done = device;
  const Tab first(done);
  // A flush is one transaction, so it writes all or nothing. This also tries each file alone.
  for (const std::string& name : done.database.names()) {
    Device cut = device;
    cut.database.write(name, done.database.read(name));
    checkWhole(Tab(cut));
  }
}

TEST_CASE_FIXTURE(Version1, "files that an earlier migration left behind revive nothing") {
  device.time = 1798171290000;
  Tab tab(device);
  tab.play("11");
  tab.set("theme", "light");
  tab.call("records.reset");
  tab.save();

  writeFiles();
  const Tab later(device);
  CHECK(later.unfinished() == "4411");
  CHECK(later.tally(Level::Rookie).wins == 0);
  CHECK(profile::Settings(later.app.profile()).all().at("theme") == "light");
}

TEST_CASE_FIXTURE(Version1, "a file stays until its facts can be written") {
  device.database.write("results.v2.json", "damaged");
  Tab cut(device, {}, Tab::Storage::Late);
  cut.app.handle(event::Exchange{device.database});
  CHECK(device.database.read("results.v2.json") == "damaged");
  checkWhole(Tab(device));
}

TEST_CASE("version 1's score and game from a position are carried over") {
  const std::string game = R"({"aided":false,"board":"7x6","fixed":0,"id":5,"moves":"44","seed":9,
    "opponent":"two","series":[3,2,1],"shown":2,"side":"gold","standing":"open"})";
  const std::string practice = R"({"aided":false,"board":"7x6","fixed":2,"id":6,"moves":"1234",
    "opponent":"club","seed":8,"series":[0,0,0],"shown":4,"side":"red","standing":"practice"})";
  Device device;
  device.database.write(
      "tables.json",
      R"({"format":"four-in-a-row","version":1,"tables":[{"id":1,"time":50,"game":)" + game +
          R"(,"practice":)" + practice + "}]}");
  Tab tab(device);
  CHECK(tab.moves() == "1234");
  tab.back();
  CHECK(tab.moves() == "44");
  CHECK(tab.app.screen().card.title == "The score is 3–2");
  CHECK(tab.app.screen().plates[0].side == Side::Gold);
  tab.play("1212121");
  CHECK(tab.app.screen().card.title == "The score is 3–3");
}

TEST_CASE_FIXTURE(AgainstClub, "an import adds its game beside the one under way, and says so") {
  tab.play("11");
  Device elsewhere;
  Tab other(elsewhere);
  other.start("play=two");
  other.play(kRedWins);
  other.act("new");
  other.play("77");

  const Json changes = tab.import(other.exported())["changes"];
  CHECK(changes[0] == "1 result is added to your records.");
  CHECK(changes[2] == "1 unfinished game is added to your games.");
  CHECK(tab.moves() == "11");
  CHECK(mentions(tab.unfinished(), "77"));
  CHECK(tab.import(other.exported())["changes"].empty());

  // Going back and forth keeps both games, and doubles nothing.
  other.import(tab.exported());
  other.play("6");
  tab.import(other.exported());
  CHECK(tab.unfinished().size() == std::string("11 776").size());
}

TEST_CASE_FIXTURE(AgainstClub, "imported settings reach a board that holds no game") {
  Device elsewhere;
  Tab other(elsewhere);
  other.start("play=strong&side=red&board=8x7");
  tab.import(other.exported());
  CHECK(tab.game().seats == against(Level::Strong, Side::Red));
  CHECK(tab.game().record == GameRecord(kBigBoard));
}

TEST_CASE_FIXTURE(AgainstClub, "an import brings back reset results, but not a game that ended") {
  tab.play(kGoldWins);
  tab.act("new");
  tab.play(kRedWins);
  tab.act("new");
  tab.play("1212");
  const std::string file = tab.exported();
  tab.play("121");
  tab.call("records.reset");
  CHECK(tab.import(file)["changes"] == Json{"2 results are added to your records."});
  CHECK(tab.tally().streak == 1);
  CHECK(tab.unfinished().empty());
}

}  // namespace
}  // namespace four::app
