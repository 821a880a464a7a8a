#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/notation/move_tree.hpp"
#include "core/protocol/game_review.hpp"

namespace four::study {

/// The grades of a study's moves.
class Grades {
 public:
  /// Null until it has come.
  [[nodiscard]] const protocol::Assessment* find(const Position& before, int column) const;
  /// Replaces any earlier grade of the move.
  void record(const protocol::AssessRequest& request, const protocol::Assessment& assessment);

  /// The grades that have come for one line.
  [[nodiscard]] protocol::GameReview along(const GameRecord& line) const;
  /// The next move to grade: of `line` first, and then of the rest of the tree.
  [[nodiscard]] std::optional<protocol::AssessRequest> next(const notation::MoveTree& tree,
                                                            const GameRecord& line) const;

 private:
  struct Graded {
    std::uint64_t before = 0;
    int column = 0;
    protocol::Assessment assessment;
  };

  [[nodiscard]] std::optional<GameRecord> ungraded(const notation::MoveTree::Node& node,
                                                   const GameRecord& game) const;

  std::vector<Graded> graded_;
};

}  // namespace four::study
