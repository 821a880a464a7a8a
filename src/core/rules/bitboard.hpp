#pragma once

#include <bit>
#include <cstdint>

#include "core/rules/board.hpp"
#include "core/rules/random.hpp"

namespace four::inline rules {

// Arithmetic on sets of holes. Given a constant size, each is a few instructions.

constexpr int holeCount(Bitboard64 holes) {
  return std::popcount(holes);
}

constexpr int holeCount(Bitboard holes) {
  return holeCount(static_cast<Bitboard64>(holes)) +
         holeCount(static_cast<Bitboard64>(holes >> 64));
}

/// The number of the bit of `lowestOf(holes)`. Requires at least one.
constexpr int lowestBit(Bitboard64 holes) {
  return std::countr_zero(holes);
}

constexpr int lowestBit(Bitboard holes) {
  const auto low = static_cast<Bitboard64>(holes);
  return low != 0 ? lowestBit(low) : 64 + lowestBit(static_cast<Bitboard64>(holes >> 64));
}

/// The leftmost of `holes`, and the lowest in its column.
template <typename Bits>
constexpr Bits lowestOf(Bits holes) {
  return holes & (0 - holes);
}

template <typename Bits>
constexpr bool hasSeveral(Bits holes) {
  return (holes & (holes - 1)) != 0;
}

template <typename Bits>
constexpr bool isOneHole(Bits holes) {
  return holes != 0 && !hasSeveral(holes);
}

/// The column of the leftmost of `holes`. Requires at least one.
template <typename Bits>
constexpr int columnOf(BoardSize size, Bits holes) {
  return lowestBit(holes) / size.stride();
}

/// The lowest free hole of each column.
template <typename Bits>
constexpr Bits reachableHoles(BoardSize size, Bits occupied) {
  return (occupied + size.rowMask<Bits>(0)) & size.allHoles<Bits>();
}

/// In each column, the holes above the lowest one of `holes`.
template <typename Bits>
constexpr Bits holesAbove(BoardSize size, Bits holes) {
  const Bits stopped = holes | size.rowMask<Bits>(size.rows);
  return ~(stopped ^ (stopped - size.rowMask<Bits>(0))) & size.allHoles<Bits>();
}

/// Those of the `reachable` holes after which a side with `threats` cannot win with its next disc.
template <typename Bits>
constexpr Bits safeHoles(Bits reachable, Bits threats) {
  const Bits blocks = reachable & threats;
  if (hasSeveral(blocks)) {
    return 0;
  }
  return (blocks != 0 ? blocks : reachable) & ~(threats >> 1);
}

/// Equal only for equal boards: in each column, `own` discs under a marker above the top disc.
template <typename Bits>
constexpr Bits keyOf(BoardSize size, Bits own, Bits other) {
  return own + (own | other) + size.rowMask<Bits>(0);
}

/// A key in 64 bits: itself if it fits. Two that do not fit agree with a chance of one in 2^64.
template <typename Bits>
constexpr std::uint64_t shortened(Bits key) {
  const auto high = static_cast<std::uint64_t>(Bitboard{key} >> 64);
  return static_cast<std::uint64_t>(key) ^ (high != 0 ? Random(high).next() : 0);
}

}  // namespace four::inline rules
