#pragma once

#include <cstdint>
#include <vector>

#include "core/course/puzzle.hpp"

namespace four::tools {

/// The sparse puzzles that open the list, in teaching order.
std::vector<course::Puzzle> makeStarters(std::uint64_t seed);

}  // namespace four::tools
