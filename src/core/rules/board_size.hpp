#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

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
/// 8x7 uses 64 bits, and 9x9 uses 90.
using Bitboard = __uint128_t;
/// The same for a board that `isNarrow`, on which the searches are much quicker with it. Code that
/// works with either takes its type as `Bits`.
using Bitboard64 = std::uint64_t;

struct BoardSize {
  int columns = 7;
  int rows = 6;

  [[nodiscard]] constexpr int cells() const { return columns * rows; }
  /// The distance in bits from a hole to its right-hand neighbour.
  [[nodiscard]] constexpr int stride() const { return rows + 1; }
  /// Whether a `Bitboard64` holds it.
  [[nodiscard]] constexpr bool isNarrow() const { return columns * stride() <= 64; }

  /// Twice the distance from the middle of the board.
  [[nodiscard]] constexpr int offCentre(int column) const {
    const int offset = 2 * column + 1 - columns;
    return offset < 0 ? -offset : offset;
  }

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
  }
  template <typename Bits = Bitboard>
  [[nodiscard]] constexpr Bits bit(Cell cell) const {
    return Bits{1} << (cell.column * stride() + cell.row);
  }
  template <typename Bits = Bitboard>
  [[nodiscard]] constexpr Bits columnMask(int column) const {
    return Bits{(1U << rows) - 1} << (column * stride());
  }
  template <typename Bits = Bitboard>
  [[nodiscard]] constexpr Bits rowMask(int row) const {
    // The bottom holes of two columns, of four, and of twelve, cut down to the board.
    const std::uint64_t two = 1 | std::uint64_t{1} << stride();
    const Bits four = two | two << (2 * stride());
    const Bits twelve = four | (four | four << (4 * stride())) << (4 * stride());
    return (twelve & ((Bits{2} << ((columns - 1) * stride())) - 1)) << row;
  }
  template <typename Bits = Bitboard>
  [[nodiscard]] constexpr Bits allHoles() const {
    const Bits bottom = rowMask<Bits>(0);
    return (bottom << rows) - bottom;
  }

  bool operator==(const BoardSize&) const = default;
};

/// The smaller of the two bitboards that holds a board.
template <BoardSize Size>
using BitsFor = std::conditional_t<Size.isNarrow(), Bitboard64, Bitboard>;

}  // namespace four::inline rules
