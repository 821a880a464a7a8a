#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/protocol/messages.hpp"

namespace four::exercise {

/// What makes a move right.
enum class Goal : std::uint8_t {
  /// It is proven to score as much as any other.
  BestMove,
  /// It is no mistake, and it beats the mistake that was made here, if there was one. Where
  /// nothing can be proved of the position it has the benefit of the doubt. A move that the coach
  /// itself recommends is always right.
  BetterMove,
};

/// A position that is not over, and what to find in it.
struct Task {
  /// The columns of a mistake, and of the move that its review recommended.
  struct Mistake {
    int played = 0;
    int best = 0;
  };

  GameRecord start;
  Goal goal = Goal::BestMove;
  std::optional<Mistake> mistake = {};
  /// What that review proved of each column, if it is still at hand.
  std::vector<protocol::ScoreRange> known = {};
  /// Columns that are known to be right, and so are not graded.
  std::vector<int> answers = {};
};

enum class Judgement : std::uint8_t {
  Right,
  /// Another move is proven to meet the goal, and this one to miss it.
  Wrong,
  /// It is the task's mistake again, or scores no more.
  NoBetter,
  /// It may be right, but that could not be proved.
  Unproven,
};

/// What the worker is asked about a try at `task`.
protocol::AssessRequest requestFor(const Task& task, int column);
/// `grade` is its answer.
Judgement judge(const Task& task, int column, const protocol::Assessment& grade);

}  // namespace four::exercise
