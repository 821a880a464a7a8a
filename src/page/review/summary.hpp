#pragma once

#include <optional>

#include "core/protocol/game_review.hpp"
#include "page/review/calls.hpp"
#include "page/screen/screen.hpp"

namespace four::review {

// A game as a whole, from the grades that have come so far.

/// A mistake is flagged on the position in which it was made, where the review explains it.
screen::Graph drawGraph(const protocol::GameReview& review, int cursor);

/// The mistakes and the finest move, `player`'s or else everyone's, as web/review/index.js lists
/// them.
std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player);

}  // namespace four::review
