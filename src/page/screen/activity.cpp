#include "page/screen/activity.hpp"

namespace four::screen {

Message spoken(const Card& card) {
  return joinSentences(asSentence(card.title), card.text);
}

Message describeLastMove(const GameRecord& game) {
  const Cell cell = *game.lastCell();
  return say("board.dropped", {{"move", game.moveCount()},
                               {"side", opponent(game.position().sideToMove())},
                               {"column", cell.column + 1},
                               {"row", cell.row + 1}});
}

std::vector<Mark> ringsFor(const std::vector<protocol::HoleMark>& holes) {
  std::vector<Mark> rings;
  rings.reserve(holes.size());
  for (const protocol::HoleMark& hole : holes) {
    rings.push_back({hole.cell, Mark::Kind::Ring, hole.side});
  }
  return rings;
}

}  // namespace four::screen
