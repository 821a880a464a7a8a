#pragma once

#include <span>
#include <string_view>

namespace four::levels {

/// The bytes of assets/networks/7x6.weights and 8x7.weights, in that order. CMake embeds them.
/// In the browser a file is empty until it has been downloaded.
std::span<const std::string_view> networkFiles();

}  // namespace four::levels
