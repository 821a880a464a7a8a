#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace four::screen {

/// What the shell fetches after the first screen, each as `Shell.provide` says.
enum class Download : std::uint8_t {
  /// All the code and words that the first game does not need.
  Extras,
  /// The lessons and puzzles.
  Course,
};

constexpr auto choicesOf(Download /*download*/) {
  return std::array{Download::Extras, Download::Course};
}

constexpr std::string_view nameOf(Download download) {
  return download == Download::Extras ? "extras" : "course";
}

}  // namespace four::screen
