#include "page/profile/stars.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace four::profile {

int starsOf(std::span<const GameResult> results, Level level) {
  constexpr int kRun = 3;
  int stars = 0;
  int run = 0;
  for (const GameResult& result : results) {
    if (result.rival.level() != level) {
      continue;
    }
    const bool won = result.outcome == Outcome::Win;
    run = won && !result.aided ? run + 1 : 0;
    const bool perfect = level == Level::Perfect;
    const int earned = (won ? 1 : 0) + (run > 0 ? 1 : 0) +
                       ((perfect ? result.outcome != Outcome::Loss : run >= kRun) ? 1 : 0);
    stars = std::max(stars, earned);
  }
  return stars;
}

Message describeNextStar(int stars, Level level) {
  constexpr std::array<MessageKey, 5> kTasks{"star.next.draw", "star.next.win", "star.next.unaided",
                                             "star.next.run", "star.all"};
  const int task = stars + (level == Level::Perfect && stars < kMostStars ? 0 : 1);
  return say(kTasks[static_cast<std::size_t>(task)]);
}

}  // namespace four::profile
