#pragma once

#include <cstdlib>
#include <string_view>

namespace four::test {

/// How much a test does: `large` under FOUR_SCALE=long, which `scripts/test long` sets.
template <typename T>
T scaled(T usual, T large) {
  const char* scale = std::getenv("FOUR_SCALE");
  return scale != nullptr && std::string_view(scale) == "long" ? large : usual;
}

}  // namespace four::test
