#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"
#include "rules/random.hpp"
#include "search/solver.hpp"

namespace four {

/// Finds a move with the best exact score: the first such in a shuffled order, so each is as likely
/// as the next, and the choice does not depend on what the solver's table holds.
class PerfectPlay {
 public:
  /// Requires an unfinished game.
  PerfectPlay(Solver& solver, const Position& position, Random& random);

  /// Nothing if the budget runs out first; ask again to go on.
  std::optional<int> column(Budget& budget);

 private:
  Solver* solver_;
  Position position_;
  /// At least one has the best score. They are tried from the back.
  std::vector<int> candidates_;
  std::optional<int> score_;
};

}  // namespace four
