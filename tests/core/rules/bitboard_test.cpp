#include "core/rules/bitboard.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/rules/lines.hpp"
#include "support/positions.hpp"

namespace four {
namespace {

/// Calls `check` with every position of some random games on each board.
template <typename Check>
void forRandomPositions(Check check) {
  Random random(1);
  for (const BoardSize size : kBoards) {
    for (int round = 0; round < test::scaled(10, 100); ++round) {
      const GameRecord game = test::randomGame(size, random);
      for (int count = 0; count <= game.moveCount(); ++count) {
        check(size, game.positionAfter(count));
      }
    }
  }
}

TEST_CASE("threats and open lines agree with a walk over every line") {
  forRandomPositions([](BoardSize size, const Position& position) {
    const Bitboard own = position.discs(opponent(position.sideToMove()));
    const Bitboard other = position.discs(position.sideToMove());
    Bitboard threats = 0;
    int discsInOpenLines = 0;
    for (const Bitboard line : allLines(size)) {
      const int discs = (line & other) == 0 ? holeCount(line & own) : 0;
      threats |= discs == 3 ? line & ~own : 0;
      discsInOpenLines += std::min(discs, 3);
    }
    for (const int step : lineSteps(size)) {
      const auto lines = openLines(size, own, other, step);
      discsInOpenLines -=
          holeCount(lines.withOne) + holeCount(lines.withTwo) + holeCount(lines.withThree);
    }
    CHECK(threatsOf(size, own, other) == threats);
    CHECK(discsInOpenLines == 0);
    CHECK(hasFour(size, own) == position.winner().has_value());
  });
}

TEST_CASE("the holes above the reachable ones are the rest of the empty holes") {
  forRandomPositions([](BoardSize size, const Position& position) {
    const Bitboard reachable = reachableHoles(size, position.occupied());
    CHECK(holesAbove(size, reachable) == (size.allHoles() ^ position.occupied() ^ reachable));
  });
}

}  // namespace
}  // namespace four
