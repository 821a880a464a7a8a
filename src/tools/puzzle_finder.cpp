#include "tools/puzzle_finder.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/course/themes.hpp"
#include "core/rules/random.hpp"
#include "core/rules/score.hpp"

namespace four::tools {
namespace {

/// With fewer columns to choose from, or more answers, guessing works too well.
constexpr std::size_t kMinColumns = 4;
constexpr std::size_t kMaxSolutions = 2;
/// Emptier boards are slow to judge, and draws slower still.
constexpr int kMostEmptyHoles = 30;
constexpr int kMostEmptyHolesToHold = 24;
/// For scoring every column. The worker does the same work while the player waits.
constexpr search::Budget kScoringBudget{300'000};
constexpr search::Budget kQuickLookBudget{30'000};
/// A hint carries no longer line, and each losing move of a hold must be shown to lose.
constexpr int kMaxRefutationTurns = 8;

/// The score of the side to move if it wins with exactly `turns` more discs.
int scoreToWinIn(const Position& position, int turns) {
  return winScore(position.size(), position.discCount() + 2 * (turns - 1));
}

/// Given the scores of the moves that lose: most moves do, each can be shown to, and at least two
/// do so in a way that takes some seeing.
bool makesGoodHold(const course::Puzzle& puzzle, const std::vector<int>& losses) {
  const auto turns = [&](int score) { return turnsToWin(puzzle.game.position(), score); };
  return losses.size() > puzzle.solutions.size() &&
         turns(std::ranges::max(losses)) <= kMaxRefutationTurns &&
         std::ranges::count_if(losses, [&](int score) { return turns(score) > 1; }) >= 2;
}

}  // namespace

std::optional<int> PuzzleFinder::turnsOf(const Position& position) {
  const int emptyHoles = position.size().cells() - position.discCount();
  if (emptyHoles > kMostEmptyHoles || position.legalColumns().size() < kMinColumns) {
    return std::nullopt;
  }
  if (course::playableThreats(position, position.sideToMove()) > 0) {
    return 1;
  }
  if (course::playableThreats(position, opponent(position.sideToMove())) > 0) {
    return std::nullopt;  // The block plays itself.
  }
  search::Budget budget = kQuickLookBudget;
  const int slowestWin = std::max(scoreToWinIn(position, course::kMaxPuzzleTurns), 1);
  if (emptyHoles > kMostEmptyHolesToHold &&
      solver_->reaches(position, slowestWin, budget) != true) {
    return std::nullopt;
  }
  const auto score = solver_->solve(position, budget);
  if (!score || (*score != 0 && *score < slowestWin)) {
    return std::nullopt;
  }
  return turnsToWin(position, *score);
}

std::optional<course::Puzzle> PuzzleFinder::puzzleAt(const GameRecord& game) {
  const Position& position = game.position();
  const auto turns = turnsOf(position);
  if (!turns) {
    return std::nullopt;
  }
  course::Puzzle puzzle{course::puzzleId(position), game,
                        *turns == 0 ? course::Goal::Hold : course::Goal::Win, *turns};
  const int target = *turns == 0 ? 0 : scoreToWinIn(position, *turns);
  std::vector<int> otherScores;
  search::Budget budget = kScoringBudget;
  for (const int column : position.legalColumns()) {
    const auto reply = solver_->solve(position.after(column), budget);
    if (!reply) {
      return std::nullopt;
    }
    if (-*reply == target) {
      puzzle.solutions.push_back(column);
    } else {
      otherScores.push_back(-*reply);
    }
  }
  if (puzzle.solutions.size() > kMaxSolutions ||
      (puzzle.goal == course::Goal::Hold && !makesGoodHold(puzzle, otherScores))) {
    return std::nullopt;
  }
  puzzle.themes = puzzle.goal == course::Goal::Hold
                      ? std::vector{course::Theme::Defence}
                      : course::themesOfWin(position, puzzle.solutions, mainLine(puzzle));
  return puzzle;
}

Level PuzzleFinder::grade(const course::Puzzle& puzzle) {
  constexpr std::uint64_t kSuccessesNeeded = 3;
  constexpr std::uint64_t kMissesAllowed = 1;
  for (const Level level : kLevels) {
    std::uint64_t successes = 0;
    std::uint64_t misses = 0;
    while (level != Level::Perfect && successes < kSuccessesNeeded && misses <= kMissesAllowed) {
      ++(solves(level, puzzle, mix(puzzle.game.position().key(), successes + misses)) ? successes
                                                                                      : misses);
    }
    if (successes == kSuccessesNeeded) {
      return level;
    }
  }
  return Level::Perfect;
}

bool PuzzleFinder::winsWithin(const Position& position, int turns) {
  search::Budget budget = search::Budget::unlimited();
  return turns > 0 && solver_->reaches(position, scoreToWinIn(position, turns), budget) == true;
}

bool PuzzleFinder::keepsWin(const Position& position, int column, int turns) {
  search::Budget budget = search::Budget::unlimited();
  return solver_->reaches(position.after(column), 1 - scoreToWinIn(position, turns), budget) ==
         false;
}

/// A block if there is one to make, as a player would. Otherwise a move that loses no sooner than
/// it must, given that the winner has `turnsLeft`.
int PuzzleFinder::bestDefence(const Position& position, int turnsLeft) {
  const std::vector<int> columns = position.legalColumns();
  auto best = std::ranges::find_if(columns, [&](int column) {
    return position.winsAt(column, opponent(position.sideToMove()));
  });
  if (best == columns.end()) {
    best = std::ranges::find_if(
        columns, [&](int column) { return !winsWithin(position.after(column), turnsLeft - 1); });
  }
  return best == columns.end() ? columns.front() : *best;
}

GameRecord PuzzleFinder::mainLine(const course::Puzzle& puzzle) {
  GameRecord line = puzzle.game.after(puzzle.solutions.front());
  for (int left = puzzle.turns - 1; !line.isOver(); --left) {
    line = line.after(bestDefence(line.position(), left));
    const std::vector<int> columns = line.position().legalColumns();
    line = line.after(*std::ranges::find_if(
        columns, [&](int column) { return keepsWin(line.position(), column, left); }));
  }
  return line;
}

bool PuzzleFinder::solves(Level level, const course::Puzzle& puzzle, std::uint64_t seed) {
  GameRecord game = puzzle.game;
  if (puzzle.goal == course::Goal::Hold) {
    return puzzle.isSolution(engine_->move(game, level, seed).finish());
  }
  for (int left = puzzle.turns;; --left) {
    const int column = engine_->move(game, level, seed).finish();
    if (!keepsWin(game.position(), column, left)) {
      return false;
    }
    game = game.after(column);
    if (game.isOver()) {
      return true;
    }
    game = game.after(bestDefence(game.position(), left - 1));
  }
}

}  // namespace four::tools
