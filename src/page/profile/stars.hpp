#pragma once

#include <span>

#include "page/profile/records.hpp"

namespace four::profile {

inline constexpr int kMostStars = 3;

/// The stars that these results, oldest first, have earned against a level on any board: a win, an
/// unaided win, and three of those running. Against Perfect they are a draw, a win and an unaided
/// win.
int starsOf(std::span<const GameResult> results, Level level);

/// "Next star: …", or that there are no more to earn.
Message describeNextStar(int stars, Level level);

}  // namespace four::profile
