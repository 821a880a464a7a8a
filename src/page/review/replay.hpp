#pragma once

#include <memory>

#include "page/screen/activity.hpp"

namespace four::review {

/// Plays a game that someone has shared, a disc at a time, and then offers its review.
std::unique_ptr<screen::Activity> makeReplay(screen::Host& host, const GameRecord& game);

}  // namespace four::review
