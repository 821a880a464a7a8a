#include "page/app/landing.hpp"

#include "page/screen/fall.hpp"

namespace four::app {

void Landing::follow(const GameRecord& before, const GameRecord& after) {
  if (reducedMotion_ || !screen::fallsInto(before, after)) {
    landsAt_ = 0;
    return;
  }
  for (int move = before.moveCount(); move < after.moveCount(); ++move) {
    const int row = after.positionAfter(move).height(after.move(move));
    landsAt_ = std::max(landsAt_, elapsed_()) + screen::fallMs(after.board(), row);
  }
}

}  // namespace four::app
