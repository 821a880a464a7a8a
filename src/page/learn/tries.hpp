#pragma once

#include <map>
#include <string>

#include "core/course/repetition.hpp"
#include "page/profile/store.hpp"

namespace four::learn {

/// The present player's tries at all that comes back until it is known, by each thing's key.
std::map<std::string, course::Tries> triesOf(const profile::Store& store);

/// Only the first try of a day counts.
void noteTry(profile::Store& store, const std::string& key, int day, bool right);

}  // namespace four::learn
