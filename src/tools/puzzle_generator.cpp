#include "tools/puzzle_generator.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <utility>

#include "core/course/daily.hpp"
#include "core/rules/random.hpp"
#include "tools/puzzle_finder.hpp"

namespace four::tools {
namespace {

/// The share of the collection for each number of turns, holds first.
constexpr std::array<int, course::kMaxPuzzleTurns + 1> kShares{16, 5, 14, 17, 16, 13, 10, 9};
/// Club players' games look like people's, and still have mistakes to punish.
constexpr std::array kPlayers{Level::Casual, Level::Club, Level::Club, Level::Strong};
constexpr std::size_t kTableBytes = std::size_t{16} << 20;

GameRecord playGame(levels::Engine& engine, BoardSize board, std::uint64_t seed) {
  Random random(seed);
  const Level red = random.pick(kPlayers);
  const Level gold = random.pick(kPlayers);
  GameRecord game(board);
  while (!game.isOver()) {
    const Level level = game.position().sideToMove() == Side::Red ? red : gold;
    game = game.after(engine.move(game, level, seed).finish());
  }
  return game;
}

/// How many more puzzles of `turns` a collection of `count` has room for, as a fraction of all
/// that it has room for.
double need(const std::vector<course::Puzzle>& puzzles, int count, int turns) {
  const double quota = static_cast<double>(count) * kShares[static_cast<std::size_t>(turns)] /
                       std::reduce(kShares.begin(), kShares.end());
  return 1 -
         static_cast<double>(std::ranges::count(puzzles, turns, &course::Puzzle::turns)) / quota;
}

/// Most long wins start quietly. Holding those to half leaves room for wins that open with a
/// threat.
bool isOneQuietTooMany(const course::Puzzle& puzzle, const std::vector<course::Puzzle>& puzzles) {
  const auto quiet = std::ranges::count_if(puzzles, [&](const course::Puzzle& other) {
    return other.turns == puzzle.turns && other.has(course::Theme::Quiet);
  });
  return puzzle.has(course::Theme::Quiet) &&
         2 * quiet > std::ranges::count(puzzles, puzzle.turns, &course::Puzzle::turns);
}

/// An order for hard puzzles ignores the quotas, which short wins could never fill.
bool isWorthProving(int turns, double wanted, const PuzzleOrder& order) {
  return order.easiest == Level::Rookie ? wanted > 0 : turns == 0 || turns > 3;
}

/// The graded puzzle from `game` of the kind that is furthest from its quota. One position of a
/// game is much like the next, so a game that has given a puzzle gives no other.
std::optional<course::Puzzle> pickPuzzle(PuzzleFinder& finder, const GameRecord& game,
                                         const std::vector<course::Puzzle>& puzzles,
                                         const PuzzleOrder& order) {
  std::vector<std::pair<double, GameRecord>> candidates;
  // Going backwards lets each search use what the last one proved.
  for (int discs = game.moveCount() - 1; discs > 0; --discs) {
    const Position position = game.positionAfter(discs);
    if (std::ranges::find(puzzles, course::puzzleId(position), &course::Puzzle::id) !=
        puzzles.end()) {
      return std::nullopt;
    }
    if (const auto turns = finder.turnsOf(position)) {
      const double wanted = need(puzzles, order.count, *turns);
      if (isWorthProving(*turns, wanted, order)) {
        candidates.emplace_back(wanted, game.prefix(discs));
      }
    }
  }
  std::ranges::stable_sort(candidates, std::greater{}, &std::pair<double, GameRecord>::first);
  for (const auto& candidate : candidates) {
    auto puzzle = finder.puzzleAt(candidate.second);
    if (puzzle && !isOneQuietTooMany(*puzzle, puzzles)) {
      puzzle->level = finder.grade(*puzzle);
      if (puzzle->level >= order.easiest) {
        return puzzle;
      }
    }
  }
  return std::nullopt;
}

void sortByDifficulty(std::vector<course::Puzzle>& puzzles) {
  // The starters keep their own order, ahead of the rest.
  std::ranges::stable_sort(puzzles, {}, [](const course::Puzzle& puzzle) {
    return std::pair(puzzle.level, puzzle.starter ? 0 : puzzle.depth());
  });
}

/// The standard shuffle differs from one library to the next.
template <typename Iterator>
void shuffle(Iterator first, int count, Random& random) {
  for (int left = count; left > 1; --left) {
    std::iter_swap(first + (left - 1), first + random.below(left));
  }
}

}  // namespace

std::vector<course::Puzzle> generatePuzzles(std::vector<course::Puzzle> puzzles,
                                            const PuzzleOrder& order,
                                            const PuzzleProgress& progress) {
  search::Solver solver(kTableBytes);
  levels::Engine engine(solver);
  PuzzleFinder finder(solver, engine);
  std::vector<course::Puzzle> onBoard = puzzles;
  std::erase_if(onBoard, [&](const course::Puzzle& puzzle) {
    return puzzle.starter || puzzle.game.board() != order.board;
  });
  for (std::uint64_t number = 0; std::ssize(onBoard) < order.count; ++number) {
    solver.clear();
    const GameRecord game = playGame(engine, order.board, mix(order.seed, number));
    if (auto puzzle = pickPuzzle(finder, game, onBoard, order)) {
      onBoard.push_back(*puzzle);
      puzzles.push_back(std::move(*puzzle));
      progress(puzzles);
    }
  }
  sortByDifficulty(puzzles);
  return puzzles;
}

void assignDailySlots(std::vector<course::Puzzle>& puzzles, std::uint64_t seed) {
  std::vector<course::Puzzle*> pool;
  for (course::Puzzle& puzzle : puzzles) {
    if (puzzle.dailySlot) {
      return;
    }
    if (!puzzle.starter && !puzzle.has(course::Theme::Finish) &&
        puzzle.game.board() == kStandardBoard) {
      pool.push_back(&puzzle);
    }
  }
  if (std::ssize(pool) < course::kDailySlots) {
    return;
  }
  // Each weekday draws from its own seventh of the order.
  const int band = static_cast<int>(pool.size()) / 7;
  Random random(seed);
  for (int weekday = 0; weekday < 7; ++weekday) {
    shuffle(pool.begin() + std::ptrdiff_t{weekday} * band, band, random);
  }
  for (int slot = 0; slot < course::kDailySlots; ++slot) {
    const int index = course::weekdayOf(slot) * band + slot / 7;
    pool[static_cast<std::size_t>(index)]->dailySlot = slot;
  }
}

std::string formatPuzzleFile(const std::vector<course::Puzzle>& puzzles) {
  std::string text = "{\"puzzles\":[";
  for (const course::Puzzle& puzzle : puzzles) {
    text += (&puzzle == puzzles.data() ? "\n" : ",\n") + course::formatPuzzle(puzzle);
  }
  return text + "\n]}\n";
}

}  // namespace four::tools
