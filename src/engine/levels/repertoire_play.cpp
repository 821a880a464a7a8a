#include "engine/levels/repertoire_play.hpp"

#include <algorithm>

#include "engine/levels/tactics.hpp"

namespace four::levels {

RepertoirePlay::RepertoirePlay(search::Solver& solver, const Position& position, Random& random)
    : position_(position),
      reflects_(position.mirrored() == position && random.below(2) == 0),
      decision_(Repertoire::shipped(position.size()).find(position)),
      exact_(solver, position, random) {
  if (sensibleColumns(position).size() == 1) {
    // The exact search then takes no node.
    allowance_ = {1};
  } else if (!decision_) {
    live_.emplace(solver, position);
    allowance_ = {LiveSearch::kMostNodes};
  }
}

std::optional<int> RepertoirePlay::column(std::uint64_t nodes) {
  search::Budget slice{std::min(nodes, allowance_.nodes)};
  allowance_.nodes -= slice.nodes;
  if (!decision_ && live_) {
    decision_ = live_->decide(slice);
    if (!decision_) {
      return std::nullopt;
    }
    const bool isFree =
        decision_->outcome == Outcome::Win || position_.discCount() >= LiveSearch::kFollowedDiscs;
    allowance_ = {isFree ? kNodesForExactScore : 0};
  } else if (const auto best = slice.nodes > 0 ? exact_.column(slice) : std::nullopt) {
    return best;
  }
  if (!decision_ || allowance_.nodes > 0) {
    return std::nullopt;
  }
  return reflects_ ? position_.size().columns - 1 - decision_->column : decision_->column;
}

}  // namespace four::levels
