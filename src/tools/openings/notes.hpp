#pragma once

#include "core/course/opening.hpp"
#include "engine/coach/service.hpp"
#include "engine/search/solver.hpp"

namespace four::tools::openings {

// Each `game` ends with a move of the player's.

/// The most telling thing that is true of that move.
course::Note reasonFor(const GameRecord& game, search::Solver& solver);

/// What to aim for from there: where it can be, the line that decides the coach's plan. `outcome`
/// is the player's.
course::Note planFor(const GameRecord& game, Outcome outcome, coach::Service& coach);

}  // namespace four::tools::openings
