#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/json/fields.hpp"
#include "page/profile/match.hpp"

namespace four::profile {

/// How a game begins.
enum class OpeningRule : std::uint8_t {
  /// From the empty board.
  Empty,
  /// From a proven draw, which is played once with each colour.
  Even,
  /// After red's first disc, the other player may take red.
  Swap,
};

inline constexpr std::array kOpeningRules{OpeningRule::Empty, OpeningRule::Even, OpeningRule::Swap};

constexpr std::string_view nameOf(OpeningRule rule) {
  constexpr std::array<std::string_view, kOpeningRules.size()> kNames{"empty", "even", "swap"};
  return kNames[static_cast<std::size_t>(rule)];
}

constexpr std::optional<OpeningRule> parseOpeningRule(std::string_view name) {
  for (const OpeningRule rule : kOpeningRules) {
    if (nameOf(rule) == name) {
      return rule;
    }
  }
  return std::nullopt;
}

/// What was agreed before a game. It holds for the games that follow it too.
struct Terms {
  /// From values of the settings of these names. The swap rule, and single games without aids, are
  /// for two people.
  static Terms named(std::string_view length, std::string_view opening, std::string_view aids,
                     bool twoPeople);

  /// Whether it is an ordinary game, which needs no referee.
  [[nodiscard]] bool areUsual() const { return *this == Terms(); }

  bool operator==(const Terms&) const = default;

  /// Empty for single games.
  std::optional<MatchLength> length;
  OpeningRule opening = OpeningRule::Empty;
  /// Whether hints, undo and the threat warning are allowed.
  bool aids = true;
};

/// Where a game stands under its terms.
struct Round {
  /// The answer to the swap rule. A second disc played without one keeps the colours.
  enum class Swap : std::uint8_t { Open, Declined, Taken };

  bool operator==(const Round&) const = default;

  /// How many games of its match, or with its even opening, came before it.
  int index = 0;
  Swap swap = Swap::Open;
  /// Whether its match has begun, and was undecided when the game was last on a board.
  bool matchGoesOn = false;
};

/// The member "terms" of a stored game, which an ordinary one lacks.
void writeTerms(Json& object, const Terms& terms, const Round& round);
/// False if it is there and cannot be read.
bool readTerms(const Json& object, Terms& terms, Round& round);

}  // namespace four::profile
