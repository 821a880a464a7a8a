#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/board.hpp"

namespace four::inline rules {

/// The discs on a board, and so the side to move, however they came there. The searches keep leaner
/// boards of their own.
class Position {
 public:
  Position() = default;
  explicit Position(BoardSize size) : size_(size) {}

  [[nodiscard]] BoardSize size() const { return size_; }
  [[nodiscard]] int discCount() const { return count_; }
  [[nodiscard]] Side sideToMove() const { return sideOfMove(count_); }
  /// Who plays move number `index`, counted from 0.
  [[nodiscard]] static Side sideOfMove(int index) {
    return index % 2 == 0 ? Side::Red : Side::Gold;
  }

  [[nodiscard]] Bitboard discs(Side side) const { return side == Side::Red ? red_ : gold_; }
  [[nodiscard]] Bitboard occupied() const { return red_ | gold_; }
  [[nodiscard]] std::optional<Side> at(Cell cell) const;
  /// The number of discs in a column, which is also the row where the next one lands.
  [[nodiscard]] int height(int column) const;
  [[nodiscard]] Cell landingCell(int column) const { return {column, height(column)}; }

  [[nodiscard]] std::optional<Side> winner() const;
  [[nodiscard]] bool isOver() const { return winning_ != 0 || count_ == size_.cells(); }
  /// Every disc of every winning line; empty unless the game is won.
  [[nodiscard]] Bitboard winningDiscs() const { return winning_; }

  /// False for a column that does not exist or is full, and once the game is over.
  [[nodiscard]] bool canPlay(int column) const;
  [[nodiscard]] std::vector<int> legalColumns() const;
  /// The lowest free hole of each column.
  [[nodiscard]] Bitboard reachableHoles() const;
  /// The empty holes, reachable or not, in which `side` would complete four.
  [[nodiscard]] Bitboard threats(Side side) const;
  /// The reachable ones: where `side` could win at once, if it were to move.
  [[nodiscard]] Bitboard winningHoles(Side side) const;
  /// Whether a disc of `side` dropped in `column` now would complete four.
  [[nodiscard]] bool winsAt(int column, Side side) const;

  /// The position after the side to move plays `column`. Requires `canPlay(column)`.
  [[nodiscard]] Position after(int column) const;
  /// Reflected left to right.
  [[nodiscard]] Position mirrored() const;
  /// Tells the positions of one size apart; see `shortened`.
  [[nodiscard]] std::uint64_t key() const;

  bool operator==(const Position&) const = default;

 private:
  BoardSize size_ = kStandardBoard;
  Bitboard red_ = 0;
  Bitboard gold_ = 0;
  Bitboard winning_ = 0;
  int count_ = 0;
};

}  // namespace four::inline rules
