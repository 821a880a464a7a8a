#pragma once

#include "core/rules/level.hpp"
#include "core/text/message.hpp"

namespace four::profile {

/// Against each level. `Rivalry` says how they are earned.
inline constexpr int kMostStars = 3;

/// "Next star: …", or that there are no more to earn.
Message describeNextStar(int stars, Level level);

}  // namespace four::profile
