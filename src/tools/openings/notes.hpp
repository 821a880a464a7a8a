#pragma once

#include "core/course/opening.hpp"
#include "engine/search/solver.hpp"

namespace four::tools::openings {

// Each `game` ends with a move of the player's.

/// The most telling thing that is true of that move.
course::Note reasonFor(const GameRecord& game, search::Solver& solver);

/// What to aim for from there. It speaks of the line that won most often when the levels played the
/// position out.
course::Note planFor(const GameRecord& game, search::Solver& solver);

}  // namespace four::tools::openings
