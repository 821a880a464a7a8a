#pragma once

#include "page/profile/profile.hpp"

namespace four::profile {

/// Turns facts of version 2 into those of version 3, but for the ids 0 and 1, which only the reader
/// can replace. Each fact is turned alone, so it makes no difference how they were split into
/// files.
void upgradeVersion2(Profile& facts);

}  // namespace four::profile
