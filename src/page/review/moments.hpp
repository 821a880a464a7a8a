#pragma once

#include <optional>
#include <vector>

#include "core/protocol/game_review.hpp"
#include "page/review/calls.hpp"

namespace four::review {

/// The heading of the card on move `index`, counted from 0. `player` is the side to call "you".
Message headingOf(const protocol::GameReview& review, int index, std::optional<Side> player);

/// The key moves, once every move has its grade.
std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player);

}  // namespace four::review
