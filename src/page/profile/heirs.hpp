#pragma once

#include <map>
#include <string_view>

#include "page/profile/fact.hpp"

namespace four::profile {

/// For each of some people, the id that they are to have instead.
using Heirs = std::map<Id, Id>;

/// The same fact with each of those people replaced: as its owner, in a seat or in a setting.
Fact handOver(std::string_view kind, Fact fact, const Heirs& heirs);

}  // namespace four::profile
