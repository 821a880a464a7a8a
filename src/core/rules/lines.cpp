#include "core/rules/lines.hpp"

#include <cstddef>

#include "core/rules/bitboard.hpp"

namespace four::inline rules {

std::vector<Bitboard> allLines(BoardSize size) {
  constexpr std::array<Cell, 4> kDirections{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  std::vector<Bitboard> lines;
  for (const Cell start : cellsOf(size, size.allHoles())) {
    for (const Cell direction : kDirections) {
      const auto along = [&](int steps) {
        return Cell{start.column + steps * direction.column, start.row + steps * direction.row};
      };
      if (size.contains(along(3))) {
        lines.push_back(size.bit(start) | size.bit(along(1)) | size.bit(along(2)) |
                        size.bit(along(3)));
      }
    }
  }
  return lines;
}

std::vector<Cell> cellsOf(BoardSize size, Bitboard holes) {
  std::vector<Cell> cells;
  for (; holes != 0; holes &= holes - 1) {
    const int index = lowestBit(holes);
    cells.push_back({index / size.stride(), index % size.stride()});
  }
  return cells;
}

std::vector<int> columnsOf(BoardSize size, Bitboard holes) {
  std::vector<int> columns;
  columns.reserve(static_cast<std::size_t>(size.columns));
  for (int column = 0; column < size.columns; ++column) {
    if ((holes & size.columnMask(column)) != 0) {
      columns.push_back(column);
    }
  }
  return columns;
}

}  // namespace four::inline rules
