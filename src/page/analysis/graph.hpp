#pragma once

#include "core/protocol/game_review.hpp"
#include "page/screen/screen.hpp"

namespace four::analysis {

/// Who was winning before each move, from the grades that have come so far. A mistake is flagged on
/// the position in which it was made, where the review explains it.
screen::Graph drawGraph(const protocol::GameReview& review, int cursor);

}  // namespace four::analysis
