#include "tools/puzzle_generator.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/course/daily.hpp"
#include "support/positions.hpp"
#include "support/shipped_course.hpp"
#include "tools/puzzle_finder.hpp"
#include "tools/puzzle_starters.hpp"

namespace four::tools {
namespace {

using namespace test;

std::vector<course::Puzzle> generate(std::vector<course::Puzzle> existing, int count,
                                     std::uint64_t seed) {
  return generatePuzzles(std::move(existing), {count, seed},
                         [](const std::vector<course::Puzzle>&) {});
}

struct Finding {
  search::Solver solver{std::size_t{1} << 20};
  levels::Engine engine{solver};
  PuzzleFinder finder{solver, engine};
};

TEST_CASE("the shipped starters are the generator's") {
  const std::vector<course::Puzzle> starters = makeStarters(1);
  CHECK(std::ranges::mismatch(starters, shippedCourse().puzzles).in1 == starters.end());
}

TEST_CASE_FIXTURE(Finding, "the finder proves and tags a position") {
  const course::Puzzle stack =
      finder.puzzleAt(test::game("643565345447")).value_or(course::Puzzle{});
  CHECK(stack.turns == 2);
  CHECK(stack.solutions == std::vector{2});
  CHECK(stack.themes == std::vector{course::Theme::Stack, course::Theme::Diagonal});

  const course::Puzzle finish =
      finder.puzzleAt(test::game("352146332256")).value_or(course::Puzzle{});
  CHECK(finish.turns == 1);
  CHECK(finish.themes == std::vector{course::Theme::Finish});
  CHECK(finder.grade(finish) <= Level::Club);
}

TEST_CASE_FIXTURE(Finding, "a puzzle that no level solves is left to Perfect") {
  const course::Puzzle puzzle{
      .game = test::game("352146332256"), .goal = course::Goal::Hold, .solutions = {}};
  CHECK(finder.grade(puzzle) == Level::Perfect);
}

TEST_CASE_FIXTURE(Finding, "the finder passes over a forced block and an opening") {
  CHECK_FALSE(finder.puzzleAt(test::game("454445465676677")).has_value());
  CHECK_FALSE(finder.puzzleAt(test::game("4455")).has_value());
}

TEST_CASE("a seed gives the same puzzles every time, and another seed gives others") {
  const std::vector<course::Puzzle> puzzles = generate({}, 6, 7);
  CHECK(puzzles.size() == 6);
  CHECK(std::ranges::is_sorted(puzzles, {}, &course::Puzzle::level));
  CHECK(generate({}, 6, 7) == puzzles);
  CHECK(generate({}, 6, 8) != puzzles);

  const auto reread = course::parsePuzzles(formatPuzzleFile(puzzles));
  REQUIRE(static_cast<bool>(reread));
  CHECK(*reread == puzzles);
}

TEST_CASE("adding puzzles changes none of those already there, nor any daily slot") {
  const std::vector<course::Puzzle>& shipped = shippedCourse().puzzles;
  const auto standard = std::ranges::count_if(shipped, [](const course::Puzzle& puzzle) {
    return !puzzle.starter && puzzle.game.board() == kStandardBoard;
  });
  std::vector<course::Puzzle> more = generate(shipped, static_cast<int>(standard) + 3, 99);
  assignDailySlots(more, 99);
  REQUIRE(static_cast<bool>(course::parsePuzzles(formatPuzzleFile(more))));
  CHECK(std::erase_if(more, [&](const course::Puzzle& puzzle) {
          return !puzzle.dailySlot && std::ranges::find(shipped, puzzle) == shipped.end();
        }) == 3);
  CHECK(more == shipped);
}

TEST_CASE("an order counts only its own board, and can leave out easy puzzles") {
  const std::vector<course::Puzzle> standard = generate({}, 2, 7);
  std::vector<course::Puzzle> puzzles = generatePuzzles(standard, {2, 7, kBigBoard, Level::Club},
                                                        [](const std::vector<course::Puzzle>&) {});
  const auto reread = course::parsePuzzles(formatPuzzleFile(puzzles));
  REQUIRE(static_cast<bool>(reread));
  CHECK(*reread == puzzles);
  CHECK(std::erase_if(puzzles, [](const course::Puzzle& puzzle) {
          return puzzle.game.board() == kBigBoard && puzzle.level >= Level::Club;
        }) == 2);
  CHECK(puzzles == standard);
}

TEST_CASE("daily slots are filled all at once or not at all") {
  std::vector<course::Puzzle> puzzles(course::kDailySlots - 1);
  assignDailySlots(puzzles, 1);
  CHECK(course::dailyPuzzle(puzzles, 0) == nullptr);

  puzzles.emplace_back();
  assignDailySlots(puzzles, 1);
  for (int day = 0; day < course::kDailySlots; ++day) {
    REQUIRE(course::dailyPuzzle(puzzles, day) != nullptr);
    CHECK((course::dailyPuzzle(puzzles, day) - puzzles.data()) / 52 == course::weekdayOf(day));
  }
}

}  // namespace
}  // namespace four::tools
