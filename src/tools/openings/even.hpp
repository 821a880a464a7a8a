#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/game_record.hpp"
#include "core/rules/random.hpp"
#include "engine/search/solver.hpp"

namespace four::tools::openings {

/// Finds even openings: proven draws in which both sides have a real choice. docs/options.md has
/// the conditions.
class EvenFinder {
 public:
  /// A question that takes more than `nodes` counts against its position.
  EvenFinder(search::Solver& solver, std::uint64_t nodes, std::uint64_t seed)
      : solver_(&solver), nodes_(nodes), random_(seed) {}

  /// One more with so many discs, unlike those found so far. Nothing if many tries find none.
  std::optional<GameRecord> next(BoardSize board, int discs);

 private:
  GameRecord sample(BoardSize board, int discs);
  [[nodiscard]] bool isNew(const Position& position) const;
  std::optional<bool> reaches(const Position& position, int score);
  /// The columns that are proven to hold a draw, if the side to move has a real choice.
  std::vector<int> choicesIn(const Position& drawn);
  bool isEven(const Position& position);

  search::Solver* solver_;
  std::uint64_t nodes_;
  Random random_;
  std::vector<Position> found_;
};

}  // namespace four::tools::openings
