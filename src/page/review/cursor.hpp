#pragma once

#include <string>

#include "core/notation/link.hpp"

namespace four::review {

/// Where a review stands.
struct Cursor {
  /// How many of the game's moves are on the board.
  int moves = 0;
  /// Those moves, and any others that were tried after them.
  GameRecord shown;

  [[nodiscard]] bool trying() const { return shown.moveCount() > moves; }
};

Cursor cursorAt(const GameRecord& game, int moves);

/// The link keys `at`, the number of the move on show, and `try`. They only say where to start, so
/// what is not possible in `game` is ignored.
Cursor cursorIn(const notation::Link& link, const GameRecord& game);
/// Those keys, each after an "&".
std::string keysOf(const Cursor& cursor, const GameRecord& game);

}  // namespace four::review
