#pragma once

#include <optional>
#include <vector>

#include "core/protocol/game_review.hpp"

namespace four::protocol {

// A game as a whole, once every move has its grade. Moves are counted from 0.

/// The mistakes, one side's or else everyone's, with those that teach most first.
std::vector<int> mostInstructive(const GameReview& review, std::optional<Side> side);

/// The loser's last move that turned a position that was not lost into a loss. Nothing if there is
/// none, or it is unproven.
std::optional<int> decidingMove(const GameReview& review);

/// The move that the summary leads with: a plain slip that the loser paid for, or else the
/// deciding move, or else the most instructive mistake.
std::optional<int> turningPoint(const GameReview& review);

/// At most three, in order: where the game was decided, the plainest other chance that the loser
/// missed, and the move that ended it.
std::vector<int> keyMoves(const GameReview& review);

/// The most praiseworthy of the moves that are proven best where another is proven worse: one
/// side's, or else anyone's.
std::optional<int> finestMove(const GameReview& review, std::optional<Side> side);

struct Summary {
  /// Such as "Turning point: move 8".
  Message title;
  /// What went wrong there, and where the game was decided if that was elsewhere, and then the
  /// finest move.
  Message text;
};

/// `player` is the side to call "you", if any.
Summary summarise(const GameReview& review, std::optional<Side> player);

}  // namespace four::protocol
