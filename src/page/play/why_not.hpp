#pragma once

#include <memory>

#include "page/screen/activity.hpp"

namespace four::play {

/// Shows the tempting column of `hint` and what goes wrong there, and then any other column that is
/// chosen. It plays no disc. `hinted` is the game's screen with that hint on it.
std::unique_ptr<screen::Activity> makeWhyNot(screen::Host& host, const screen::Screen& hinted,
                                             const protocol::Hint& hint);

}  // namespace four::play
