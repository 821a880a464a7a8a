#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/course/puzzle.hpp"
#include "core/protocol/messages.hpp"
#include "page/screen/screen.hpp"

namespace four::learn {

/// What the player's last move in a puzzle came to.
struct Feedback {
  enum class Kind : std::uint8_t { OnTrack, Solved, Slower, Wrong };

  Kind kind = Kind::OnTrack;
  screen::Card card;
  /// What the board plays next: the best defence, or the refutation.
  std::vector<int> line = {};
};

/// How many more discs the player may drop from `position`, a later point of a puzzle to win.
int turnsLeft(const course::Puzzle& puzzle, const Position& position);

/// Judges the move that led to `game`, if the rules and the puzzle's data are enough.
std::optional<Feedback> judgeAtOnce(const course::Puzzle& puzzle, const GameRecord& game);

/// Judges any other move, given the worker's best `reply` to it.
Feedback judge(const course::Puzzle& puzzle, const GameRecord& game, const protocol::Hint& reply);

}  // namespace four::learn
