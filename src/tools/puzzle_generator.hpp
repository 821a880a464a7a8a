#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/course/puzzle.hpp"

namespace four::tools {

/// Called with the collection so far, in no order, each time it grows.
using PuzzleProgress = std::function<void(const std::vector<course::Puzzle>&)>;

struct PuzzleOrder {
  /// How many puzzles on `board` there are to be, those already there included, starters apart.
  int count = 0;
  std::uint64_t seed = 1;
  BoardSize board = kStandardBoard;
  /// No puzzle of a lower level is added.
  Level easiest = Level::Rookie;
};

/// Adds to `puzzles` until the order is filled, taking at most one from each of a seeded series of
/// games between the computer's levels. Those already there keep their ids, levels and daily slots.
/// The result is in order of difficulty.
std::vector<course::Puzzle> generatePuzzles(std::vector<course::Puzzle> puzzles,
                                            const PuzzleOrder& order,
                                            const PuzzleProgress& progress);

/// Shares out the daily slots, easy on Mondays and hard on Sundays. It does nothing if they are
/// taken, or there are too few puzzles to fill them. `puzzles` is in order of difficulty.
void assignDailySlots(std::vector<course::Puzzle>& puzzles, std::uint64_t seed);

/// The text of puzzles.json.
std::string formatPuzzleFile(const std::vector<course::Puzzle>& puzzles);

}  // namespace four::tools
