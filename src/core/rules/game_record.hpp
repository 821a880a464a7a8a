#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/rules/position.hpp"
#include "core/rules/score.hpp"

namespace four::inline rules {

/// How a game ended.
struct Ending {
  enum class Cause : std::uint8_t { Four, FullBoard, Resignation, Time };

  Cause cause = Cause::FullBoard;
  /// Empty for a draw.
  std::optional<Side> winner = {};

  static constexpr Ending resignationOf(Side side) { return {Cause::Resignation, opponent(side)}; }
  static constexpr Ending timeoutOf(Side side) { return {Cause::Time, opponent(side)}; }

  [[nodiscard]] constexpr std::optional<Side> loser() const {
    return winner ? std::optional(opponent(*winner)) : std::nullopt;
  }
  /// Whether the discs alone show it. Any other ending has to be told.
  [[nodiscard]] constexpr bool isOnBoard() const {
    return cause == Cause::Four || cause == Cause::FullBoard;
  }
  [[nodiscard]] constexpr Outcome outcomeFor(Side side) const {
    if (!winner) {
      return Outcome::Draw;
    }
    return winner == side ? Outcome::Win : Outcome::Loss;
  }

  bool operator==(const Ending&) const = default;
};

/// A game, finished or not: its board, its start, its moves and its ending. A small value that is
/// meant to be copied. Moves are counted from 0, and from the empty board whatever the start.
class GameRecord {
 public:
  GameRecord() = default;
  explicit GameRecord(BoardSize board) : position_(board) {}

  [[nodiscard]] BoardSize board() const { return position_.size(); }
  /// The discs after the last move.
  [[nodiscard]] const Position& position() const { return position_; }
  /// The discs after the first `count` moves.
  [[nodiscard]] Position positionAfter(int count) const;

  [[nodiscard]] int moveCount() const { return position_.discCount(); }
  /// The column of a move.
  [[nodiscard]] int move(int index) const;
  /// Requires at least one move.
  [[nodiscard]] int lastMove() const { return move(moveCount() - 1); }
  [[nodiscard]] std::optional<Cell> lastCell() const;
  /// How many of the first moves were given, and not played.
  [[nodiscard]] int start() const { return start_; }

  /// Empty while the game goes on.
  [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
  [[nodiscard]] bool isOver() const { return ending_.has_value(); }
  [[nodiscard]] std::optional<Side> winner() const;
  [[nodiscard]] std::optional<Side> loser() const;
  [[nodiscard]] bool endedBy(Ending::Cause cause) const;
  [[nodiscard]] bool canPlay(int column) const { return !isOver() && position_.canPlay(column); }

  /// The game after the side to move plays `column`. Requires `canPlay(column)`.
  [[nodiscard]] GameRecord after(int column) const;
  /// The game ended off the board. One that is already over keeps its ending.
  [[nodiscard]] GameRecord endedWith(Ending ending) const;
  /// The game as it stood just after its first `count` moves, so with no ending off the board.
  [[nodiscard]] GameRecord prefix(int count) const;
  /// The same game with its first `count` moves given.
  [[nodiscard]] GameRecord withStart(int count) const;
  /// The same game reflected left to right.
  [[nodiscard]] GameRecord mirrored() const;
  /// Compares boards and moves alone.
  [[nodiscard]] bool startsWith(const GameRecord& other) const;

  bool operator==(const GameRecord&) const = default;

 private:
  Position position_;
  std::array<std::uint8_t, kMaxCells> moves_{};
  int start_ = 0;
  std::optional<Ending> ending_;
};

}  // namespace four::inline rules
