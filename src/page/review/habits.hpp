#pragma once

#include <span>

#include "page/profile/mistakes.hpp"
#include "page/review/calls.hpp"

namespace four::review {

/// How many games say how a person plays now.
inline constexpr int kRecentGames = 20;

/// What the player most often misses, and whether that is improving. `games` are oldest first.
Habit findHabit(std::span<const profile::GradedGame> games);

}  // namespace four::review
