#pragma once

#include <optional>
#include <vector>

#include "core/protocol/messages.hpp"

namespace four::protocol {

/// The grades of a game's moves, and the order in which to ask for them. The page and the command
/// line share it, so that they agree. Moves are counted from 0.
class GameReview {
 public:
  explicit GameReview(const GameRecord& game);

  [[nodiscard]] const GameRecord& game() const { return game_; }
  /// Null until it has come.
  [[nodiscard]] const Assessment* assessment(int index) const;
  [[nodiscard]] int gradedCount() const;
  /// Those found so far: one side's, or else everyone's.
  [[nodiscard]] std::vector<int> mistakes(std::optional<Side> side = std::nullopt) const;

  /// The last move that has no grade yet: each proof makes the one before it quicker. Then, if the
  /// loser only slid downhill, a strict look at the steepest step, so that there is one to retry.
  /// Given `only`, the other side's moves are passed over.
  [[nodiscard]] std::optional<AssessRequest> next(std::optional<Side> only = std::nullopt) const;
  /// The request that grades move `index`.
  [[nodiscard]] AssessRequest requestFor(int index) const;
  void record(int index, const Assessment& assessment);
  /// The request that gave move `index` its present grade.
  [[nodiscard]] AssessRequest gradedBy(int index) const;
  /// Replaces a grade with one that rests on more proof. Unlike `record`, it is no strict look.
  void revise(int index, const Assessment& assessment);

 private:
  [[nodiscard]] std::optional<int> steepestStep(Side side) const;

  GameRecord game_;
  std::vector<std::optional<Assessment>> assessments_;
  std::vector<int> strictlyGraded_;
};

}  // namespace four::protocol
