#include "page/analysis/bounds.hpp"

#include <doctest/doctest.h>

#include <cstddef>
#include <utility>
#include <vector>

#include "support/positions.hpp"

namespace four::analysis {
namespace {

using protocol::ProofRequest;

TEST_CASE("hard columns take turns, and those that matter get the most") {
  Bounds bounds;
  const GameRecord start = test::game("45", test::kBigBoard);
  std::vector<int> rounds(8);
  int changes = 0;
  int last = -1;
  for (int count = 0; count < 14 * 64; ++count) {
    const ProofRequest round = bounds.nextRound(start, 2, 7).value_or(ProofRequest{});
    const int column = round.game.move(2);
    CHECK(round.round == rounds[static_cast<std::size_t>(column)]++);
    changes += std::exchange(last, column) == column ? 0 : 1;
    bounds.learn(round, {round.known});
  }
  CHECK(rounds == std::vector{64, 64, 256, 64, 64, 64, 64, 256});
  // Each change drops a search that is under way.
  CHECK(changes <= 8 * 7);
}

}  // namespace
}  // namespace four::analysis
