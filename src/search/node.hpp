#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/position.hpp"
#include "search/grid.hpp"

namespace four {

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

/// A position as the search holds it: from the side to move, with both sides' threats at hand.
template <typename G>
struct Node {
  Bitboard mover = 0;
  Bitboard waiter = 0;
  Bitboard moverThreats = 0;
  Bitboard waiterThreats = 0;
  int discs = 0;

  static Node from(const Position& position) {
    const Side side = position.sideToMove();
    return from(position.discs(side), position.discs(opponent(side)), position.discCount());
  }

  static Node from(Bitboard mover, Bitboard waiter, int discs) {
    const Bitboard empty = G::kHoles ^ (mover | waiter);
    return {mover, waiter, G::completing(mover) & empty, G::completing(waiter) & empty, discs};
  }

  [[nodiscard]] Bitboard empty() const { return G::kHoles ^ (mover | waiter); }
  [[nodiscard]] Bitboard reachable() const { return ((mover | waiter) + G::kBottom) & G::kHoles; }
  [[nodiscard]] bool canWinNow() const { return (moverThreats & reachable()) != 0; }

  /// The moves after which the other side cannot win at once.
  [[nodiscard]] Bitboard safeMoves() const {
    const Bitboard open = reachable();
    const Bitboard blocks = open & waiterThreats;
    if (hasSeveral(blocks)) {
      return 0;
    }
    return (blocks != 0 ? blocks : open) & ~(waiterThreats >> 1);
  }

  [[nodiscard]] Node after(Bitboard move) const {
    const Bitboard moved = mover | move;
    return {waiter, moved, waiterThreats & ~move,
            G::completing(moved) & (G::kHoles ^ (moved | waiter)), discs + 1};
  }

  /// The score of winning `plies` moves from now, for whichever side moves then; 0 if the board
  /// fills up first.
  [[nodiscard]] int winIn(int plies) const {
    return std::max(0, G::kCells + 1 - discs - plies) >> 1;
  }

  /// The mover's discs whose colour still matters. Handing the rest to the waiter would neither
  /// close a line for the mover nor open one for the waiter.
  [[nodiscard]] Bitboard liveDiscs() const {
    const Bitboard taken = mover | waiter;
    const Bitboard useful = mover & inUnfinishedLines(G::kHoles ^ waiter, 0);
    return useful | (mover & inUnfinishedLines(G::kHoles ^ useful, taken));
  }

  /// Equal for positions that differ only by reflection or in colours that no longer matter.
  [[nodiscard]] std::uint64_t key() const {
    const Bitboard plain = liveDiscs() | ((mover | waiter) + G::kBottom);
    return std::min(plain, G::mirrored(plain));
  }

 private:
  /// The holes of the lines that lie within `usable`, but not wholly within `taken`.
  static Bitboard inUnfinishedLines(Bitboard usable, Bitboard taken) {
    return linesAlong<1>(usable, taken) | linesAlong<G::kStride - 1>(usable, taken) |
           linesAlong<G::kStride>(usable, taken) | linesAlong<G::kStride + 1>(usable, taken);
  }

  template <int Step>
  static Bitboard linesAlong(Bitboard usable, Bitboard taken) {
    return G::template runsFrom<Step>(G::template runStarts<Step>(usable) &
                                      ~G::template runStarts<Step>(taken));
  }
};

}  // namespace four
