#include "page/play/game_clock.hpp"

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace four::play {

using profile::Milliseconds;

Milliseconds GameClock::unentered() const {
  return since_ ? static_cast<Milliseconds>(std::max(0.0, host_.elapsed() - *since_)) : 0;
}

Milliseconds GameClock::left(Side side) const {
  const Milliseconds entered = game_.timing ? game_.timing->left(side, game_.record) : 0;
  return std::max<Milliseconds>(entered - (side == mover() ? unentered() : 0), 0);
}

/// A sixth of the time, from 10 to 30 seconds, and no more than half.
Milliseconds GameClock::lowMark(Side side) const {
  const Milliseconds whole = game_.timing ? game_.timing->allowance(side).atStart() : 0;
  return std::min(std::clamp<Milliseconds>(whole / 6000, 10, 30), whole / 2000) * 1000;
}

void GameClock::stop() {
  const Milliseconds spent = unentered();
  since_.reset();
  const Milliseconds had = left(mover());
  if (game_.timing) {
    game_.timing->charge(game_.record.moveCount(), std::min(spent, had));
  }
  if (spent >= had) {
    game_.record = game_.record.endedWith(Ending::timeoutOf(mover()));
    host_.signal(SoundAlarm{Alarm::End});
  }
}

bool GameClock::warnIfLow() {
  if (!running() || left(mover()) > lowMark(mover()) ||
      std::exchange(warned_[static_cast<std::size_t>(mover())], true)) {
    return false;
  }
  host_.announce(describeLeft(mover()));
  host_.signal(SoundAlarm{Alarm::Warning});
  return true;
}

bool GameClock::serve(border::Call& call, Side first) {
  const bool ranOut = running() && left(mover()) == 0;
  call.serve(ClockCalls{}, [&]<typename Call>(const Call& each) {
    if constexpr (std::is_same_v<Call, ReadClocks>) {
      return ClockReading{faces(first), ranOut || warnIfLow()};
    } else if constexpr (std::is_same_v<Call, VeilGame>) {
      veiled_ = each.veiled;
    } else if (!paused() && game_.onTheClock()) {
      paused_ = true;
      host_.announce(asSentence(say("run.paused")));
    }
  });
  return ranOut || covered();
}

ClockFaces GameClock::faces(Side first) const {
  ClockFaces shown;
  for (const Side side : {first, opponent(first)}) {
    shown.times.push_back(screen::countdownOf(left(side), lowMark(side)));
    if (side == mover() && game_.onTheClock() && game_.acceptsDrop() && !covered()) {
      const double falling = since_ ? std::max(0.0, *since_ - host_.elapsed()) : 0;
      shown.nextMs = shown.times.back().lastsMs + static_cast<int>(falling);
    }
  }
  return shown;
}

Message GameClock::describeLeft(Side side) const {
  const Milliseconds seconds = screen::secondsIn(left(side));
  const Message minutes = say("clock.minutes", {{"count", seconds / 60}});
  Message time = say("clock.seconds", {{"count", seconds % 60}});
  if (seconds >= 60) {
    time =
        seconds % 60 == 0 ? minutes : say("clock.both", {{"minutes", minutes}, {"seconds", time}});
  }
  return say("clock.left",
             {{"who", side == game_.seats.you() ? "you" : nameOf(side)}, {"time", time}});
}

Message GameClock::describe() const {
  return joinSentences(describeLeft(mover()), describeLeft(opponent(mover())));
}

void GameClock::decorate(screen::Screen& screen, Side first) const {
  const Message pause = covered() ? say("run.paused") : Message();
  screen.panels.emplace_back(ClockPanel{faces(first), veiled_, pause});
  screen.shortcuts.push_back({"timer", say("run.action.time")});
  if (game_.isOver()) {
    return;
  }
  screen::Action action{"pause", say("replay.action.pause"), game_.onTheClock()};
  if (paused()) {
    // The key that pauses also continues.
    screen.shortcuts.push_back(action);
    action = {"continue", say("run.action.resume"), true, true};
    screen.card = {pause, say("clock.paused")};
  } else if (!game_.begun() && game_.terms.areUsual()) {
    screen.card.text = say("clock.starts");
  }
  screen.actions.insert(screen.actions.end() - 1, action);
}

}  // namespace four::play
