#pragma once

#include <optional>
#include <vector>

#include "core/protocol/game_review.hpp"
#include "page/review/calls.hpp"

namespace four::review {

/// The mistakes and the finest move, `player`'s or else everyone's, as web/review/index.js lists
/// them.
std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player);

}  // namespace four::review
