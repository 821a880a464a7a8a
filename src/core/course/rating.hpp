#pragma once

#include <span>

#include "core/course/puzzle.hpp"
#include "core/rules/level.hpp"

namespace four::course {

/// A strength, by Mark Glickman's Glicko-2. A lead of 400 points is worth ten wins to one.
struct Rating {
  double value = 400;
  /// The true strength is very likely within twice this.
  double deviation = 350;
  /// How much the strength is expected to drift from one rating period to the next.
  double volatility = 0.09;
  /// How many games or puzzles were not won.
  int setbacks = 0;

  /// Whether it rests on too few results to be trusted.
  [[nodiscard]] bool isProvisional() const { return deviation > 150; }
};

/// One game, or one first try at a puzzle.
struct Encounter {
  double rival = 0;
  /// 1 for a win, a half for a draw and 0 for a loss.
  double score = 0;
  /// A level plays better on some days, and a puzzle's grade is only a guide.
  double rivalDeviation = 60;
};

/// The rating after one rating period, which must hold at least one encounter.
Rating rate(const Rating& before, std::span<const Encounter> period);

/// The rating after one more game or puzzle. Everyone starts at the bottom, so until the second
/// setback a win lifts the rating well clear of what was beaten, and leaves it as open to change.
Rating advance(const Rating& before, const Encounter& encounter);

/// The fixed points of the scale. The steps follow the matches between the levels.
int ratingOf(Level level);
/// Its level's rating, a little higher for each turn that has to be foreseen, and lower for a
/// starter.
int ratingOf(const Puzzle& puzzle);

/// The level that would give the closest game on `board`.
Level closestLevel(double rating, BoardSize board);
/// The closest level on 7x6, but at most one above the `last` one played, and that only if it was
/// `beaten`.
Level levelToSuggest(double rating, Level last, bool beaten);

}  // namespace four::course
