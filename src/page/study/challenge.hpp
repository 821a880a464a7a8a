#pragma once

#include <memory>
#include <string>

#include "page/screen/activity.hpp"

namespace four::study {

/// A position that was sent as a puzzle: find the best move, which the solver judges. Nothing is
/// recorded. Requires that the game is not over.
std::unique_ptr<screen::Activity> makeChallenge(screen::Host& host, const GameRecord& game);

/// The part after `#` of a link to one.
std::string challengeLink(const GameRecord& game);

}  // namespace four::study
