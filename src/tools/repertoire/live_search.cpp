#include "tools/repertoire/live_search.hpp"

#include <algorithm>

namespace four::tools::repertoire {
namespace {

/// A move that is worth `score`, as the position is. The table has most of its proof, so each is
/// tried briefly before any is tried at length.
std::optional<int> moveWorth(search::Solver& solver, const Position& position, int score,
                             search::Budget& budget) {
  for (std::uint64_t nodes = 1; budget.nodes > 0; nodes *= 4) {
    for (const int column : position.legalColumns()) {
      const std::uint64_t granted = std::min(nodes, budget.nodes);
      search::Budget turn{granted};
      if (solver.reaches(position.after(column), 1 - score, turn) == false) {
        return column;
      }
      budget.nodes -= granted - turn.nodes;
    }
  }
  return std::nullopt;
}

std::optional<Decision> decide(search::Solver& solver, const Position& position,
                               search::Budget& budget) {
  for (const int score : {1, 0}) {
    const std::optional<bool> reached = solver.reaches(position, score, budget);
    if (!reached.has_value()) {
      return std::nullopt;
    }
    if (*reached) {
      const auto column = moveWorth(solver, position, score, budget);
      return column ? std::optional(Decision{outcomeOf(score), *column}) : std::nullopt;
    }
  }
  return Decision{Outcome::Loss, position.legalColumns().front()};
}

}  // namespace

std::optional<Decision> searchLive(search::Solver& solver, const Position& position,
                                   search::Budget budget) {
  const Position mirror = position.mirrored();
  const bool reflect = mirror.key() < position.key();
  solver.clear();
  std::optional<Decision> decision = decide(solver, reflect ? mirror : position, budget);
  if (decision && reflect) {
    decision->column = position.size().columns - 1 - decision->column;
  }
  return decision;
}

}  // namespace four::tools::repertoire
