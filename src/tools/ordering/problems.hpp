#pragma once

#include "core/rules/random.hpp"
#include "engine/search/branch.hpp"

namespace four::tools::ordering {

/// Does the side to move score at least its target?
template <typename G>
using Problem = search::Branch<G>;

/// Random safe moves, leaning to the centre by an amount that varies from game to game.
template <typename G>
search::Node<G> randomOpening(Random& random) {
  const auto anyColumn = [&] { return random.below(G::kColumns); };
  const auto centralColumn = [&] {
    const int first = anyColumn();
    const int second = anyColumn();
    return (first + second + random.below(2)) / 2;
  };
  search::Node<G> node;
  const int discs = 2 + random.below(G::kCells / 2 - 3);
  const int centrePercent = random.below(100);
  while (node.discs < discs && node.safeMoves() != 0) {
    const int column = random.percent(centrePercent) ? centralColumn() : anyColumn();
    if (const Bitboard64 move = node.safeMoves() & G::columnMask(column)) {
      node = node.after(move);
    }
  }
  return node;
}

/// A random opening with a random target, most often one near a draw. On a board that is not
/// solved, where the result is often all that can be found, half ask only for that.
template <typename G>
Problem<G> randomProblem(Random& random) {
  while (true) {
    int margin = 1;
    if (boardOf(G::kSize).solved || random.percent(70)) {
      while (margin < 12 && random.percent(70)) {
        ++margin;
      }
    }
    const int target = random.percent(50) ? margin : 1 - margin;
    if (const auto problem = Problem<G>::root(randomOpening<G>(random), target);
        !problem.isNearTheEnd()) {
      return problem;
    }
  }
}

}  // namespace four::tools::ordering
