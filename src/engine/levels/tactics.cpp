#include "engine/levels/tactics.hpp"

#include <cstddef>
#include <utility>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::levels {

std::vector<int> winningColumns(const Position& position, Side side) {
  return columnsOf(position.size(), position.winningHoles(side));
}

std::vector<int> sensibleColumns(const Position& position) {
  const Bitboard reachable = position.reachableHoles();
  const Bitboard opposing = position.threats(opponent(position.sideToMove()));
  for (const Bitboard holes : {position.winningHoles(position.sideToMove()), reachable & opposing,
                               safeHoles(reachable, opposing)}) {
    if (holes != 0) {
      return columnsOf(position.size(), holes);
    }
  }
  return position.legalColumns();
}

std::vector<int> shuffledSensibleColumns(const Position& position, Random& random) {
  // std::shuffle differs between standard libraries.
  std::vector<int> columns = sensibleColumns(position);
  for (std::size_t count = columns.size(); count > 1; --count) {
    const auto other = static_cast<std::size_t>(random.below(static_cast<int>(count)));
    std::swap(columns[count - 1], columns[other]);
  }
  return columns;
}

}  // namespace four::levels
