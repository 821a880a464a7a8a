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
  const std::uint64_t key = request.position.key();
  const int column = request.played.value_or(0);
  std::erase_if(graded_, [&](const Graded& graded) {
    return graded.before == key && graded.column == column;
  });
  if (graded_.size() == kMostGrades) {
    graded_.clear();
  }
  graded_.push_back({key, column, assessment});
}

protocol::GameReview Grades::along(const Position& line) const {
  protocol::GameReview review(line);
  Position position(line.size());
  for (int index = 0; index < line.discCount(); ++index) {
    if (const protocol::Assessment* assessment = find(position, line.move(index))) {
      review.record(index, *assessment);
    }
    position = position.after(line.move(index));
  }
  return review;
}

/// The deepest move without a grade, since each proof makes the one before it quicker.
std::optional<Position> Grades::ungraded(const notation::MoveTree::Node& node,
                                         const Position& position) const {
  for (const notation::MoveTree::Node& next : node.next) {
    if (auto deeper = ungraded(next, position.after(next.column))) {
      return deeper;
    }
    if (find(position, next.column) == nullptr) {
      return position.after(next.column);
    }
  }
  return std::nullopt;
}

std::optional<protocol::AssessRequest> Grades::next(const notation::MoveTree& tree,
                                                    const Position& line) const {
  // Not `GameReview::next`, which goes on to take second looks at a lost game.
  const protocol::GameReview review = along(line);
  for (int index = line.discCount() - 1; index >= tree.start().discCount(); --index) {
    if (review.assessment(index) == nullptr) {
      return review.requestFor(index);
    }
  }
  const auto other = ungraded(tree.root(), tree.start());
  if (!other) {
    return std::nullopt;
  }
  return along(tree.endOfLine(*other)).requestFor(other->discCount() - 1);
}

}  // namespace four::study
