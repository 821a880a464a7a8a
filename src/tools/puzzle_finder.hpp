#pragma once

#include <cstdint>
#include <optional>

#include "core/course/puzzle.hpp"
#include "engine/levels/engine.hpp"
#include "engine/search/solver.hpp"

namespace four::tools {

/// Turns positions into puzzles: proves them, tags them and grades them.
class PuzzleFinder {
 public:
  /// Both must outlive the finder.
  PuzzleFinder(search::Solver& solver, levels::Engine& engine)
      : solver_(&solver), engine_(&engine) {}

  /// The puzzle's turns, 0 for a hold, if a quick look says that the position may make one.
  std::optional<int> turnsOf(const Position& position);
  /// The puzzle that a position makes, without its level. Nothing if it is too obvious, has too
  /// many answers, or would keep a player waiting for its scores.
  std::optional<course::Puzzle> puzzleAt(const GameRecord& game);
  /// The weakest level that meets the goal, against the best defence, in three tries out of four.
  Level grade(const course::Puzzle& puzzle);

 private:
  bool winsWithin(const Position& position, int turns);
  bool keepsWin(const Position& position, int column, int turns);
  int bestDefence(const Position& position, int turnsLeft);
  GameRecord mainLine(const course::Puzzle& puzzle);
  bool solves(Level level, const course::Puzzle& puzzle, std::uint64_t seed);

  search::Solver* solver_;
  levels::Engine* engine_;
};

}  // namespace four::tools
