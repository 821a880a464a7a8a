#include <doctest/doctest.h>

#include <string>

#include "page/screen/fall.hpp"
#include "support/tab.hpp"
#include "support/words.hpp"

namespace four::app {
namespace {

using namespace test;

/// Both clocks as the shell would next read them, in the order of the plates.
std::string clocksOf(Tab& tab) {
  const Json times = tab.call("clocks.read")["faces"]["times"];
  return times[0]["digits"].get<std::string>() + " " + times[1]["digits"].get<std::string>();
}

struct Timed {
  Timed() { tab.loadExtras(); }

  void begin(const std::string& link, std::string_view moves) {
    tab.start(link);
    tab.play(moves);
    tab.effects();
  }
  /// Lets time pass, and reads the clocks.
  std::string after(double seconds) {
    device.elapsedMs += seconds * 1000;
    return clocksOf(tab);
  }
  std::string heard() { return words(tab.effects().announcement); }

  Device device;
  Tab tab{device};
};

TEST_CASE_FIXTURE(Timed,
                  "clock: it starts with the second disc, and each move adds its increment") {
  begin("play=two&clock=180+2", "4");
  CHECK(after(500) == "3:00 3:00");
  tab.play("4");
  CHECK(after(10) == "2:50 3:00");
  tab.play("3");
  device.time += 86'400'000;
  device.date += 1;
  CHECK(after(61) == "2:52 1:59");
  tab.effects();
  tab.act("timer");
  CHECK(heard() == "Gold has 1 minute 59 seconds left. Red has 2 minutes 52 seconds left.");
}

TEST_CASE_FIXTURE(Timed, "clock: a link spells it in several ways, and a wrong one is refused") {
  for (const std::string clock : {"90+2", "90 2", "90%2B2", "90%202", "90", "90/90+0"}) {
    begin("play=two&clock=" + clock, "");
    CHECK(after(0) == "1:30 1:30");
  }
  for (const std::string clock : {"", "0", "0+0", "-5", "3+", "1.5", "3+2+1", "60/", "1000000"}) {
    tab.open("play=club&clock=" + clock);
    CHECK(words(tab.effects().notice).find("the clock “" + clock + "”") != std::string::npos);
    CHECK(tab.game().seats.bothHere());
  }
  begin("play=two&clock=7200/0+5", "");
  CHECK(after(0) == "2:00:00 0:05");
  begin("play=two&clock=off", "44");
  CHECK(tab.app.screen().panels.empty());
  CHECK(tab.app.screen().actions.size() == 3);
}

TEST_CASE_FIXTURE(Timed, "clock: odds follow the person when the colours swap") {
  begin("play=two&clock=300/60", kRedWins);
  tab.act("new");
  CHECK(tab.app.screen().plates[0].side == Side::Gold);
  CHECK(after(0) == "5:00 1:00");
}

TEST_CASE_FIXTURE(Timed, "clock: a match keeps its own, through a swap and a loss on time") {
  begin("play=two&clock=300/60&length=4&opening=swap", "4");
  tab.act("take-red");
  tab.play("4");
  CHECK(after(10) == "5:00 0:50");
  tab.set("clock", "off");
  after(50);
  CHECK(tab.game().record.ending() == Ending::timeoutOf(Side::Red));
  tab.act("new");
  CHECK(tab.game().round.index == 1);
  CHECK(after(0) == "5:00 1:00");
}

TEST_CASE_FIXTURE(Timed, "clock: it warns once, and running out is a recorded loss on time") {
  begin("play=club&side=red&clock=60", "44");
  after(4.2);
  tab.play("33");
  tab.effects();
  after(45.7);
  CHECK(heard().empty());
  after(0.2);
  CHECK(heard() == "You have 10 seconds left.");
  after(1);
  CHECK(heard().empty());
  device.elapsedMs += 9000;
  tab.drop(0);
  CHECK(tab.moves() == "4433");
  CHECK(heard() == "Gold wins. You ran out of time.");
  CHECK(tab.app.screen().banner->link ==
        "moves=4433&board=7x6&timeout=red&spent=0.0.42.0&replay=club&you=red");
  CHECK(tab.call("games")["finished"][0]["title"] == "Lost to Club on time");
  CHECK(resultsOf(tab.app.profile(), tab.player()).at(0).onTime);

  tab.act("review");
  CHECK(tab.app.screen().title == "Review");
  tab.back();

  tab.save();
  CHECK(Tab(device).history().at(0).record.ending() == Ending::timeoutOf(Side::Red));
  // All that a release from before clocks reads of it.
  CHECK(writePastGame(tab.history().at(0))["resigned"] == "red");

  tab.act("undo");
  CHECK(!tab.game().timing);
  tab.play("221");
  CHECK(tab.game().record.winner() == Side::Red);
  CHECK(tab.tally() == profile::Tally{.losses = 1});
}

TEST_CASE_FIXTURE(Timed, "clock: nobody pays for a falling disc, the computer or a hint") {
  tab.app.setReducedMotion(false);
  begin("play=club&side=red&clock=5", "4");
  after(1);
  tab.play("4");
  device.elapsedMs += screen::fallMs(kStandardBoard, 1);
  CHECK(after(0.99) == "0:05 0:05");
  CHECK(after(0.02) == "0:04 0:05");
  tab.play("3");
  CHECK(after(600) == "0:04 0:05");
  tab.play("3");
  tab.act("hint");
  CHECK(after(600) == "0:04 0:05");
  CHECK(!tab.game().isOver());
}

TEST_CASE_FIXTURE(Timed,
                  "clock: it stops, with the board covered, while the game is out of sight") {
  begin("play=two&clock=60", "44");
  after(5);
  std::string back = "continue";
  SUBCASE("paused") {
    tab.act("pause");
  }
  SUBCASE("hidden") {
    tab.call("clocks.hide");
  }
  SUBCASE("under another screen") {
    tab.open("moves=12");
    device.elapsedMs += 600'000;
    tab.back();
  }
  SUBCASE("left for a new game") {
    tab.act("new");
    CHECK(after(600) == "1:00 1:00");
    tab.act("resume");
  }
  SUBCASE("under a dialog") {
    tab.call("clocks.veil", {{"veiled", true}});
    back.clear();
  }
  CHECK(after(600) == "0:55 1:00");
  CHECK(tab.app.screen().scene.game.moveCount() == 0);
  tab.drop(0);
  tab.act("undo");
  if (back.empty()) {
    tab.call("clocks.veil", {{"veiled", false}});
  } else {
    tab.act(back);
  }
  CHECK(tab.moves() == "44");
  CHECK(after(5) == "0:50 1:00");
}

TEST_CASE_FIXTURE(Timed, "clock: a paused match can be resigned, and a clock alone switched off") {
  begin("play=two&clock=60&length=2", "44");
  tab.act("pause");
  tab.act("resign");
  CHECK(tab.effects().dialog == screen::Dialog::Resign);

  Device other;
  Tab fresh(other);
  fresh.loadExtras();
  fresh.start("play=two&clock=60");
  REQUIRE(fresh.app.screen().panels.size() == 1);
  fresh.act("usual");
  CHECK(fresh.app.screen().panels.empty());
}

TEST_CASE_FIXTURE(Timed, "clock: a reload keeps the time spent, and waits for its extras") {
  begin("play=two&clock=60", "44");
  after(20);
  tab.call("clocks.hide");
  tab.save();
  Tab reloaded(device, tab.slot());
  CHECK(reloaded.app.needs() == screen::Download::Extras);
  CHECK(!reloaded.app.screen().scene.acceptsDrop);
  reloaded.loadExtras();
  device.elapsedMs += 600'000;
  reloaded.act("continue");
  device.elapsedMs += 1000;
  CHECK(clocksOf(reloaded) == "0:39 1:00");
}

TEST_CASE_FIXTURE(Timed, "clock: a tab that only looks runs none") {
  begin("play=club&side=red&clock=60", "4");
  tab.save();
  Tab other(device);
  other.loadExtras();
  other.play("4");
  device.elapsedMs += 600'000;
  CHECK(clocksOf(other) == "1:00 1:00");
  CHECK(other.history().empty());
  CHECK(other.slot().empty());
}

TEST_CASE_FIXTURE(Timed, "clock: undo and redo win no time, and undo alone loses no game") {
  begin("play=two&clock=10+5", "44");
  after(8);
  tab.play("3");
  CHECK(after(2) == "0:07 0:08");
  tab.act("undo");
  CHECK(after(0) == "0:05 0:08");
  tab.act("redo");
  after(0);
  tab.act("undo");
  CHECK(after(0) == "0:05 0:08");

  begin("play=two&clock=60+2", "44");
  after(8);
  tab.play("3");
  CHECK(after(3) == "0:54 0:57");
  tab.act("undo");
  CHECK(after(0) == "0:52 0:57");
  tab.act("redo");
  CHECK(after(0) == "0:54 0:57");
  tab.call("game.resign");
  CHECK(after(600) == "0:54 0:57");
  CHECK(tab.history().back().record.ending() == Ending::resignationOf(Side::Gold));
}

}  // namespace
}  // namespace four::app
