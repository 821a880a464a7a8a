#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/rules/bitboard.hpp"
#include "core/rules/board.hpp"
#include "core/rules/lines.hpp"

namespace four::search {

/// The number of the lowest set bit, or 63 if there is none. It takes no branch, as
/// `std::countr_zero` does with some compilers. No hole has that number.
constexpr std::size_t firstBit(std::uint64_t bits) {
  return static_cast<std::size_t>(std::countr_zero(bits | std::uint64_t{1} << 63));
}

/// The masks of one board size. The search takes it as a template parameter, `G`, so that every
/// shift and mask is a constant.
///
/// Only a size with a row in `kBoardTable` compiles, unless it is told when to use the network.
template <int Columns, int Rows, int NetworkPlies = boardOf({Columns, Rows}).networkPlies>
struct Grid {
  static constexpr BoardSize kSize{Columns, Rows};
  static constexpr int kColumns = Columns;
  static constexpr int kRows = Rows;
  static constexpr int kCells = Columns * Rows;
  static constexpr int kStride = Rows + 1;
  static constexpr int kKeyBits = Columns * kStride;
  static constexpr int kNetworkPlies = NetworkPlies;
  static constexpr Bitboard kBottom = kSize.rowMask(0);
  static constexpr Bitboard kHoles = kSize.allHoles();
  static constexpr Bitboard kSpares = kBottom << Rows;

  /// The top row and every second row below it.
  static constexpr Bitboard kTopParityRows = [] {
    Bitboard rows = 0;
    for (int row = Rows - 1; row >= 0; row -= 2) {
      rows |= kSize.rowMask(row);
    }
    return rows;
  }();

  /// Reflects left to right, spare bits included, by swapping halves and then halves of those.
  template <int Width = Columns>
  static constexpr Bitboard mirrored(Bitboard bits) {
    if constexpr (Width == 1) {
      return bits;
    } else {
      constexpr int kShift = (Width - Width / 2) * kStride;
      constexpr Bitboard kLeft = leftHalves(Width);
      const Bitboard differing = (bits ^ (bits >> kShift)) & kLeft;
      return mirrored<Width / 2>(bits ^ differing ^ (differing << kShift));
    }
  }

 private:
  /// The left halves of all the groups of `width` columns that repeated halving produces.
  static constexpr Bitboard leftHalves(int width, int first = 0, int span = Columns) {
    const int half = span / 2;
    if (span == width) {
      return ((Bitboard{1} << (half * kStride)) - 1) << (first * kStride);
    }
    return leftHalves(width, first, half) | leftHalves(width, first + span - half, half);
  }
};

template <BoardSize Size>
using GridOf = Grid<Size.columns, Size.rows>;

/// `Grid::mirrored` for one of `kBoards`.
constexpr Bitboard mirrored(BoardSize size, Bitboard bits) {
  return withBoard(size, [bits]<BoardSize Size>() { return GridOf<Size>::mirrored(bits); });
}

}  // namespace four::search
