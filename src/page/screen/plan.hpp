#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/protocol/messages.hpp"
#include "page/screen/screen.hpp"

namespace four::screen {

/// Small discs for the moves of `line` from `start` on, less those before `played`. A few moves all
/// bear their numbers, and of many only the first does.
std::vector<Mark> plannedDiscs(const GameRecord& line, int start, int played);

/// A line of best play to the end of the game, as a picture and in words.
class Plan {
 public:
  /// The line is the moves of `end`, a game that is over, from `start` on. There are at least four.
  Plan(const GameRecord& end, int start);

  /// The number of discs before the loser's move that the card speaks of; nothing in a draw.
  [[nodiscard]] std::optional<int> decidingMoment() const;
  /// What is still to come when the board has `played` discs.
  [[nodiscard]] std::vector<Mark> marks(int played) const;
  [[nodiscard]] Card card() const;
  /// The card's last sentence.
  [[nodiscard]] Message ending() const;
  /// All that the marks show, for those who cannot see them.
  [[nodiscard]] Message inFull() const;

  /// The next question on the way to knowing whether best play has other lines, if any. They start
  /// at the end of the game, where proofs cost nothing.
  [[nodiscard]] std::optional<protocol::AssessRequest> wanted() const;
  void receive(const protocol::Assessment& values);

 private:
  enum class Finish : std::uint8_t {
    Draw,
    /// The loser has to play under the winning hole.
    Zugzwang,
    /// The loser has to play under a hole that makes a double threat in that column.
    Cornered,
    /// Any other double threat: one hole on top of the other, or two that can be played at once.
    Stacked,
    SideBySide,
  };
  enum class Lines : std::uint8_t { Asking, Unproven, One, Several };

  [[nodiscard]] Finish findFinish() const;
  [[nodiscard]] int decidingMove() const {
    return end_.moveCount() - (finish_ == Finish::Cornered ? 4 : 2);
  }
  [[nodiscard]] Side winner() const { return Position::sideOfMove(end_.moveCount() - 1); }
  [[nodiscard]] std::vector<Cell> four() const;
  /// Whether two in three of the winner's moves go on top of the disc before.
  [[nodiscard]] bool followsUp() const;
  [[nodiscard]] Message describeColumn(int column) const;
  void askBefore(int move);

  GameRecord end_;
  int start_;
  Finish finish_ = Finish::Draw;
  Lines lines_ = Lines::Asking;
  /// The move that `wanted` asks about.
  int asked_ = 0;
};

}  // namespace four::screen
