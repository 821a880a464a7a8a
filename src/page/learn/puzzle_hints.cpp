#include "page/learn/puzzle_hints.hpp"

#include <algorithm>
#include <cstddef>

#include "core/course/themes.hpp"
#include "core/rules/random.hpp"
#include "core/text/message.hpp"
#include "page/learn/wording.hpp"
#include "page/screen/activity.hpp"

namespace four::learn {
namespace {

bool canWinNow(const Position& position, Side side) {
  return position.winningHoles(side) != 0;
}

bool isStart(const course::Puzzle& puzzle, const Position& position) {
  return position == puzzle.game.position() && !puzzle.solutions.empty();
}

/// What the win that starts with `column` is about. A puzzle's own themes are those of its first
/// solution, and a second solution can win in quite another way.
std::optional<course::Theme> themeOf(const course::Puzzle& puzzle, int column,
                                     const std::vector<int>& line) {
  if (puzzle.goal != course::Goal::Win || column == puzzle.solutions.front()) {
    return puzzle.themes.front();
  }
  GameRecord end = puzzle.game;
  for (const int move : line) {
    end = end.after(move);
  }
  if (!end.winner()) {
    return std::nullopt;
  }
  return course::themesOfWin(puzzle.game.position(), {column}, end).front();
}

/// A nudge towards `column` that does not name it.
MessageKey ideaBehind(const course::Puzzle& puzzle, const Position& position, int column,
                      const std::vector<int>& line) {
  const Side player = position.sideToMove();
  if (const auto theme = isStart(puzzle, position) ? themeOf(puzzle, column, line) : std::nullopt) {
    return keysOf(*theme).idea;
  }
  if (position.winsAt(column, player)) {
    return "idea.finish";
  }
  if (position.winsAt(column, opponent(player))) {
    return "idea.block";
  }
  if (puzzle.goal == course::Goal::Hold) {
    return "idea.defence";
  }
  return canWinNow(position.after(column), player) ? "idea.threaten" : "idea.quiet";
}

/// Whether `column` is known to miss the goal that `right` meets.
bool misses(const course::Puzzle& puzzle, int column, int right,
            const std::vector<std::optional<int>>& scores) {
  if (scores.empty()) {
    return !puzzle.isSolution(column);
  }
  const auto score = scores[static_cast<std::size_t>(column)];
  const auto best = scores[static_cast<std::size_t>(right)];
  return score && best &&
         (puzzle.goal == course::Goal::Win ? *score < *best : outcomeOf(*score) < outcomeOf(*best));
}

/// A wrong column to offer beside `column`: if possible, one that does not lose on the spot.
std::optional<int> decoyFor(const course::Puzzle& puzzle, const Position& position, int column,
                            const std::vector<std::optional<int>>& scores) {
  std::vector<int> others = position.legalColumns();
  std::erase_if(others, [&](int other) { return !misses(puzzle, other, column, scores); });
  std::vector<int> safe = others;
  std::erase_if(safe, [&](int other) {
    return canWinNow(position.after(other), opponent(position.sideToMove()));
  });
  if (others.empty()) {
    return std::nullopt;
  }
  return Random(position.key()).pick(safe.empty() ? others : safe);
}

}  // namespace

std::vector<HintStep> hintSteps(const course::Puzzle& puzzle, const Position& position,
                                const protocol::Hint& best,
                                const std::vector<std::optional<int>>& scores) {
  // The data is proven, and the worker's hint may not be.
  const bool trusted = !isStart(puzzle, position) || puzzle.isSolution(best.column);
  const int column = trusted ? best.column : puzzle.solutions.front();
  const Side player = position.sideToMove();
  const auto ghost = [&](int candidate) {
    return screen::Mark{position.landingCell(candidate), screen::Mark::Kind::Ghost, player};
  };

  std::vector<HintStep> steps;
  steps.push_back({{say("puzzle.hint.idea"), say(ideaBehind(puzzle, position, column, best.line),
                                                 {{"opponent", opponent(player)}})}});
  if (const auto decoy = decoyFor(puzzle, position, column, scores)) {
    const int left = std::min(column, *decoy);
    const int right = std::max(column, *decoy);
    steps.push_back({{say("puzzle.hint.choice.title"),
                      say("puzzle.hint.choice", {{"left", left + 1}, {"right", right + 1}})},
                     {ghost(left), ghost(right)}});
  }
  HintStep answer{{best.title, best.text}, screen::ringsFor(best.marks), column};
  if (const bool block = puzzle.goal == course::Goal::Block; block || !trusted) {
    answer = {
        {say("puzzle.hint.move.title", {{"column", column + 1}}),
         say(block ? "puzzle.hint.block" : "puzzle.hint.move", {{"opponent", opponent(player)}})},
        {},
        column};
  }
  answer.marks.push_back(ghost(column));
  steps.push_back(answer);
  return steps;
}

}  // namespace four::learn
