#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/notation/link.hpp"
#include "core/rules/level.hpp"

namespace four::play {

/// `#play=club&side=red&board=8x7`. What the link leaves out is up to the player's settings.
struct PlayLink {
  /// As the setting "opponent" spells it.
  std::string opponent;
  std::optional<Side> side;
  std::optional<BoardSize> board;
  /// Other settings, by name and value, and the even opening that it names. See `Referee`.
  std::vector<std::pair<std::string_view, std::string>> choices = {};
  std::optional<GameRecord> opening = {};
};

/// A level that does not play on the `chosenBoard` is given the standard one.
Result<PlayLink> readPlayLink(const notation::Link& link, BoardSize chosenBoard);
/// Whether it has keys that only the referee can read.
bool namesTerms(const notation::Link& link);

}  // namespace four::play
