#include "core/course/even_openings.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

#include "core/notation/moves.hpp"
#include "proof.hpp"
#include "support/scale.hpp"

namespace four::course {
namespace {

/// The columns that hold a draw; none unless two do and two do not.
std::vector<int> realChoices(const Position& position) {
  std::vector<int> holding = position.legalColumns();
  const std::size_t losing = std::erase_if(
      holding, [&](int column) { return prover().solve(position.after(column)) > 0; });
  return holding.size() >= 2 && losing >= 2 ? holding : std::vector<int>();
}

TEST_CASE("even openings are given whole, and no two are alike in a mirror") {
  for (const BoardSize board : kBoards) {
    std::set<Bitboard> keys;
    for (const GameRecord& opening : evenOpenings(board)) {
      CAPTURE(notation::formatMoves(opening));
      const Position& position = opening.position();
      CHECK(opening.start() == opening.moveCount());
      CHECK(keys.insert(std::min(position.key(), position.mirrored().key())).second);
    }
  }
}

TEST_CASE("each even opening of 7x6 is a draw in which both sides can choose and go wrong") {
  const std::vector<GameRecord> openings = evenOpenings(kStandardBoard);
  CHECK(openings.size() >= 50);
  for (const GameRecord& opening : openings) {
    CAPTURE(notation::formatMoves(opening));
    CHECK(opening.moveCount() >= 2);
    CHECK(opening.moveCount() <= 6);
    CHECK(prover().solve(opening.position()) == 0);
    CHECK(std::ranges::count_if(realChoices(opening.position()), [&](int column) {
            return !realChoices(opening.position().after(column)).empty();
          }) >= 2);
  }
}

TEST_CASE("each even opening of 8x7 is a draw" * doctest::skip(test::scaled(true, false))) {
  search::Solver solver(std::size_t{256} << 20);
  const std::vector<GameRecord> openings = evenOpenings({8, 7});
  CHECK_FALSE(openings.empty());
  for (const GameRecord& opening : openings) {
    CAPTURE(notation::formatMoves(opening));
    CHECK(solver.solve(opening.position()) == 0);
  }
}

}  // namespace
}  // namespace four::course
