#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "page/border/call.hpp"
#include "page/screen/countdown.hpp"

// What web/clocks reports, and is shown.

namespace four::play {

struct ClockFaces {
  /// In the order of the plates.
  std::vector<screen::Countdown> times;
  /// When to read them again, if one is running.
  std::optional<int> nextMs = {};
  FOUR_MEMBERS(times, nextMs)
};

struct ClockReading {
  ClockFaces faces;
  /// Whether there is more to present than the digits.
  bool news = false;
  FOUR_MEMBERS(faces, news)
};

struct ReadClocks {
  FOUR_CALL("clocks.read", ClockReading)
};

/// The tab is hidden, or is closing.
struct HideGame {
  FOUR_CALL("clocks.hide", void)
};

/// A dialog has opened over the game, or the last has closed.
struct VeilGame {
  bool veiled = false;
  FOUR_CALL("clocks.veil", void, veiled)
};

using ClockCalls = border::List<ReadClocks, HideGame, VeilGame>;

struct ClockPanel {
  ClockFaces faces;
  bool veiled = false;
  /// The words that lie over the board, if it is covered.
  Message cover;
  FOUR_PACKET("clocks", faces, veiled, cover)
};

using ClockPanels = border::List<ClockPanel>;

enum class Alarm : std::uint8_t { Warning, End };

constexpr auto choicesOf(Alarm /*alarm*/) {
  return std::array{Alarm::Warning, Alarm::End};
}

constexpr std::string_view nameOf(Alarm alarm) {
  return alarm == Alarm::Warning ? "warning" : "end";
}

struct SoundAlarm {
  Alarm alarm = Alarm::Warning;
  FOUR_PACKET("clocks.alarm", alarm)
};

using ClockSignals = border::List<SoundAlarm>;

}  // namespace four::play
