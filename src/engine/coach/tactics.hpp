#pragma once

#include <vector>

#include "core/rules/position.hpp"

namespace four::coach {

/// Until there are this many discs, a game is decided by who holds the centre.
inline constexpr int kOpeningDiscs = 10;

/// What can be seen on a board without searching. Unlike a `Position` it can pass, to ask what the
/// other side is about to do.
class Tactics {
 public:
  explicit Tactics(const Position& position);

  /// The same discs with the other side to move.
  [[nodiscard]] Tactics passed() const { return {size_, waiter_, mover_}; }
  /// Requires a column with room.
  [[nodiscard]] Tactics after(int column) const { return {size_, waiter_, mover_ | hole(column)}; }

  /// Where a disc lands; nothing if the column is full.
  [[nodiscard]] Bitboard hole(int column) const { return reachable() & size_.columnMask(column); }
  /// The empty holes in which the mover would complete four.
  [[nodiscard]] Bitboard threats() const;
  /// Those of them that can be played now.
  [[nodiscard]] Bitboard wins() const { return threats() & reachable(); }
  /// The threats that a disc in `column` would add.
  [[nodiscard]] Bitboard threatsMadeBy(int column) const;
  /// The hole above a disc in `column`, if the other side would win there.
  [[nodiscard]] Bitboard handedOverBy(int column) const;

  /// The holes of the double threat that `column` makes, side by side or one on the other, unless
  /// the other side could win first.
  [[nodiscard]] Bitboard doubleThreat(int column) const;
  /// The first column that makes a double threat, or -1.
  [[nodiscard]] int doubleThreatColumn() const;
  /// Whether the other side is about to make a double threat, and after `column` cannot. Putting
  /// it off with a threat of one's own does not count.
  [[nodiscard]] bool stopsDoubleThreat(int column) const;

  /// The lines of four through the hole of `column` that hold none of the other side's discs.
  [[nodiscard]] std::vector<Bitboard> openLines(int column) const;

 private:
  Tactics(BoardSize size, Bitboard mover, Bitboard waiter)
      : size_(size), mover_(mover), waiter_(waiter) {}

  [[nodiscard]] Bitboard reachable() const;
  [[nodiscard]] Bitboard fork(int column) const;

  BoardSize size_;
  Bitboard mover_;
  Bitboard waiter_;
};

/// The two lowest holes of a set, counting column by column from the left.
Bitboard lowestTwo(Bitboard holes);

/// The rows that `side` is left as the board fills; none on a board without `oddRows`.
Bitboard favouredRows(BoardSize size, Side side);

/// The columns worth trying, those that a person would look at first leading. One of them is
/// always a best move: only a win or a block is listed where there is one.
std::vector<int> candidates(const Position& position);

}  // namespace four::coach
