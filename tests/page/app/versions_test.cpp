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
  CHECK(resultsOf(all, tab.player()).front().side == Side::Red);
  REQUIRE(tab.history().size() == 4);
  CHECK(tab.history()[2] == profile::PastGame{179290610465500,
                                              tab.against(Level::Strong, Side::Red),
                                              game("1415111316"), 1798171252946});
  CHECK(tab.history()[3].seats.bothHere());
  const profile::Progress progress = progressOf(all, tab.player());
  CHECK(progress.lessons == std::set<std::string>{"directions"});
  CHECK(progress.puzzles == std::set<std::string>{"1ph5tt5ab"});
  CHECK(progress.days == std::set{20812});
  CHECK(profile::Settings(all).all().at("theme") == "dark");
  CHECK(profile::Settings(all).seats() == tab.against(Level::Club, Side::Red));
  CHECK(tab.game().seats == tab.against(Level::Club, Side::Red));
  CHECK(tab.game().record == game("44", kBigBoard));
  CHECK(tab.game().line == game("4456", kBigBoard));
  CHECK(tab.game().seed == 207044986622137);
  CHECK(tab.game().aided);
}

TEST_CASE_FIXTURE(Version1, "version 1's files open whole, and then make way for the new ones") {
  checkWhole(Tab(device));
  for (const std::string& name : device.database.names()) {
    CHECK(name.ends_with(".v3.json"));
  }
  checkWhole(Tab(device));
}

TEST_CASE("the exports of every version open whole") {
  for (const char* file : {"v1/export.json", "v2/export.json"}) {
    Device device;
    Tab tab(device);
    CHECK(tab.import(fixture(file))["changes"][1] == "3 results are added.");
    checkWhole(tab);
    CHECK(tab.import(fixture(file))["needless"] == true);
    checkWhole(tab);
  }
}

TEST_CASE_FIXTURE(Version1, "a migration that is cut off anywhere is finished by the next start") {
  Device done = device;
  const Tab first(done);
  // A flush is one transaction, so it writes all or nothing. This also tries each file alone.
  for (const std::string& name : done.database.names()) {
    Device cut = device;
    cut.database.write("founders.v3.json", done.database.read("founders.v3.json"));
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
  device.database.write("results.v3.json", "damaged");
  Tab cut(device, {}, Tab::Storage::Late);
  cut.app.handle(event::Exchange{device.database});
  CHECK(device.database.read("results.v3.json") == "damaged");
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

/// A family's device as a release left it: Ann, Player 2 and Cy, who is playing.
void checkFamily(Tab& tab) {
  REQUIRE(tab.everyone() == "Ann, Player 2, Cy");
  const Json people = tab.call("people");
  CHECK(std::to_string(tab.player()) == people[2]["id"]);
  CHECK(tab.call("records")["people"] == Json::parse(R"([{"rival":"Ann","counts":[0,1,0]}])"));
  CHECK(tab.unfinished() == "44");
  CHECK_FALSE(profile::Settings(tab.app.profile()).swapsColours(tab.game().seats));
  CHECK(profile::Settings(tab.app.profile()).all().at("theme") == "dark");
  tab.set("player", people[1]["id"].get<std::string>());
  CHECK(tab.call("records")["people"] == Json::parse(R"([{"rival":"Ann","counts":[1,0,0]}])"));
  tab.set("player", people[0]["id"].get<std::string>());
  CHECK(tab.call("records")["people"] ==
        Json::parse(R"([{"rival":"Player 2","counts":[0,1,0]},{"rival":"Cy","counts":[1,0,0]}])"));
  CHECK(tab.history().size() == 3);
  CHECK(resultsOf(tab.app.profile(), tab.player()).size() == 3);
}

Device deviceWith(const std::string& version) {
  Device device;
  device.time = 1'900'000'000'000;
  const Json files = Json::parse(fixture(version + "/family-files.json"));
  for (const auto& [name, content] : files.items()) {
    device.database.write(name, content);
  }
  return device;
}

TEST_CASE("a family's files and export open whole, and are known to be the same people") {
  for (const std::string version : {"v2", "v3"}) {
    const std::string file = fixture(version + "/family.json");
    Device device = deviceWith(version);
    Tab tab(device);
    CHECK(tab.preview(file)["needless"] == true);
    checkFamily(tab);
    Device fresh;
    Tab imported(fresh);
    imported.import(file);
    checkFamily(imported);
    CHECK(imported.app.profile().list(profile::kStudies).size() == (version == "v2" ? 0U : 1U));
  }
}

TEST_CASE("two devices that shared an export before there were ids merge as the same people") {
  Device phone = deviceWith("v2");
  Device tablet = deviceWith("v2");
  Tab one(phone);
  Tab other(tablet);
  one.set("player", one.call("people")[0]["id"].get<std::string>());
  one.start("play=club&side=red");
  one.play(kRedWins);
  other.import(one.exported());
  one.import(other.exported());
  for (Tab* each : {&one, &other}) {
    CHECK(each->everyone() == "Ann, Player 2, Cy");
    each->set("player", each->call("people")[0]["id"].get<std::string>());
    CHECK(each->history().size() == 4);
  }
}

TEST_CASE_FIXTURE(Version1, "the journal that the last release left is taken in") {
  Tab tab(device, {}, Tab::Storage::Late);
  app::App& app = tab.app;
  CHECK(app.handle(event::Replay{R"({"format":"four-in-a-row","version":2,
    "lessons":[{"id":"centre","owner":0,"order":5,"time":5}]})"}));
  tab.save();
  CHECK(progressOf(app.profile(), tab.player()).lessons.size() == 2);
}

}  // namespace
}  // namespace four::app
