// Where a session meets its clock.

#include <string_view>

#include "page/play/session.hpp"

namespace four::play {

void Session::loadClock() {
  clock_.load();
  if (clock_.paused()) {
    host_.announce(describeTurn());
  }
}

void Session::attend(bool onTop, double landsAfterMs) {
  if (!onTop) {
    clock_.setPaused(true);
  }
  // Waiting for a hint is waiting for the program.
  if (!clock_.ready() || !game_.onTheClock() || clock_.covered() || wanted()) {
    stopClock();
  } else if (!clock_.running()) {
    clock_.start(landsAfterMs);
  }
}

bool Session::stopClock() {
  if (!clock_.running()) {
    return false;
  }
  clock_.stop();
  if (game_.isOver()) {
    changed();
  } else {
    keep();
  }
  return game_.isOver();
}

bool Session::serve(border::Call& call) {
  if (clock_.ready() && clock_.serve(call, own())) {
    stopClock();
  }
  return clock_.ready();
}

bool Session::actOnClock(std::string_view id) {
  if (id == "timer") {
    host_.announce(clock_.describe());
  } else if (id == "pause" || id == "continue") {
    if (!stopClock()) {
      slot_.claim();
      clock_.setPaused(!clock_.paused());
      host_.announce(clock_.paused() ? Message() : screen::describeLastMove(game_.record));
      host_.announce(describeTurn());
    }
  } else {
    // Whatever else was pressed comes too late if the time has run out.
    return stopClock();
  }
  return true;
}

void Session::showClock(screen::Screen& screen) const {
  if (clock_.covered()) {
    screen.scene = {.game = GameRecord(game_.record.board())};
    screen.card = {};
    // The game can still be left. Nothing that shows or changes the position is offered.
    std::erase_if(screen.actions, [](const auto& action) { return action.id == "why"; });
    for (screen::Action& action : screen.actions) {
      action.enabled =
          action.enabled && (action.id == "new" || action.id == "setup" || action.id == "resign");
    }
  }
  if (clock_.ready()) {
    clock_.decorate(screen, own());
  }
}

}  // namespace four::play
