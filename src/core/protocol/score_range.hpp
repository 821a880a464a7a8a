#pragma once

#include <algorithm>
#include <optional>

#include "core/rules/score.hpp"

namespace four::protocol {

/// What has been proven of a score: it lies from `low` to `high`, both included.
struct ScoreRange {
  int low = -kMaxCells;
  int high = kMaxCells;

  [[nodiscard]] std::optional<int> exact() const {
    return low == high ? std::optional(low) : std::nullopt;
  }
  [[nodiscard]] std::optional<Outcome> outcome() const {
    return outcomeOf(low) == outcomeOf(high) ? std::optional(outcomeOf(low)) : std::nullopt;
  }
  /// The same knowledge from the other side's point of view.
  ScoreRange operator-() const { return {-high, -low}; }
  /// What the two prove together. Of two that contradict each other, the first stands.
  ScoreRange operator&(ScoreRange other) const {
    const ScoreRange both{std::max(low, other.low), std::min(high, other.high)};
    return both.low <= both.high ? both : *this;
  }
  bool operator==(const ScoreRange&) const = default;
};

/// What is proven of the better of two moves.
inline ScoreRange bestOf(ScoreRange first, ScoreRange second) {
  return {std::max(first.low, second.low), std::max(first.high, second.high)};
}

}  // namespace four::protocol
