#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/notation/link.hpp"
#include "core/rules/score.hpp"
#include "core/text/result.hpp"

// The rules of a match, at this device or with a distant friend. Their words are late downloads.

namespace four::profile {

/// A match's games so far, from one player's side.
struct MatchScore {
  int wins = 0;
  int losses = 0;
  int draws = 0;

  [[nodiscard]] int games() const { return wins + losses + draws; }
  /// From the other player's side.
  [[nodiscard]] MatchScore reversed() const { return {losses, wins, draws}; }
  void add(Outcome outcome);

  bool operator==(const MatchScore&) const = default;
};

/// How long a match is.
struct MatchLength {
  enum class Kind : std::uint8_t {
    /// 2, 4 or 6 games at most. A draw is half a point each, and the match can be drawn.
    BestOf,
    /// Until someone has this many wins. Draws do not count.
    FirstTo,
  };

  static constexpr int kMostGames = 6;
  static constexpr int kMostWins = 20;

  /// The inverse of `name`.
  static std::optional<MatchLength> parse(std::string_view name);

  /// As settings, saves and letters spell it: "best-of-4" or "first-to-3".
  [[nodiscard]] std::string name() const;
  /// Empty while the match goes on. It ends as soon as the leader cannot be caught.
  [[nodiscard]] std::optional<Outcome> outcomeOf(const MatchScore& score) const;

  bool operator==(const MatchLength&) const = default;

  Kind kind = Kind::BestOf;
  int count = 2;
};

/// A link's `length=4` or `first-to=3`. Empty if it has neither, or `length=1` for a single game.
Result<std::optional<MatchLength>> readMatchLength(const notation::Link& link);

/// "Best of 4" or "First to 3".
Message titleOfMatch(MatchLength length);
/// "Game 2 of 4" or "Game 2, first to 3". Games are numbered from 1.
Message titleOfGame(MatchLength length, int number);
/// One player's points, such as "1½". It is the same in every language.
std::string pointsOf(MatchLength length, const MatchScore& score);
/// The same for a name plate.
Message describePoints(MatchLength length, const MatchScore& score);
/// "Ana: 2½ · Ben: 1½", where `score` is Ana's.
Message describeMatchScore(MatchLength length, const MatchScore& score, const Message& own,
                           const Message& rival);
/// The heading of a match that is over: `own` or `rival` wins it, or it is drawn. If `own` is
/// empty, it is "you".
Message describeMatchResult(Outcome outcome, const Message& own, const Message& rival);

}  // namespace four::profile
