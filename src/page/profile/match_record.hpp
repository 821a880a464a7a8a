#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "page/profile/game.hpp"
#include "page/profile/match.hpp"

// Matches at this device. Their games have consecutive ids, so a score is read from the results.

namespace four::profile {

/// The length of each match whose first game has ended, under that game's id.
inline constexpr std::string_view kLengths = "lengths";
/// The games whose loser resigned the whole match.
inline constexpr std::string_view kForfeits = "forfeits";

/// How a match stands for one of its players.
struct MatchState {
  MatchLength length;
  MatchScore score = {};
  /// Empty while it goes on.
  std::optional<Outcome> outcome = {};
  bool resigned = false;
};

MatchState stateOfMatch(const Profile& profile, Id person, Id match, MatchLength length);

/// Notes what the ending of `game` means for its match, if it has one, beside its result.
void recordMatchGame(Store& store, const Game& game, bool resignsMatch);

/// A person's finished matches against one rival, each counted as a game would be.
struct MatchTally {
  Seat rival;
  MatchScore matches = {};
};

/// A person's matches, which they are made from together with the profile.
class MatchTotals final : public Total {
 public:
  static constexpr std::string_view kKind = kLengths;

  MatchTotals(const Profile& profile, Id person);

  void add(const Fact& fact) override;
  [[nodiscard]] bool isStale() const override { return basis_ != basis(); }
  /// In the order in which they first played one.
  [[nodiscard]] std::vector<MatchTally> tallies() const;

 private:
  /// Grows with every change that could alter a finished match. A new result cannot.
  [[nodiscard]] int basis() const;
  /// Returns whether the match has an outcome.
  bool enter(const Fact& length, std::vector<MatchTally>& tallies) const;

  const Profile* profile_;
  Id person_;
  int basis_;
  std::vector<MatchTally> finished_;
  std::vector<const Fact*> unfinished_;
};

}  // namespace four::profile
