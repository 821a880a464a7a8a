#pragma once

#include <string>
#include <string_view>

#include "page/profile/profile.hpp"

namespace four::profile {

/// Whether a fact means anything on another device.
bool travels(std::string_view kind, const Fact& fact);

/// All that the people here have, and the device's settings. Nothing that was deleted is in it.
std::string exportAll(const Profile& profile);

}  // namespace four::profile
