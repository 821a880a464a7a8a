#include "page/profile/stars.hpp"

#include <array>
#include <cstddef>

namespace four::profile {

Message describeNextStar(int stars, Level level) {
  constexpr std::array<MessageKey, 5> kTasks{"star.next.draw", "star.next.win", "star.next.unaided",
                                             "star.next.run", "star.all"};
  const int task = stars + (level == Level::Perfect && stars < kMostStars ? 0 : 1);
  return say(kTasks[static_cast<std::size_t>(task)]);
}

}  // namespace four::profile
