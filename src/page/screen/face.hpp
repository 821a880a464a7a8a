#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "page/border/shape.hpp"

namespace four::screen {

enum class Mood : std::uint8_t { Calm, Thinking, Pleased, Surprised, Happy, Beaten };

constexpr auto choicesOf(Mood /*mood*/) {
  using enum Mood;
  return std::array{Calm, Thinking, Pleased, Surprised, Happy, Beaten};
}

constexpr std::string_view nameOf(Mood mood) {
  constexpr std::array<std::string_view, choicesOf(Mood{}).size()> kNames{
      "calm", "thinking", "pleased", "surprised", "happy", "beaten"};
  return kNames[static_cast<std::size_t>(mood)];
}

/// A level's character, which web/screen/faces.js draws.
struct Face {
  Level level = Level::Rookie;
  Mood mood = Mood::Calm;
  FOUR_MEMBERS(level, mood)
};

}  // namespace four::screen
