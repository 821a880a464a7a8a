#pragma once

#include <optional>
#include <string>

#include "page/border/call.hpp"
#include "page/screen/countdown.hpp"

// What web/learn/run.js reports, and is shown.

namespace four::learn {

/// Follows `LoadCourse`. Answered with whether the file is sound.
struct LoadRunPool {
  std::string pool;
  FOUR_CALL("runs.load", bool, pool)
};

/// The run's screen has been left.
struct PauseRun {
  FOUR_CALL("runs.pause", void)
};

using RunCalls = border::List<LoadRunPool, PauseRun>;

struct RunTick {
  screen::Countdown time;
  /// Whether there is more to present than the digits.
  bool news = false;
  FOUR_MEMBERS(time, news)
};

struct ReadRunClock {
  FOUR_CALL("runs.clock", RunTick)
};

/// The tab is hidden, or a dialog lies over the board.
struct HideRun {
  FOUR_CALL("runs.hide", void)
};

using RunScreenCalls = border::List<ReadRunClock, HideRun>;

/// What lies over the board while it shows no puzzle. The card says the same to a screen reader.
struct RunCover {
  /// The time to come, or the score. Without one, a disc is shown.
  std::string figure;
  Message caption;
  bool celebrates = false;
  FOUR_MEMBERS(figure, caption, celebrates)
};

struct RunPanel {
  std::optional<screen::Countdown> time = {};
  bool ticking = false;
  /// The player's colour, while a puzzle is on show.
  std::optional<Side> side = {};
  int score = 0;
  int misses = 0;
  int mostMisses = 0;
  std::optional<RunCover> cover = {};
  FOUR_PACKET("run", time, ticking, side, score, misses, mostMisses, cover)
};

using RunPanels = border::List<RunPanel>;

struct RunResult {
  std::string link;
  Message text;
  FOUR_PACKET("runs.share", link, text)
};

using RunSignals = border::List<RunResult>;

}  // namespace four::learn
