#pragma once

#include <cstdint>
#include <optional>

#include "core/rules/random.hpp"
#include "engine/levels/live_search.hpp"
#include "engine/levels/perfect_play.hpp"

namespace four::levels {

/// Perfect's move on a board that is not solved. It keeps the result, by the repertoire or by a
/// live search, and has the best exact score too where that is quickly found.
class RepertoirePlay {
 public:
  static constexpr std::uint64_t kNodesForExactScore = 100'000;
  /// If it has no move after spending these, it will find none.
  static constexpr std::uint64_t kMostNodes = LiveSearch::kMostNodes + kNodesForExactScore;

  /// Requires an unfinished game.
  RepertoirePlay(search::Solver& solver, const Position& position, Random& random);

  /// Spends at most `nodes`. Nothing until the move is found; ask again to go on.
  std::optional<int> column(std::uint64_t nodes);

 private:
  Position position_;
  /// Whether it takes the other side of a symmetrical board.
  bool reflects_;
  std::optional<Decision> decision_;
  std::optional<LiveSearch> live_;
  PerfectPlay exact_;
  /// For the live search, and then for the exact one.
  search::Budget allowance_;
};

}  // namespace four::levels
