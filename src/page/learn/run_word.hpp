#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace four::learn {

inline constexpr int kMaxRunWord = 40;

/// A run's word in the one spelling that seeds it: small letters, and no spaces before it. Nothing
/// if it is too long, or is not text. Shared links rely on this never changing.
std::optional<std::string> runWord(std::string_view typed);

}  // namespace four::learn
