#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace four::inline rules {

/// The computer opponents, weakest first.
enum class Level : std::uint8_t { Rookie, Casual, Club, Strong, Master, Perfect };

inline constexpr std::array kLevels{Level::Rookie, Level::Casual, Level::Club,
                                    Level::Strong, Level::Master, Level::Perfect};

/// As flags, links, saves and catalogue keys spell it.
constexpr std::string_view nameOf(Level level) {
  constexpr std::array<std::string_view, kLevels.size()> kNames{"rookie", "casual", "club",
                                                                "strong", "master", "perfect"};
  return kNames[static_cast<std::size_t>(level)];
}

constexpr std::optional<Level> parseLevel(std::string_view name) {
  for (const Level level : kLevels) {
    if (nameOf(level) == name) {
      return level;
    }
  }
  return std::nullopt;
}

}  // namespace four::inline rules
