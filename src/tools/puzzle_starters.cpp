#include "tools/puzzle_starters.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/course/themes.hpp"
#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "core/rules/random.hpp"
#include "core/rules/score.hpp"
#include "engine/search/solver.hpp"

namespace four::tools {
namespace {

using course::playableThreats;

/// A trap is a win in 2 that leaves two columns to win in.
enum class Task : std::uint8_t { Win, Block, Trap };
/// The line that the right move adds to. A gap is one across, and a fork is two lines.
enum class Figure : std::uint8_t { Up, Across, Gap, Diagonal, DiagonalGap, Fork };

struct Recipe {
  Task task;
  Figure figure;
  /// An odd number makes the player Gold.
  int discs;
};

constexpr auto kSyllabus = std::to_array<Recipe>({
    {Task::Win, Figure::Up, 6},
    {Task::Win, Figure::Across, 6},
    {Task::Win, Figure::Across, 7},
    {Task::Block, Figure::Up, 5},
    {Task::Block, Figure::Across, 5},
    {Task::Win, Figure::Up, 7},
    {Task::Win, Figure::Gap, 6},
    {Task::Block, Figure::Across, 6},
    {Task::Win, Figure::Gap, 7},
    {Task::Block, Figure::Gap, 5},
    {Task::Block, Figure::Up, 8},
    {Task::Win, Figure::Across, 9},
    {Task::Block, Figure::Gap, 8},
    {Task::Win, Figure::Diagonal, 10},
    {Task::Win, Figure::Up, 10},
    {Task::Win, Figure::Diagonal, 11},
    {Task::Block, Figure::Diagonal, 10},
    {Task::Win, Figure::Gap, 10},
    {Task::Block, Figure::Across, 9},
    {Task::Block, Figure::Diagonal, 11},
    {Task::Win, Figure::DiagonalGap, 10},
    {Task::Block, Figure::Up, 11},
    {Task::Block, Figure::Gap, 10},
    {Task::Win, Figure::Across, 12},
    {Task::Block, Figure::DiagonalGap, 11},
    {Task::Win, Figure::Diagonal, 12},
    {Task::Block, Figure::Across, 12},
    {Task::Win, Figure::DiagonalGap, 13},
    {Task::Block, Figure::Diagonal, 12},
    {Task::Win, Figure::Gap, 13},
    {Task::Block, Figure::DiagonalGap, 13},
    {Task::Win, Figure::Diagonal, 14},
    {Task::Trap, Figure::Across, 4},
    {Task::Trap, Figure::Across, 5},
    {Task::Trap, Figure::Gap, 4},
    {Task::Block, Figure::Gap, 13},
    {Task::Trap, Figure::Gap, 7},
    {Task::Trap, Figure::Across, 8},
    {Task::Block, Figure::Diagonal, 14},
    {Task::Trap, Figure::Across, 11},
    {Task::Trap, Figure::Fork, 8},
    {Task::Trap, Figure::Fork, 9},
    {Task::Block, Figure::DiagonalGap, 14},
    {Task::Trap, Figure::Fork, 10},
    {Task::Trap, Figure::Gap, 12},
    {Task::Trap, Figure::Fork, 11},
    {Task::Trap, Figure::Fork, 12},
    {Task::Trap, Figure::Fork, 13},
});

/// How a disc of `side` in `column` comes to lie in a run of `length`. A fork if it does not.
Figure figureOf(const Position& position, Side side, int column, int length) {
  constexpr std::array kAtAnEnd{Figure::Up, Figure::Diagonal, Figure::Across, Figure::Diagonal};
  constexpr std::array kInside{Figure::Up, Figure::DiagonalGap, Figure::Gap, Figure::DiagonalGap};
  const Bitboard hole =
      position.after(column).discs(position.sideToMove()) & ~position.discs(position.sideToMove());
  const std::array<int, 4> steps = lineSteps(position.size());
  for (std::size_t way = 0; way < steps.size(); ++way) {
    int before = 0;
    int after = 0;
    for (Bitboard at = hole >> steps[way]; (at & position.discs(side)) != 0; at >>= steps[way]) {
      ++before;
    }
    for (Bitboard at = hole << steps[way]; (at & position.discs(side)) != 0; at <<= steps[way]) {
      ++after;
    }
    if (before + 1 + after == length) {
      return before > 0 && after > 0 ? kInside[way] : kAtAnEnd[way];
    }
  }
  return Figure::Fork;
}

/// Whether one three that can be finished now is all that there is to see.
bool hasLoneThree(const Position& position, Side side) {
  return holeCount(position.threats(side)) == 1 && playableThreats(position, side) == 1 &&
         position.threats(opponent(side)) == 0;
}

std::optional<course::Puzzle> winOrBlockAt(const GameRecord& game, const Recipe& recipe) {
  const Position& position = game.position();
  const bool block = recipe.task == Task::Block;
  const Side owner = block ? opponent(position.sideToMove()) : position.sideToMove();
  if (!hasLoneThree(position, owner)) {
    return std::nullopt;
  }
  const std::vector<int> columns = position.legalColumns();
  const int column =
      *std::ranges::find_if(columns, [&](int one) { return position.winsAt(one, owner); });
  if (figureOf(position, owner, column, 4) != recipe.figure) {
    return std::nullopt;
  }
  return course::Puzzle{course::puzzleId(position),
                        game,
                        block ? course::Goal::Block : course::Goal::Win,
                        block ? 0 : 1,
                        {column},
                        block ? std::vector{course::Theme::Block}
                              : course::themesOfWin(position, {column}, game.after(column))};
}

/// Whether `column` leaves a four to make after every reply.
bool winsInTwo(const Position& position, int column) {
  const Position next = position.after(column);
  return std::ranges::all_of(next.legalColumns(), [&](int reply) {
    return !next.winsAt(reply, next.sideToMove()) &&
           playableThreats(next.after(reply), position.sideToMove()) > 0;
  });
}

std::optional<course::Puzzle> trapAt(const GameRecord& game, Figure figure) {
  const Position& position = game.position();
  const Side player = position.sideToMove();
  if ((position.threats(player) | position.threats(opponent(player))) != 0) {
    return std::nullopt;
  }
  std::vector<int> solutions = position.legalColumns();
  std::erase_if(solutions, [&](int column) { return !winsInTwo(position, column); });
  const auto fits = [&](int column) {
    const Position next = position.after(column);
    const Bitboard holes = next.winningHoles(player);
    const int across = lineSteps(position.size())[2];
    const bool open = (holes & (holes >> (4 * across))) != 0;
    return holeCount(holes) == 2 &&
           (open ? figureOf(position, player, column, 3) : Figure::Fork) == figure;
  };
  if (solutions.empty() || solutions.size() > 2 || !std::ranges::all_of(solutions, fits)) {
    return std::nullopt;
  }
  // The defender fills one of the two holes, and the player the other.
  GameRecord end = game.after(solutions.front());
  while (!end.isOver()) {
    const std::vector<int> columns = end.position().legalColumns();
    end = end.after(*std::ranges::find_if(
        columns, [&](int column) { return end.position().winsAt(column, player); }));
  }
  return course::Puzzle{course::puzzleId(position),
                        game,
                        course::Goal::Win,
                        2,
                        solutions,
                        course::themesOfWin(position, solutions, end)};
}

/// A block is fair if it leaves the opponent no win as short as any puzzle's.
bool isFair(const course::Puzzle& puzzle, search::Solver& solver) {
  if (puzzle.goal != course::Goal::Block) {
    return true;
  }
  const Position next = puzzle.game.position().after(puzzle.solutions.front());
  const int score = winScore(next.size(), next.discCount() + 2 * (course::kMaxPuzzleTurns - 1));
  search::Budget budget = search::Budget::unlimited();
  return solver.reaches(next, score, budget) == false;
}

/// Discs dropped at random, more often near the middle.
GameRecord scatter(int discs, Random& random) {
  constexpr std::array kColumns{0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6};
  GameRecord game;
  while (game.moveCount() < discs && !game.isOver()) {
    if (const int column = random.pick(kColumns); game.canPlay(column)) {
      game = game.after(column);
    }
  }
  return game;
}

/// Answers move about the board, and no position comes twice.
bool isFresh(const course::Puzzle& puzzle, const std::vector<course::Puzzle>& earlier) {
  return std::ranges::find(earlier, puzzle.id, &course::Puzzle::id) == earlier.end() &&
         (earlier.empty() || !earlier.back().isSolution(puzzle.solutions.front()));
}

}  // namespace

std::vector<course::Puzzle> makeStarters(std::uint64_t seed) {
  search::Solver solver(std::size_t{16} << 20);
  Random random(seed);
  std::vector<course::Puzzle> puzzles;
  while (puzzles.size() < kSyllabus.size()) {
    const Recipe& recipe = kSyllabus[puzzles.size()];
    const GameRecord game = scatter(recipe.discs, random);
    if (game.isOver()) {
      continue;
    }
    auto puzzle =
        recipe.task == Task::Trap ? trapAt(game, recipe.figure) : winOrBlockAt(game, recipe);
    if (puzzle && isFresh(*puzzle, puzzles) && isFair(*puzzle, solver)) {
      puzzle->starter = true;
      puzzles.push_back(std::move(*puzzle));
    }
  }
  return puzzles;
}

}  // namespace four::tools
