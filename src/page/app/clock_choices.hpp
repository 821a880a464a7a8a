#pragma once

#include "page/app/calls.hpp"
#include "page/profile/store.hpp"
#include "page/profile/timing.hpp"

namespace four::app {

/// Such as "3 min + 2 s".
Message titleOfClock(const profile::TimeControl& control);

ClockChoices list(const ListClocks& call, const profile::Store& store);

}  // namespace four::app
