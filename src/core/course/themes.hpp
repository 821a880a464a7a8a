#pragma once

#include <vector>

#include "core/course/puzzle.hpp"

namespace four::course {

/// In how many columns `side` could make four with its next disc.
int playableThreats(const Position& position, Side side);

/// The themes of a win from `start`, most telling first. `end` is where best play finishes after
/// the first of `solutions`.
std::vector<Theme> themesOfWin(const Position& start, const std::vector<int>& solutions,
                               const GameRecord& end);

}  // namespace four::course
