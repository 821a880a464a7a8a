#include "page/play/mood.hpp"

namespace four::play {

screen::Mood moodOf(const GameRecord& game, Side side) {
  using screen::Mood;
  if (game.isOver()) {
    return !game.winner() ? Mood::Pleased : (game.winner() == side ? Mood::Happy : Mood::Beaten);
  }
  const Side mover = game.position().sideToMove();
  const bool blocked = game.moveCount() > game.start() &&
                       game.positionAfter(game.moveCount() - 1).winsAt(game.lastMove(), mover);
  if (mover == side) {
    return blocked ? Mood::Surprised : Mood::Thinking;
  }
  return blocked ? Mood::Pleased : Mood::Calm;
}

}  // namespace four::play
