#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/rules/bitboard.hpp"
#include "core/rules/board.hpp"
#include "core/rules/lines.hpp"
#include "core/rules/position.hpp"

namespace four::search {

/// Requires a board that `isNarrow`.
inline Bitboard64 narrowDiscs(const Position& position, Side side) {
  return static_cast<Bitboard64>(position.discs(side));
}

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
  static constexpr Bitboard64 kBottom = kSize.rowMask<Bitboard64>(0);
  static constexpr Bitboard64 kHoles = kSize.allHoles<Bitboard64>();
  static constexpr Bitboard64 kSpares = kBottom << Rows;

  /// The top row and every second row below it.
  static constexpr Bitboard64 kTopParityRows = [] {
    Bitboard64 rows = 0;
    for (int row = Rows - 1; row >= 0; row -= 2) {
      rows |= kSize.rowMask<Bitboard64>(row);
    }
    return rows;
  }();

  static constexpr Bitboard64 bit(Cell cell) { return kSize.bit<Bitboard64>(cell); }
  static constexpr Bitboard64 columnMask(int column) {
    return kSize.columnMask<Bitboard64>(column);
  }

  /// Reflects left to right, spare bits included, by swapping halves and then halves of those.
  template <int Width = Columns>
  static constexpr Bitboard64 mirrored(Bitboard64 bits) {
    if constexpr (Width == 1) {
      return bits;
    } else {
      constexpr int kShift = (Width - Width / 2) * kStride;
      constexpr Bitboard64 kLeft = leftHalves(Width);
      const Bitboard64 differing = (bits ^ (bits >> kShift)) & kLeft;
      return mirrored<Width / 2>(bits ^ differing ^ (differing << kShift));
    }
  }

 private:
  /// The left halves of all the groups of `width` columns that repeated halving produces.
  static constexpr Bitboard64 leftHalves(int width, int first = 0, int span = Columns) {
    const int half = span / 2;
    if (span == width) {
      return ((Bitboard64{1} << (half * kStride)) - 1) << (first * kStride);
    }
    return leftHalves(width, first, half) | leftHalves(width, first + span - half, half);
  }
};

template <BoardSize Size>
using GridOf = Grid<Size.columns, Size.rows>;

/// `Grid::mirrored` for one of `kBoards` that `isNarrow`.
constexpr Bitboard64 mirrored(BoardSize size, Bitboard64 bits) {
  return withNarrowBoard(size, [bits]<BoardSize Size>() { return GridOf<Size>::mirrored(bits); });
}

}  // namespace four::search
