// The `threads` preset builds this file alone, under ThreadSanitizer.

#include "engine/search/threads.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "engine/search/solver.hpp"
#include "plain_search.hpp"
#include "support/positions.hpp"

namespace four::search {

TEST_CASE("each piece of work is done once") {
  std::vector<int> done(5);
  runTogether(done.size(), [&](std::size_t index) { ++done[index]; });
  CHECK(done == std::vector<int>(5, 1));
}

TEST_CASE("several threads find the scores that one does, whatever the size of their table") {
  Solver alone(16 << 20);
  Random random(6);
  for (const std::size_t tableBytes : {std::size_t{0}, std::size_t{32} << 20}) {
    Solver together(tableBytes, 3);
    for (int round = 0; round < test::scaled(2, 60); ++round) {
      for (const BoardSize size : {kStandardBoard, test::kBigBoard}) {
        const Position position = quietPosition(size, boardOf(size).solved ? 10 : 20, random);
        CHECK(together.solve(position) == alone.solve(position));
      }
    }
    // Enough for the threads to have been started many times.
    CHECK(together.nodes() > 50'000);
  }
}

TEST_CASE("threads keep to a budget, and go on where they stopped") {
  const Position position = test::position("7437663362");
  Solver solver(16 << 20, 4);
  std::optional<int> score;
  for (std::uint64_t calls = 0; !score; ++calls) {
    REQUIRE(solver.nodes() == calls * 777);
    Budget budget{777};
    score = solver.solve(position, budget);
  }
  CHECK(score == 0);
}

TEST_CASE("threads drop a search for another") {
  Solver solver(16 << 20, 2);
  Budget budget{20'000};
  REQUIRE_FALSE(solver.solve(Position(kStandardBoard), budget).has_value());
  CHECK(solver.solve(test::position("226744515337")) == 7);
  solver.clear();
  CHECK(solver.solve(test::position("475772722323")) == 4);
}

}  // namespace four::search
