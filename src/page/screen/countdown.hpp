#pragma once

#include <cstdint>
#include <string>

#include "page/border/shape.hpp"

namespace four::screen {

/// A clock's face, which web/screen/countdown.js keeps up without the screen being presented again.
struct Countdown {
  /// Such as "2:59".
  std::string digits;
  bool low = false;
  /// Until the digits change.
  int lastsMs = 0;
  FOUR_MEMBERS(digits, low, lastsMs)
};

/// Rounded up, so that a clock shows 0 only when it has run out.
constexpr std::int64_t secondsIn(std::int64_t ms) {
  return (ms + 999) / 1000;
}

/// "0:07", "12:00" or "1:30:00".
std::string clockDigits(std::int64_t seconds);

Countdown countdownOf(std::int64_t leftMs, std::int64_t lowMs);

}  // namespace four::screen
