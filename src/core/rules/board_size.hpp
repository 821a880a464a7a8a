#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace four::inline rules {

enum class Side : std::uint8_t { Red, Gold };

inline constexpr std::array kSides{Side::Red, Side::Gold};

constexpr Side opponent(Side side) {
  return side == Side::Red ? Side::Gold : Side::Red;
}

/// "red" or "gold", as links, saves and catalogue keys spell them.
constexpr std::string_view nameOf(Side side) {
  return side == Side::Red ? "red" : "gold";
}

constexpr std::optional<Side> parseSide(std::string_view name) {
  for (const Side side : kSides) {
    if (nameOf(side) == name) {
      return side;
    }
  }
  return std::nullopt;
}

/// A hole. Both counts start at 0, from the bottom left.
struct Cell {
  int column = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
};

/// A set of holes. Each column takes one bit a row and a spare bit on top, which is never set, so
/// that a shifted line cannot wrap into the next column. On 7x6:
///
///     6 13 20 27 34 41 48   spare
///     5 12 19 26 33 40 47
///     .  .  .  .  .  .  .
///     0  7 14 21 28 35 42   bottom row
///
/// 8x7 uses all 64 bits.
using Bitboard = std::uint64_t;

struct BoardSize {
  int columns = 7;
  int rows = 6;

  [[nodiscard]] constexpr int cells() const { return columns * rows; }
  /// The distance in bits from a hole to its right-hand neighbour.
  [[nodiscard]] constexpr int stride() const { return rows + 1; }

  /// Twice the distance from the middle of the board.
  [[nodiscard]] constexpr int offCentre(int column) const {
    const int offset = 2 * column + 1 - columns;
    return offset < 0 ? -offset : offset;
  }

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
  }
  [[nodiscard]] constexpr Bitboard bit(Cell cell) const {
    return Bitboard{1} << (cell.column * stride() + cell.row);
  }
  [[nodiscard]] constexpr Bitboard columnMask(int column) const {
    return ((Bitboard{1} << rows) - 1) << (column * stride());
  }
  [[nodiscard]] constexpr Bitboard rowMask(int row) const {
    // As 999 / 9 is 111 in base ten, this has a one in each digit of `stride` bits.
    const Bitboard everyBit = ~Bitboard{0} >> (64 - columns * stride());
    return everyBit / ((Bitboard{1} << stride()) - 1) << row;
  }
  [[nodiscard]] constexpr Bitboard allHoles() const {
    return rowMask(0) * ((Bitboard{1} << rows) - 1);
  }

  bool operator==(const BoardSize&) const = default;
};

}  // namespace four::inline rules
