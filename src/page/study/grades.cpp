#include "page/study/grades.hpp"

#include <cstddef>

namespace four::study {
namespace {

/// More than a tree holds, so that a move in it is never forgotten and asked for in a circle.
constexpr std::size_t kMostGrades = std::size_t{2} * notation::kMaxTreeMoves;

}  // namespace

const protocol::Assessment* Grades::find(const Position& before, int column) const {
  const std::uint64_t key = before.key();
  for (const Graded& graded : graded_) {
    if (graded.before == key && graded.column == column) {
      return &graded.assessment;
    }
  }
  return nullptr;
}

void Grades::record(const protocol::AssessRequest& request,
                    const protocol::Assessment& assessment) {
  const std::uint64_t key = request.game.position().key();
  const int column = request.played.value_or(0);
  std::erase_if(graded_, [&](const Graded& graded) {
    return graded.before == key && graded.column == column;
  });
  if (graded_.size() == kMostGrades) {
    graded_.clear();
  }
  graded_.push_back({key, column, assessment});
}

protocol::GameReview Grades::along(const GameRecord& line) const {
  protocol::GameReview review(line);
  Position position(line.board());
  for (int index = 0; index < line.moveCount(); ++index) {
    if (const protocol::Assessment* assessment = find(position, line.move(index))) {
      review.record(index, *assessment);
    }
    position = position.after(line.move(index));
  }
  return review;
}

/// The deepest move without a grade, since each proof makes the one before it quicker.
std::optional<GameRecord> Grades::ungraded(const notation::MoveTree::Node& node,
                                           const GameRecord& game) const {
  for (const notation::MoveTree::Node& next : node.next) {
    if (auto deeper = ungraded(next, game.after(next.column))) {
      return deeper;
    }
    if (find(game.position(), next.column) == nullptr) {
      return game.after(next.column);
    }
  }
  return std::nullopt;
}

std::optional<protocol::AssessRequest> Grades::next(const notation::MoveTree& tree,
                                                    const GameRecord& line) const {
  // Not `GameReview::next`, which goes on to take second looks at a lost game.
  const protocol::GameReview review = along(line);
  for (int index = line.moveCount() - 1; index >= tree.start().moveCount(); --index) {
    if (review.assessment(index) == nullptr) {
      return review.requestFor(index);
    }
  }
  const auto other = ungraded(tree.root(), tree.start());
  if (!other) {
    return std::nullopt;
  }
  return along(tree.endOfLine(*other)).requestFor(other->moveCount() - 1);
}

}  // namespace four::study
