#pragma once

#include <algorithm>
#include <optional>

#include "core/protocol/score_range.hpp"
#include "core/rules/score.hpp"

namespace four::coach {

using protocol::ScoreRange;

inline ScoreRange atLeast(int score) {
  return {score, kMaxCells};
}

inline ScoreRange below(int score) {
  return {-kMaxCells, score - 1};
}

/// Whether a score in `range` is at least `score`, if that follows.
inline std::optional<bool> reaches(ScoreRange range, int score) {
  return range.low < score && score <= range.high ? std::nullopt
                                                  : std::optional(range.low >= score);
}

/// The least score with which the side to move wins within `turns`.
inline int winIn(const Position& position, int turns) {
  return std::max(1, winScore(position.size(), position.discCount() + (2 * (turns - 1))));
}

/// The least score with which the other side needs `turns` to win, or cannot win at all.
inline int lossIn(const Position& position, int turns) {
  return std::min(0, -winScore(position.size(), position.discCount() + (2 * turns) - 1));
}

/// All the scores with the given outcome.
inline ScoreRange rangeOf(Outcome outcome) {
  if (outcome == Outcome::Draw) {
    return {0, 0};
  }
  const ScoreRange wins{1, kMaxCells};
  return outcome == Outcome::Win ? wins : -wins;
}

}  // namespace four::coach
