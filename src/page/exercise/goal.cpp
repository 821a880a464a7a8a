#include "page/exercise/goal.hpp"

namespace four::exercise {
namespace {

using protocol::Assessment;
using protocol::Grade;

Judgement judgeBest(const Assessment& grade) {
  if (grade.grade == Grade::Best) {
    return Judgement::Right;
  }
  const bool open = grade.grade == Grade::Unknown || (grade.grade == Grade::Good && !grade.score);
  return open ? Judgement::Unproven : Judgement::Wrong;
}

/// A review of a game with no plain mistake is stricter than `grade` is, so a move can be no
/// mistake and yet no better than the one that was played.
bool isNoBetter(int column, int played, const Assessment& grade) {
  const auto tried = grade.value(column).exact();
  const auto before = grade.value(played).exact();
  return column == played || (tried && before && *tried <= *before);
}

Judgement judgeBetter(const Task& task, int column, const Assessment& grade) {
  if (task.mistake && column == task.mistake->best) {
    return Judgement::Right;
  }
  if (grade.mistake) {
    return Judgement::Wrong;
  }
  if (task.mistake && isNoBetter(column, task.mistake->played, grade)) {
    return Judgement::NoBetter;
  }
  const bool anotherIsSurer =
      grade.grade == Grade::Unknown && grade.outcome && column != grade.best;
  return anotherIsSurer ? Judgement::Unproven : Judgement::Right;
}

}  // namespace

protocol::AssessRequest requestFor(const Task& task, int column) {
  // The mistake's own score is needed too, but on a hard board the player would have to wait.
  const bool everyColumn = task.mistake && task.known.empty() && boardOf(task.start.board()).solved;
  return {.game = task.start, .played = column, .everyColumn = everyColumn, .known = task.known};
}

Judgement judge(const Task& task, int column, const Assessment& grade) {
  return task.goal == Goal::BestMove ? judgeBest(grade) : judgeBetter(task, column, grade);
}

}  // namespace four::exercise
