#include "page/review/place.hpp"

#include <cstddef>

#include "core/notation/moves.hpp"

namespace four::review {

Place placeAt(const GameRecord& game, int cursor) {
  return {cursor, game.prefix(cursor)};
}

Place placeIn(const notation::Link& link, const GameRecord& game) {
  const std::string at = link.word("at");
  int cursor = 0;
  while (cursor < game.moveCount() && at != std::to_string(cursor + 1)) {
    ++cursor;
  }
  Place place = placeAt(game, cursor);
  for (const char digit : link.word("try")) {
    if (!place.shown.canPlay(digit - '1')) {
      break;
    }
    place.shown = place.shown.after(digit - '1');
  }
  return place;
}

std::string keysOf(const Place& place, const GameRecord& game) {
  std::string keys;
  if (place.cursor < game.moveCount()) {
    keys.append("&at=").append(std::to_string(place.cursor + 1));
  }
  if (place.trying()) {
    keys.append("&try=").append(notation::formatMoves(place.shown),
                                static_cast<std::size_t>(place.cursor));
  }
  return keys;
}

}  // namespace four::review
