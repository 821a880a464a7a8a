#include "engine/coach/grading.hpp"

#include <algorithm>

namespace four::coach {
namespace {

using protocol::Grade;
using protocol::kShortTurns;

/// A short loss is a mistake if another move lasts this many turns more.
constexpr int kMuchLonger = 3;
/// So is a loss within this many turns, if another move lasts twice as long.
constexpr int kMiddlingTurns = 6;

/// What some other column must be worth for a move that is worth `played` to be a mistake.
int standardFor(const Position& position, ScoreRange played) {
  if (played.high >= 0) {
    // A slower win is forgiven unless a win in 2 was there. A move that is not known to win at all
    // is held to any short win.
    const int quickWin = winIn(position, played.low > 0 ? 2 : kShortTurns);
    return played.high == 0 ? 1 : std::max(quickWin, played.high + 1);
  }
  const int turns = turnsToWin(position, played.high);
  if (turns == 1) {
    return lossIn(position, 2);
  }
  if (turns <= kShortTurns) {
    return lossIn(position, turns + kMuchLonger);
  }
  return turns <= kMiddlingTurns ? lossIn(position, 2 * turns) : 0;
}

Grade gradeOf(const Comparison& comparison, ScoreRange position) {
  const ScoreRange move = comparison.played.value;
  if (comparison.played.best) {
    return Grade::Best;
  }
  if (move.outcome() == Outcome::Win) {
    return move.high < position.low ? Grade::SlowerWin : Grade::Good;
  }
  if (comparison.mistake) {
    return move.outcome() == Outcome::Loss ? Grade::LosingMove : Grade::MissedWin;
  }
  return position.outcome() == Outcome::Loss ? Grade::Good : Grade::Unknown;
}

}  // namespace

Comparison compare(RootSearch& root, int column, bool strict) {
  Comparison comparison{.best = root.choose(column)};
  const ScoreRange move = root.value(column);
  const int standard = strict ? move.high + 1 : standardFor(root.position(), move);
  // Where the position is too hard to score, it is still easy to show that a move outlasts a loss.
  const bool provable = move.high < 0 && (standard < 0 || strict);
  if (provable || root.value().low >= standard) {
    if (const auto better = root.reaching(standard, comparison.best.column)) {
      comparison.best = *better;
      comparison.mistake = true;
    }
  }
  comparison.played = {column, root.value(column),
                       comparison.best.best && column == comparison.best.column};
  comparison.grade = gradeOf(comparison, root.value());
  return comparison;
}

}  // namespace four::coach
