#include "core/course/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace four::course {
namespace {

/// Rating points in one unit of the scale that the method works in.
constexpr double kScale = 400 / std::numbers::ln10;
/// Glickman's tau, which limits how fast the volatility changes.
constexpr double kTau = 0.5;
/// The method has no lowest rating, but nobody should be shown a negative one.
constexpr double kFloor = 100;

double square(double value) {
  return value * value;
}

/// The most likely volatility, given how far the results were from those expected. `spread` is the
/// variance of that surprise if the strength had not drifted.
double volatilityAfter(double volatility, double surprise, double spread) {
  const double start = std::log(square(volatility));
  const auto slope = [&](double logVariance) {
    const double drift = std::exp(logVariance);
    return drift * (square(surprise) - spread - drift) / (2 * square(spread + drift)) -
           (logVariance - start) / square(kTau);
  };
  // Halving needs more steps than Glickman's search, but is shorter and always ends.
  double low = start - kTau;
  double high = start + kTau;
  for (int step = 0; step < 20; ++step) {
    const double middle = (low + high) / 2;
    (slope(middle) > 0 ? low : high) = middle;
  }
  return std::exp((low + high) / 4);
}

}  // namespace

Rating rate(const Rating& before, std::span<const Encounter> period) {
  double information = 0;
  double gain = 0;
  for (const Encounter& encounter : period) {
    const double weight =
        1 / std::sqrt(1 + 3 * square(encounter.rivalDeviation / kScale / std::numbers::pi));
    const double odds = std::exp(weight * (before.value - encounter.rival) / kScale);
    information += square(weight) * odds / square(1 + odds);
    gain += weight * (encounter.score - odds / (1 + odds));
  }
  const double doubt = square(before.deviation / kScale);
  const double volatility =
      volatilityAfter(before.volatility, gain / information, doubt + 1 / information);
  const double variance = 1 / (1 / (doubt + square(volatility)) + information);
  return {std::max(kFloor, before.value + kScale * variance * gain), kScale * std::sqrt(variance),
          volatility, before.setbacks};
}

Rating advance(const Rating& before, const Encounter& encounter) {
  // Enough to make the next level up the closest.
  constexpr double kLeap = 300;
  constexpr int kSetbacksToSettle = 2;
  const bool won = encounter.score >= 1;
  Rating after = before;
  if (won && before.setbacks < kSetbacksToSettle) {
    after.value = std::max(before.value, encounter.rival + kLeap);
  } else {
    after = rate(before, std::array{encounter});
    after.setbacks += won ? 0 : 1;
  }
  return after;
}

int ratingOf(Level level) {
  constexpr std::array<int, kLevels.size()> kRatings{400, 800, 1150, 1550, 1950, 2350};
  return kRatings[static_cast<std::size_t>(level)];
}

int ratingOf(const Puzzle& puzzle) {
  constexpr int kPointsForATurn = 60;
  constexpr int kPointsForClutter = 100;
  return ratingOf(puzzle.level) + kPointsForATurn * (puzzle.depth() - kDepthOfAHold) -
         (puzzle.starter ? kPointsForClutter : 0);
}

Level closestLevel(double rating, BoardSize board) {
  Level closest = Level::Rookie;
  for (const Level level : kLevels) {
    if (playsOn(level, board) &&
        std::abs(ratingOf(level) - rating) < std::abs(ratingOf(closest) - rating)) {
      closest = level;
    }
  }
  return closest;
}

Level levelToSuggest(double rating, Level last, bool beaten) {
  const auto closest = static_cast<std::size_t>(closestLevel(rating, kStandardBoard));
  return kLevels[std::min(closest, static_cast<std::size_t>(last) + (beaten ? 1 : 0))];
}

}  // namespace four::course
