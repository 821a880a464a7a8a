#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace four::friends {

/// All that follows the first `friend=` of a message. The link itself says where it ends.
std::optional<std::string> findPastedLink(std::string_view message);

}  // namespace four::friends
