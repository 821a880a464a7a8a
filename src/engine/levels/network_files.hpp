#pragma once

#include <span>
#include <string_view>

namespace four::levels {

/// The bytes of each board's `network`, in the order of `kBoardTable`. CMake embeds them.
/// In the browser a file is empty until it has been downloaded.
std::span<const std::string_view> networkFiles();

}  // namespace four::levels
