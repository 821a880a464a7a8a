#include "levels/copier.hpp"

#include <array>
#include <cstddef>

#include "rules/lines.hpp"

namespace four {
namespace {

/// The turns that it takes to complete `line`, when the copier leaves every second hole of each
/// column. More than any game has if the line cannot be had.
int turnsToComplete(const Position& position, Bitboard line) {
  int turns = 0;
  for (const Cell cell : cellsOf(position.size(), line & ~position.discs(position.sideToMove()))) {
    const int climb = cell.row - position.height(cell.column);
    turns += climb >= 0 && climb % 2 == 0 ? climb / 2 + 1 : kMaxCells;
  }
  return turns;
}

}  // namespace

bool isBeingCopied(const Position& position) {
  std::array<int, kMaxColumns> heights{};
  int copies = 0;
  bool spreadsOut = false;
  for (int index = 0; index + 1 < position.discCount(); ++index) {
    const int column = position.move(index);
    const bool fills = ++heights[static_cast<std::size_t>(column)] == position.size().rows;
    if (Position::sideOfMove(index) == position.sideToMove() && !fills) {
      if (position.move(index + 1) != column) {
        return false;
      }
      ++copies;
      spreadsOut = spreadsOut || column != position.move(position.discCount() - 1);
    }
  }
  // Good players, too, often start by piling up one column.
  return copies >= 3 && spreadsOut;
}

Bitboard holesThatBeatCopier(const Position& position) {
  Bitboard holes = 0;
  int fewest = kMaxCells - 1;
  for (const Bitboard line : allLines(position.size())) {
    if (const int turns = turnsToComplete(position, line); turns <= fewest) {
      holes = turns < fewest ? line : holes | line;
      fewest = turns;
    }
  }
  return holes & ~position.occupied();
}

}  // namespace four
