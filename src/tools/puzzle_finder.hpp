#pragma once

#include <cstdint>
#include <optional>

#include "course/puzzle.hpp"
#include "levels/engine.hpp"
#include "search/solver.hpp"

namespace four {

/// Turns positions into puzzles: proves them, tags them and grades them.
class PuzzleFinder {
 public:
  /// Both must outlive the finder.
  PuzzleFinder(Solver& solver, Engine& engine) : solver_(&solver), engine_(&engine) {}

  /// The puzzle's turns, 0 for a hold, if a quick look says that the position may make one.
  std::optional<int> turnsOf(const Position& position);
  /// The puzzle that a position makes, without its level. Nothing if it is too obvious, has too
  /// many answers, or would keep a player waiting for a verdict.
  std::optional<Puzzle> puzzleAt(const Position& position);
  /// The weakest level that meets the goal, against the best defence, in three tries out of four.
  Level grade(const Puzzle& puzzle);

 private:
  bool winsWithin(const Position& position, int turns);
  bool keepsWin(const Position& position, int column, int turns);
  int bestDefence(const Position& position, int turnsLeft);
  Position mainLine(const Puzzle& puzzle);
  bool solves(Level level, const Puzzle& puzzle, std::uint64_t seed);

  Solver* solver_;
  Engine* engine_;
};

}  // namespace four
