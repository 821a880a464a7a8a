#include "page/review/cursor.hpp"

#include <cstddef>

#include "core/notation/moves.hpp"

namespace four::review {

Cursor cursorAt(const GameRecord& game, int moves) {
  return {moves, game.prefix(moves)};
}

Cursor cursorIn(const notation::Link& link, const GameRecord& game) {
  const std::string at = link.word("at");
  int moves = 0;
  while (moves < game.moveCount() && at != std::to_string(moves + 1)) {
    ++moves;
  }
  Cursor cursor = cursorAt(game, moves);
  for (const char digit : link.word("try")) {
    if (!cursor.shown.canPlay(digit - '1')) {
      break;
    }
    cursor.shown = cursor.shown.after(digit - '1');
  }
  return cursor;
}

std::string keysOf(const Cursor& cursor, const GameRecord& game) {
  std::string keys;
  if (cursor.moves < game.moveCount()) {
    keys.append("&at=").append(std::to_string(cursor.moves + 1));
  }
  if (cursor.trying()) {
    keys.append("&try=").append(notation::formatMoves(cursor.shown),
                                static_cast<std::size_t>(cursor.moves));
  }
  return keys;
}

}  // namespace four::review
