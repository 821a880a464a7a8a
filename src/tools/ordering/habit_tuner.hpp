#pragma once

#include <cstdint>

#include "engine/search/weights.hpp"

namespace four::tools::ordering {

/// Adjusts the habits to make whole searches smaller. Only a whole search shows how well they
/// steer branches together, so each trial runs one twice, with the habits nudged opposite ways
/// (simultaneous perturbation), and moves towards the better.
void tuneHabits(BoardSize size, search::Weights& weights, int trials, std::uint64_t seed);

}  // namespace four::tools::ordering
