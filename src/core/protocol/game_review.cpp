#include "core/protocol/game_review.hpp"

#include <algorithm>
#include <cstddef>

namespace four::protocol {
namespace {

/// Once this many positions in a row are too hard to prove, the earlier ones will be too.
constexpr int kUnprovenRun = 2;
/// A strict look proves nothing only on a board that is not solved, where each takes seconds.
constexpr std::size_t kMostStrictLooks = 3;

}  // namespace

GameReview::GameReview(const GameRecord& game)
    : game_(game), assessments_(static_cast<std::size_t>(game.moveCount())) {}

const Assessment* GameReview::assessment(int index) const {
  const auto& entry = assessments_[static_cast<std::size_t>(index)];
  return entry ? &*entry : nullptr;
}

int GameReview::gradedCount() const {
  return static_cast<int>(
      std::ranges::count_if(assessments_, [](const auto& entry) { return entry.has_value(); }));
}

std::vector<int> GameReview::mistakes(std::optional<Side> side) const {
  std::vector<int> indices;
  for (int index = 0; index < game_.moveCount(); ++index) {
    const Assessment* graded = assessment(index);
    if (graded != nullptr && graded->mistake && (!side || side == Position::sideOfMove(index))) {
      indices.push_back(index);
    }
  }
  return indices;
}

std::optional<AssessRequest> GameReview::next(std::optional<Side> only) const {
  for (int index = game_.moveCount() - 1; index >= game_.start(); --index) {
    if (assessment(index) == nullptr && (!only || only == Position::sideOfMove(index))) {
      return requestFor(index);
    }
  }
  const auto side = game_.loser();
  if (!side || (only && only != side) || !mistakes(side).empty() ||
      strictlyGraded_.size() == kMostStrictLooks) {
    return std::nullopt;
  }
  const auto index = steepestStep(*side);
  if (!index) {
    return std::nullopt;
  }
  AssessRequest request = requestFor(*index);
  request.strict = true;
  return request;
}

std::optional<int> GameReview::steepestStep(Side side) const {
  std::optional<int> steepest;
  int most = 0;
  const int first = game_.start() + (Position::sideOfMove(game_.start()) == side ? 0 : 1);
  for (int index = first; index < game_.moveCount(); index += 2) {
    const Assessment& graded = *assessment(index);
    // An unproven position counts as level, and an unproven move as costing nothing.
    const int before = graded.score.value_or(0);
    const int after = graded.scores[static_cast<std::size_t>(game_.move(index))].value_or(before);
    // Whoever resigned may not have been losing at all.
    const bool losing = after < 0 || (game_.position().isOver() && after == 0);
    if (graded.grade != Grade::Best && losing && before - after >= most &&
        std::ranges::count(strictlyGraded_, index) == 0) {
      steepest = index;
      most = before - after;
    }
  }
  return steepest;
}

AssessRequest GameReview::requestFor(int index) const {
  int run = 0;
  for (int later = index + 1; later < game_.moveCount() && run < kUnprovenRun; ++later) {
    const Assessment* graded = assessment(later);
    run = graded != nullptr && !graded->outcome ? run + 1 : 0;
  }
  return {.game = game_.prefix(index),
          .played = game_.move(index),
          .everyColumn = false,
          .tacticsOnly = run == kUnprovenRun};
}

void GameReview::record(int index, const Assessment& assessment) {
  if (index < game_.start()) {
    return;  // Nobody chose the given discs.
  }
  auto& entry = assessments_[static_cast<std::size_t>(index)];
  if (entry) {
    strictlyGraded_.push_back(index);
  }
  entry = assessment;
}

AssessRequest GameReview::gradedBy(int index) const {
  AssessRequest request = requestFor(index);
  request.strict = std::ranges::count(strictlyGraded_, index) != 0;
  return request;
}

void GameReview::revise(int index, const Assessment& assessment) {
  assessments_[static_cast<std::size_t>(index)] = assessment;
}

}  // namespace four::protocol
