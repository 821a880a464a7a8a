#pragma once

#include <memory>
#include <vector>

#include "page/screen/activity.hpp"

namespace four::screen {

/// Shows the plan that begins with `line` in the position of `base`, to be stepped through or
/// played out. If the line stops short of the end, the worker is asked for best play from there.
/// One that is too short to need a plan is played out at once, under the words of the card of
/// `base`.
std::unique_ptr<Activity> makeWatch(Host& host, const Screen& base, const std::vector<int>& line);

}  // namespace four::screen
