#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/search/solver.hpp"
#include "plain_search.hpp"
#include "support/positions.hpp"

namespace four::search {
namespace {

using test::kWideBoard;

/// Whether the side to move wins within `turns` of its own discs, by trying every move.
// NOLINTNEXTLINE(misc-no-recursion): one call for each turn.
bool winsWithin(const Position& position, int turns) {
  const bool winsNow = !position.isOver() && position.winningHoles(position.sideToMove()) != 0;
  if (winsNow || turns == 1) {
    return winsNow;
  }
  for (const int column : position.legalColumns()) {
    const Position next = position.after(column);
    bool wins = !next.isOver();
    for (const int reply : next.legalColumns()) {
      wins = wins && winsWithin(next.after(reply), turns - 1);
    }
    if (wins) {
      return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("the wide board's endings have the scores of plain minimax, and every bound agrees") {
  Random random(9);
  Solver solver(0);
  for (int round = 0; round < test::scaled(20, 400); ++round) {
    PlainSearch truth;
    truth.score(quietPosition(kWideBoard, kWideBoard.cells() - 15 - round % 2, random));
    for (const Position& position : truth.visited()) {
      const int score = truth.score(position);
      const int target = score + random.below(4) - 1;
      Budget budget = Budget::unlimited();
      REQUIRE_MESSAGE(solver.reaches(position, target, budget) == (score >= target),
                      discsOf(position));
      REQUIRE_MESSAGE(solver.solve(position) == score, discsOf(position));
    }
  }
}

TEST_CASE("short wins on the wide board are those that trying every move finds, and come cheap") {
  Random random(10);
  Solver solver(0);
  int wins = 0;
  for (int round = 0; round < test::scaled(40, 1000); ++round) {
    const Position position = quietPosition(kWideBoard, 4 + random.below(40), random);
    for (int turns = 2; turns <= 4; ++turns) {
      const int score = winScore(kWideBoard, position.discCount() + 2 * turns - 2);
      const bool truth = winsWithin(position, turns);
      Budget budget{5'000};
      REQUIRE_MESSAGE(solver.reaches(position, score, budget) == truth, discsOf(position));
      REQUIRE((!truth || solver.solve(position, budget) >= score));
      wins += truth ? 1 : 0;
    }
  }
  CHECK(wins > 10);
}

TEST_CASE("a search of the wide board keeps to its budget, and goes on at the same node") {
  Random random(11);
  for (int round = 0; round < test::scaled(5, 50); ++round) {
    const Position position = quietPosition(kWideBoard, 50, random);
    Solver whole(0);
    const int expected = whole.solve(position);
    Solver sliced(0);
    std::optional<int> score;
    for (std::uint64_t calls = 0; !score; ++calls) {
      REQUIRE(sliced.nodes() == calls * 7);
      Budget budget{7};
      score = sliced.solve(position, budget);
    }
    CHECK(score == expected);
    CHECK(sliced.nodes() == whole.nodes());
  }
  Budget budget{10'000};
  CHECK_FALSE(Solver(0).solve(Position(kWideBoard), budget).has_value());
}

}  // namespace four::search
