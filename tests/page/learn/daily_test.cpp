#include "core/course/daily.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

#include "puzzler.hpp"

namespace four::learn {
namespace {

using namespace test;

TEST_CASE_FIXTURE(Puzzler, "the daily puzzle counts for its date, by its id too") {
  const std::string id = course::dailyPuzzle(course.puzzles, kToday)->id;
  rememberDays({kToday - 1});
  start("daily");
  CHECK(activity->fragment() == "puzzle=" + id);
  press("Share");
  CHECK(host.shared == std::vector{"puzzle=" + id});
  start(id);
  CHECK(screen().title == "Daily puzzle");
  solveByHints();
  CHECK(host.stored("days").back() == std::to_string(kToday));
  CHECK(mentions(screen().card.text, "Your streak is 2 days."));
  start("daily");
  CHECK(headline() == "Already solved");
}

TEST_CASE_FIXTURE(Puzzler, "the menu's row needs no download, and says one true thing") {
  const auto fresh = makeFeature(host);
  const auto row = [&] { return test::ask(*fresh, "learn.daily"); };
  CHECK(row()["detail"] == "Solve today’s to start a streak.");
  rememberDays({kToday});
  CHECK(row()["detail"] == "Your streak is 1 day.");
  CHECK(row()["done"] == true);
  ++host.date;
  CHECK(row()["detail"] == "Solve today’s to make your streak 2 days.");
  CHECK(row()["day"] == kToday + 1);
  ++host.date;
  CHECK(row()["detail"] == "Solve today’s and yesterday’s to keep your streak.");
  CHECK_FALSE(mentions(ask("learn.puzzles").dump(), "start a streak"));
  ++host.date;
  CHECK(row()["detail"] == "Solve today’s to start a streak.");
  CHECK_FALSE(mentions(ask("learn.puzzles").dump(), "keep your streak"));
}

TEST_CASE_FIXTURE(Puzzler, "today's puzzle leads to a missed yesterday's, which mends the streak") {
  rememberDays({kToday - 2});
  start("daily");
  solveByHints();
  CHECK(ask("learn.daily")["link"] == "puzzle=yesterday");
  press("Next puzzle");
  CHECK(screen().title == "Yesterday’s puzzle");
  solveByHints();
  CHECK(mentions(screen().card.text, "Your streak is 3 days."));
}

TEST_CASE_FIXTURE(Puzzler,
                  "a puzzle left open overnight becomes yesterday's, and then stops counting") {
  start("daily");
  ++host.date;
  CHECK(screen().title == "Yesterday’s puzzle");
  solveByHints();
  CHECK(host.stored("days") == std::vector{std::to_string(kToday)});
  CHECK(mentions(screen().card.text, "Solve today’s to make your streak 2 days."));
  press("Next puzzle");
  CHECK(screen().title == "Daily puzzle");

  host.date += 5;
  CHECK(screen().title == "An earlier daily puzzle");
  solveByHints();
  CHECK(host.stored("days").size() == 1);
  CHECK(mentions(screen().card.text, "start a streak"));
}

TEST_CASE_FIXTURE(Puzzler,
                  "the shared result counts the help across a reload, and spoils nothing") {
  start("daily");
  const course::Puzzle& puzzle = shown();
  playWrongMove();
  CHECK_FALSE(offers("Share result"));
  start("daily");
  press("Hint");
  press("Hint again");
  solveUnaided();
  press("Replay");
  playWrongMove();
  press("Share result");
  REQUIRE(host.signals.size() == 1);
  CHECK(
      inWords(host.signals[0].second) ==
      Json{{"day", kToday},
           {"goal", puzzle.turns == 0 ? "Hold the draw" : "Win in " + std::to_string(puzzle.turns)},
           {"streak", 1},
           {"link", "puzzle=" + puzzle.id},
           {"effort", {{"misses", 1}, {"hints", 1}}}});
}

}  // namespace
}  // namespace four::learn
