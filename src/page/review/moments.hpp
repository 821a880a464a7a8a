#pragma once

#include <optional>
#include <vector>

#include "core/protocol/game_review.hpp"
#include "page/review/calls.hpp"

namespace four::review {

/// The key moves, as web/review/index.js lists them. `player` is the side to call "you".
std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player);

}  // namespace four::review
