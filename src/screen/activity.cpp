#include "screen/activity.hpp"

#include "text/catalogue.hpp"

namespace four {

std::string describeLastMove(const Position& position) {
  const int column = position.move(position.discCount() - 1);
  return say("board.dropped", {{"move", position.discCount()},
                               {"side", titleOf(opponent(position.sideToMove()))},
                               {"column", column + 1},
                               {"row", position.height(column)}});
}

std::vector<Mark> ringsFor(const std::vector<HoleMark>& holes) {
  std::vector<Mark> rings;
  rings.reserve(holes.size());
  for (const HoleMark& hole : holes) {
    rings.push_back({hole.cell, Mark::Kind::Ring, hole.side});
  }
  return rings;
}

}  // namespace four
