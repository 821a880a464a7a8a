#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/levels/repertoire.hpp"
#include "engine/search/solver.hpp"

namespace four::levels {

/// Finds a position's result and a move that keeps it, while the opponent waits. It starts from an
/// empty table and searches whichever reflection has the lower key, so its answer and its cost
/// depend on the position alone, however the budget is sliced.
///
/// A win takes the move that is proved first, and all that can follow lies within that proof. A
/// draw or a loss says nothing of the positions that a mistake would lead to, so the repertoire has
/// to know which move is played: the network's favourite or, if that would lose a draw, the most
/// central that does not.
class LiveSearch {
 public:
  /// About four seconds in a slow browser, and five times what a repertoire leaves to it.
  static constexpr std::uint64_t kMostNodes = 2'500'000;
  /// A repertoire follows its moves in a draw or a loss while there are fewer discs than this.
  static constexpr int kFollowedDiscs = 16;

  /// Requires an unfinished game.
  LiveSearch(search::Solver& solver, const Position& position);

  /// Nothing if the budget runs out first; ask again to go on.
  std::optional<Decision> decide(search::Budget& budget);

 private:
  std::optional<Outcome> findOutcome(search::Budget& budget);
  std::optional<int> findWinningMove(search::Budget& budget);
  std::optional<int> findDrawingMove(search::Budget& budget);

  search::Solver* solver_;
  bool reflected_;
  Position position_;
  /// The network's favourite, and then the rest from the centre outwards.
  std::vector<int> columns_;
  bool hopeful_ = false;
  /// The moves take turns to be proved a win, each round longer than the last.
  std::size_t turns_ = 0;
  search::Budget turn_{1};
};

}  // namespace four::levels
