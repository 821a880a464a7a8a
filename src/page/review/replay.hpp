#pragma once

#include <memory>
#include <optional>

#include "page/profile/timing.hpp"
#include "page/screen/activity.hpp"

namespace four::review {

/// Plays a game that someone has shared, a disc at a time, and then offers its review. `level` is
/// the one that `player` faced, if any.
std::unique_ptr<screen::Activity> makeReplay(screen::Host& host, const GameRecord& game,
                                             const profile::MoveTimes& times,
                                             std::optional<Level> level, Side player);

}  // namespace four::review
