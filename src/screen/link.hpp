#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/result.hpp"

namespace four {

/// `#play=club&side=red&board=8x7`. What the link leaves out is up to the player's settings.
struct PlayLink {
  /// Empty for two players.
  std::optional<Level> level;
  std::optional<Side> side;
  std::optional<BoardSize> board;
};

/// `#moves=4453&board=7x6`
struct MovesLink {
  Position position;
};

/// `#puzzle=ID` or `#puzzle=daily`
struct PuzzleLink {
  std::string id;
};

/// `#lesson=ID`
struct LessonLink {
  std::string id;
};

using Link = std::variant<PlayLink, MovesLink, PuzzleLink, LessonLink>;

/// Reads the part of a link after `#`. Unknown keys beside a known one are ignored.
Result<Link> parseLink(std::string_view fragment);

/// The part after `#` of a link that shows `position`.
std::string linkTo(const Position& position);

}  // namespace four
