#pragma once

#include <cstdint>
#include <optional>

#include "core/rules/score.hpp"
#include "engine/search/solver.hpp"

namespace four::tools::repertoire {

/// A position's result for the side to move, and a column that keeps it.
struct Decision {
  Outcome outcome = Outcome::Loss;
  int column = 0;
};

/// What a player with no repertoire can settle while its opponent waits. It starts from an empty
/// table and searches whichever reflection has the lower key, so its answer depends on the position
/// alone. In a loss, the column is any. Requires an unfinished game.
std::optional<Decision> searchLive(search::Solver& solver, const Position& position,
                                   search::Budget budget);

}  // namespace four::tools::repertoire
