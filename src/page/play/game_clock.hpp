#pragma once

#include <array>
#include <optional>

#include "page/play/clock_calls.hpp"
#include "page/profile/game.hpp"
#include "page/screen/host.hpp"
#include "page/screen/screen.hpp"

namespace four::play {

/// Runs the clocks of the game on a session's board, and shows them. Only a person's ever runs.
/// The time since it last started is entered in the game when it stops.
///
/// Its code and words come with the extras. Until `ready()`, call nothing but what is defined here.
class GameClock {
 public:
  GameClock(screen::Host& host, profile::Game& game) : host_(host), game_(game) {}

  void load() { loaded_ = true; }
  /// Whether the game has clocks, and they can be shown.
  [[nodiscard]] bool ready() const { return loaded_ && game_.timing; }
  /// Another game is on the board. If its clocks have started, it waits to be continued.
  void reset() {
    since_.reset();
    warned_ = {};
    paused_ = game_.onTheClock();
  }
  void setPaused(bool paused) { paused_ = paused && game_.onTheClock(); }
  [[nodiscard]] bool paused() const { return paused_ && game_.onTheClock(); }
  [[nodiscard]] bool covered() const { return (paused_ || veiled_) && game_.onTheClock(); }
  [[nodiscard]] bool running() const { return since_.has_value(); }
  /// Lets the time of the side to move run from `afterMs` on.
  void start(double afterMs) { since_ = host_.elapsed() + afterMs; }

  /// Enters the time spent in the game, and ends it if that was all. Requires `running()`.
  [[gnu::noinline]] void stop();
  /// `first` is the side of the first plate. Returns whether the clock has to stop.
  [[gnu::noinline]] bool serve(border::Call& call, Side first);
  [[gnu::noinline]] void decorate(screen::Screen& screen, Side first) const;
  /// Both times in words, that of the side to move first.
  [[nodiscard, gnu::noinline]] Message describe() const;

 private:
  [[nodiscard]] Side mover() const { return game_.position().sideToMove(); }
  [[nodiscard]] profile::Milliseconds unentered() const;
  [[nodiscard]] profile::Milliseconds left(Side side) const;
  [[nodiscard]] profile::Milliseconds lowMark(Side side) const;
  [[nodiscard]] ClockFaces faces(Side first) const;
  [[nodiscard]] Message describeLeft(Side side) const;
  /// Once a game for each side. Returns whether it did.
  bool warnIfLow();

  screen::Host& host_;
  profile::Game& game_;
  /// When the running clock started, or will once the discs have landed.
  std::optional<double> since_;
  std::array<bool, 2> warned_{};
  bool paused_ = false;
  bool veiled_ = false;
  bool loaded_ = false;
};

}  // namespace four::play
