#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/rules/position.hpp"
#include "engine/search/line_index.hpp"

namespace four::search {

/// What is known of a score: it lies from `lower` to `upper`, both included.
struct Bounds {
  static constexpr int kLimit = 31;

  int lower = -kLimit;
  int upper = kLimit;

  [[nodiscard]] constexpr bool settles(int target) const {
    return lower >= target || upper < target;
  }
  constexpr void narrow(Bounds other) {
    lower = std::max(lower, other.lower);
    upper = std::min(upper, other.upper);
  }
  bool operator==(const Bounds&) const = default;
};

/// Every target asks whether one side can win by some margin: the mover if the target is positive,
/// and otherwise the waiter, against a mover that only has to hold out.
constexpr int marginOf(int target) {
  return target > 0 ? target : 1 - target;
}

/// A position as the search holds it. The mover is the side to move and the waiter is the other. A
/// threat is an empty hole in which a side would complete four.
template <typename G>
struct Node {
  using Lines = LineIndex<G>;

  LineSet moverLines;   ///< The lines with a disc of the mover's in them.
  LineSet waiterLines;  ///< And those with one of the waiter's.
  LineSet withTwo;      ///< The lines with at least two discs, of any colour.
  LineSet withThree;
  Bitboard64 mover = 0;
  Bitboard64 waiter = 0;
  Bitboard64 moverThreats = 0;
  Bitboard64 waiterThreats = 0;
  int discs = 0;
  std::uint32_t heights = 0;  ///< Three bits for each column.

  static Node from(const Position& position) {
    const Side side = position.sideToMove();
    return from(narrowDiscs(position, side), narrowDiscs(position, opponent(side)));
  }

  static Node from(Bitboard64 mover, Bitboard64 waiter) {
    Node node;
    LineSet withOne;
    for (const Bitboard64 holes : kSpreads) {
      const LineSet lines = Lines::touching((mover | waiter) & holes);
      node.withThree |= node.withTwo & lines;
      node.withTwo |= withOne & lines;
      withOne |= lines;
    }
    for (int column = 0; column < G::kColumns; ++column) {
      const int height = std::popcount((mover | waiter) & G::columnMask(column));
      node.heights |= static_cast<std::uint32_t>(height) << 3 * column;
      node.discs += height;
    }
    node.moverLines = Lines::touching(mover);
    node.waiterLines = Lines::touching(waiter);
    node.mover = mover;
    node.waiter = waiter;
    node.moverThreats = threatsOf(G::kSize, mover, waiter);
    node.waiterThreats = threatsOf(G::kSize, waiter, mover);
    return node;
  }

  [[nodiscard]] Bitboard64 empty() const { return G::kHoles ^ (mover | waiter); }
  [[nodiscard]] Bitboard64 reachable() const { return reachableHoles(G::kSize, mover | waiter); }
  [[nodiscard]] int heightOf(int column) const {
    return static_cast<int>(heights >> 3 * column & 7);
  }
  [[nodiscard]] const LineSet& linesOf(bool ofMover) const {
    return ofMover ? moverLines : waiterLines;
  }
  /// Differs between any two positions, and is never zero.
  [[nodiscard]] std::uint64_t key() const { return keyOf(G::kSize, mover, waiter); }
  [[nodiscard]] bool canWinNow() const { return (moverThreats & reachable()) != 0; }

  /// The moves after which the other side cannot win at once. With the waiter's discs as `W` and
  /// its threats as `t`:
  ///
  ///                                    W W W t
  ///     W W W t        t W W W t       M M W .
  ///     only t is      nothing is      the hole under t
  ///     safe           safe            is not safe
  [[nodiscard]] Bitboard64 safeMoves() const { return safeHoles(reachable(), waiterThreats); }

  /// Becomes the node after a move from `parent`, which may be this one. The search copies no node
  /// whole: compilers do that in wide pieces, which stall on the narrow ones just written.
  [[gnu::always_inline]] void play(const Node& parent, Bitboard64 move) {
    const LineSet lines = Lines::through(move);
    const LineSet own = parent.moverLines;
    const LineSet other = parent.waiterLines;
    const LineSet third = lines & parent.withTwo;
    const Bitboard64 moved = parent.mover | move;
    const Bitboard64 threats = parent.moverThreats | Lines::holesOf(third - other);
    withThree = parent.withThree | third;
    withTwo = parent.withTwo | (lines & (own | other));
    moverLines = other;
    waiterLines = own | lines;
    mover = parent.waiter;
    waiter = moved;
    moverThreats = parent.waiterThreats & ~move;
    waiterThreats = threats & ~(mover | moved);
    discs = parent.discs + 1;
    heights = parent.heights + kRise[firstBit(move)];
  }

  [[nodiscard, gnu::always_inline]] Node after(Bitboard64 move) const {
    Node next;
    next.play(*this, move);
    return next;
  }

  /// The lines with an empty hole that has at least `Depth` empty holes beneath it.
  template <int Depth>
  [[nodiscard, gnu::always_inline]] LineSet linesAloft() const {
    constexpr Bitboard64 kHighEnough = G::kHoles & ~((G::kBottom << Depth) - G::kBottom);
    return Lines::touching(empty() << Depth & kHighEnough);
  }

  /// The score of winning `plies` moves from now, for whichever side moves then; 0 if the board
  /// fills up first.
  [[nodiscard]] int winIn(int plies) const {
    return std::max(0, G::kCells + 1 - discs - plies) >> 1;
  }

  [[nodiscard]] Node mirrored() const { return from(G::mirrored(mover), G::mirrored(waiter)); }

 private:
  /// The holes in five sets, each a knight's move apart, so that no line has two of one set.
  static constexpr auto kSpreads = [] {
    std::array<Bitboard64, 5> spreads{};
    for (int column = 0; column < G::kColumns; ++column) {
      for (int row = 0; row < G::kRows; ++row) {
        spreads[static_cast<std::size_t>(column + 2 * row) % 5] |= G::bit({column, row});
      }
    }
    return spreads;
  }();

  /// What a disc in each hole adds to `heights`.
  static constexpr auto kRise = [] {
    std::array<std::uint32_t, 64> rise{};
    for (std::size_t bit = 0; bit < G::kKeyBits; ++bit) {
      rise[bit] = 1U << (bit / G::kStride * 3);
    }
    return rise;
  }();
};

}  // namespace four::search
