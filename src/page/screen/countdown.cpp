#include "page/screen/countdown.hpp"

namespace four::screen {

std::string clockDigits(std::int64_t seconds) {
  const auto sixtieths = [](std::int64_t count) {
    return (count % 60 < 10 ? ":0" : ":") + std::to_string(count % 60);
  };
  const std::int64_t minutes = seconds / 60;
  return (minutes < 60 ? std::to_string(minutes)
                       : std::to_string(minutes / 60) + sixtieths(minutes)) +
         sixtieths(seconds);
}

Countdown countdownOf(std::int64_t leftMs, std::int64_t lowMs) {
  return {clockDigits(secondsIn(leftMs)), leftMs <= lowMs,
          static_cast<int>((leftMs + 999) % 1000) + 1};
}

}  // namespace four::screen
