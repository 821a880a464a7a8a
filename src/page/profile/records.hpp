#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/game_record.hpp"
#include "page/profile/seats.hpp"
#include "page/profile/store.hpp"
#include "page/profile/timing.hpp"

namespace four::profile {

inline constexpr std::string_view kResults = "results";
inline constexpr std::string_view kHistory = "history";
/// Holds the score that version 1 kept for two players, who had no results of their own.
inline constexpr std::string_view kScores = "scores";
inline constexpr std::size_t kHistoryLength = 500;

/// A finished game, kept for review.
struct PastGame {
  Id id = 0;
  Seats seats;
  GameRecord record;
  /// Filled in from the fact.
  Time time = 0;
  std::optional<Timing> timing = {};

  bool operator==(const PastGame&) const = default;
};

/// How one game ended for its owner. Unlike its moves, it is kept for ever.
struct GameResult {
  Seat rival;
  /// The owner's colour. Version 1 did not keep it.
  std::optional<Side> side;
  BoardSize board;
  Outcome outcome = Outcome::Draw;
  /// Whether a hint, undo or the threat warning was used.
  bool aided = false;
  /// Filled in from the fact.
  Time time = 0;
  /// Whether a clock decided it.
  bool onTime = false;
};

/// The totals of some results.
struct Tally {
  int wins = 0;
  int losses = 0;
  int draws = 0;
  int streak = 0;
  int bestStreak = 0;
  int unaidedWins = 0;

  [[nodiscard]] int games() const { return wins + losses + draws; }
  bool operator==(const Tally&) const = default;
};

/// Enters a game in the results and the history of each player here. Only its first ending counts.
void recordEnding(Store& store, const PastGame& game, bool aided);
/// Takes an ending back, so that the game can end again.
void retractEnding(Store& store, Id game, const Seats& seats);
/// Whether this game has already ended, here or in another tab.
bool hasEnded(const Profile& profile, Id game, const Seats& seats);

/// Oldest first. result_totals.hpp has what they add up to.
std::vector<GameResult> resultsOf(const Profile& profile, Id owner);
/// The last `count`, oldest first.
std::vector<PastGame> pastGamesOf(const Profile& profile, Id person,
                                  std::size_t count = kHistoryLength);

/// The link that shows a game, with the time spent on each move if it had a clock.
std::string linkToGame(const PastGame& game);
/// The link to a game's review, which says whose it is.
std::string linkToReview(const PastGame& game);

Json writeResult(const GameResult& result);
Json writePastGame(const PastGame& game);
std::optional<GameResult> readResult(const Fact& fact);
std::optional<PastGame> readPastGame(const Fact& fact);

}  // namespace four::profile
