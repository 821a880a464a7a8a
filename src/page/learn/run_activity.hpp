#pragma once

#include <memory>

#include "page/learn/runs.hpp"
#include "page/screen/activity.hpp"

namespace four::learn {

/// `toBeat` is a friend's score, or 0. The host and the runs must outlive it.
std::unique_ptr<screen::Activity> makeRun(screen::Host& host, Runs& runs, const Race& race,
                                          int toBeat);

}  // namespace four::learn
