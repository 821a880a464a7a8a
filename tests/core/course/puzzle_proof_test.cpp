#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/course/daily.hpp"
#include "proof.hpp"
#include "support/positions.hpp"
#include "support/shipped_course.hpp"

namespace four::course {
namespace {

using namespace test;

const std::vector<Puzzle>& puzzles() {
  return shippedCourse().puzzles;
}

bool isBig(const Puzzle& puzzle) {
  return puzzle.game.position().size() == kBigBoard;
}

TEST_CASE("every shipped puzzle has exactly the solutions and the length that it states") {
  // The solver empties its table whenever the board changes.
  std::vector<Puzzle> byBoard = puzzles();
  std::erase_if(byBoard, [](const Puzzle& one) { return one.goal == Goal::Block; });
  std::ranges::partition(byBoard, isBig);
  for (const Puzzle& puzzle : byBoard) {
    CAPTURE(puzzle.id);
    const Position& position = puzzle.game.position();
    const int score = puzzle.goal == Goal::Win ? scoreOfWinIn(position, puzzle.turns) : 0;
    CHECK(turnsToWin(position, score) == puzzle.turns);
    CHECK(columnsScoring(position, score) == puzzle.solutions);
    CHECK_FALSE(scoresAtLeast(position, score + 1));
    const std::size_t others = position.legalColumns().size() - puzzle.solutions.size();
    CHECK(others >= puzzle.solutions.size() + (puzzle.goal == Goal::Hold ? 1 : 0));
  }
}

TEST_CASE("a block is the only move that does not lose at once, and walks into no trap") {
  for (const Puzzle& puzzle : puzzles()) {
    if (puzzle.goal != Goal::Block) {
      continue;
    }
    CAPTURE(puzzle.id);
    const Position& position = puzzle.game.position();
    CHECK_FALSE(winsWithin(position, 1));
    REQUIRE(puzzle.solutions.size() == 1);
    CHECK(columnsWhere(position, [&](int column) {
            return !winsWithin(position.after(column), 1);
          }) == puzzle.solutions);
    CHECK_FALSE(winsWithin(position.after(puzzle.solutions.front()), kMaxPuzzleTurns));
  }
}

TEST_CASE("the list opens with at least 40 sparse puzzles, of every kind and for both colours") {
  CHECK(std::ranges::is_partitioned(puzzles(), &Puzzle::starter));
  const auto count = std::ranges::count(puzzles(), true, &Puzzle::starter);
  REQUIRE(count >= 40);
  CHECK(puzzles().front().game.moveCount() <= 7);
  std::set<std::pair<int, Side>> kinds;
  int number = 0;
  for (const Puzzle& puzzle : std::span(puzzles().begin(), puzzles().begin() + count)) {
    const bool early = ++number <= 20;
    CHECK(puzzle.game.moveCount() <= (early ? 12 : 14));
    CHECK(puzzle.turns <= (early ? 1 : 2));
    kinds.emplace(puzzle.turns, puzzle.game.position().sideToMove());
  }
  CHECK(kinds.size() == 6);
}

TEST_CASE("there are at least 1,500 puzzles, with mirror images counted once") {
  std::set<std::uint64_t> keys;
  for (const Puzzle& puzzle : puzzles()) {
    keys.insert(std::min(puzzle.game.position().key(), puzzle.game.position().mirrored().key()));
  }
  CHECK(keys.size() == puzzles().size());
  CHECK(keys.size() >= 1500);
  CHECK(std::ranges::count_if(puzzles(), isBig) >= 200);
  CHECK(std::ranges::count_if(puzzles(),
                              [](const Puzzle& one) { return one.level >= Level::Master; }) >= 200);
}

TEST_CASE("the puzzles cover every length and theme, easiest first") {
  for (int turns = 0; turns <= kMaxPuzzleTurns; ++turns) {
    CHECK(std::ranges::count(puzzles(), turns, &Puzzle::turns) >= 25);
  }
  for (const Theme theme : kThemes) {
    CHECK(std::ranges::count_if(puzzles(), [&](const Puzzle& one) { return one.has(theme); }) >=
          (theme == Theme::Block ? 15 : 25));
  }
  CHECK(std::ranges::is_sorted(puzzles(), {}, &Puzzle::level));
}

TEST_CASE("the themes that a first hint relies on are true") {
  for (const Puzzle& puzzle : puzzles()) {
    CAPTURE(puzzle.id);
    CHECK(puzzle.has(Theme::Finish) == (puzzle.turns == 1));
    CHECK(puzzle.has(Theme::Defence) == (puzzle.goal == Goal::Hold));
    CHECK(puzzle.has(Theme::Block) == (puzzle.goal == Goal::Block));
    const bool threatens = std::ranges::any_of(puzzle.solutions, [&](int column) {
      const Position next = puzzle.game.position().after(column);
      return next.winningHoles(puzzle.game.position().sideToMove()) != 0;
    });
    CHECK(puzzle.has(Theme::Quiet) == (puzzle.turns >= 3 && !threatens));
  }
}

TEST_CASE("each daily slot has one puzzle, and the week gets harder") {
  CHECK(std::ranges::count_if(
            puzzles(), [](const Puzzle& one) { return one.dailySlot.has_value(); }) == kDailySlots);
  for (int day = 0; day < kDailySlots; ++day) {
    REQUIRE(dailyPuzzle(puzzles(), day) != nullptr);
    if (weekdayOf(day) > 0) {
      CHECK(dailyPuzzle(puzzles(), day - 1)->level <= dailyPuzzle(puzzles(), day)->level);
    }
  }
}

// Saved progress and shared links hold ids. A release may add lines to released_puzzles.txt, but
// must never change or drop one.
TEST_CASE("every released puzzle keeps its id and its day") {
  std::ifstream released(FOUR_SOURCE_DIR "/tests/core/course/released_puzzles.txt");
  std::size_t count = 0;
  for (std::string id, slot; released >> id >> slot; ++count) {
    CAPTURE(id);
    const Puzzle* puzzle = shippedCourse().findPuzzle(id);
    REQUIRE(puzzle != nullptr);
    CHECK((puzzle->dailySlot ? std::to_string(*puzzle->dailySlot) : "null") == slot);
  }
  CHECK(count == puzzles().size());
}

}  // namespace
}  // namespace four::course
