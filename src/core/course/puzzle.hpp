#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/game_record.hpp"
#include "core/rules/level.hpp"
#include "core/text/result.hpp"

namespace four::course {

/// What a puzzle is about, most telling first.
enum class Theme : std::uint8_t {
  /// Complete four at once.
  Finish,
  /// Stop a four that could be made at once.
  Block,
  /// Find the move that saves the draw.
  Defence,
  /// The defender runs out of safe moves and fills the hole under a threat.
  Squeeze,
  /// The first move threatens nothing at once.
  Quiet,
  /// The last block lets the winner play on top of it.
  Stack,
  /// The defender ends up facing two columns that win.
  DoubleThreat,
  /// Three or more turns, each of which must be answered.
  Forcing,
  /// The winning line is a diagonal.
  Diagonal,
};

inline constexpr std::array kThemes{Theme::Finish,       Theme::Block,   Theme::Defence,
                                    Theme::Squeeze,      Theme::Quiet,   Theme::Stack,
                                    Theme::DoubleThreat, Theme::Forcing, Theme::Diagonal};

/// As the data, links and catalogue keys spell it.
constexpr std::string_view nameOf(Theme theme) {
  constexpr std::array<std::string_view, kThemes.size()> kNames{
      "finish", "block",         "defence", "squeeze", "quiet",
      "stack",  "double-threat", "forcing", "diagonal"};
  return kNames[static_cast<std::size_t>(theme)];
}

constexpr std::optional<Theme> parseTheme(std::string_view name) {
  for (const Theme theme : kThemes) {
    if (nameOf(theme) == name) {
      return theme;
    }
  }
  return std::nullopt;
}

enum class Goal : std::uint8_t {
  /// Win as fast as can be done.
  Win,
  /// Keep the draw.
  Hold,
  /// Win, however long it takes. Only lessons ask for this.
  Convert,
  /// Play the only move that does not lose at once.
  Block,
};

constexpr std::string_view nameOf(Goal goal) {
  constexpr std::array<std::string_view, 4> kNames{"win", "hold", "convert", "block"};
  return kNames[static_cast<std::size_t>(goal)];
}

inline constexpr int kMaxPuzzleTurns = 7;
/// A hold is one move, but takes about as much reading as a win in this many.
inline constexpr int kDepthOfAHold = 3;

/// A position, and what the side to move must get from it. One to convert has only its id, its
/// game and its goal.
struct Puzzle {
  std::string id;
  GameRecord game;
  Goal goal = Goal::Win;
  /// The winner's own discs in the fastest win. A hold or a block has no winner, and 0.
  int turns = 0;
  /// Every first column that meets the goal, in ascending order.
  std::vector<int> solutions;
  /// At least one, in the order of `Theme`.
  std::vector<Theme> themes;
  /// The weakest level that solves it.
  Level level = Level::Rookie;
  /// Its place in the cycle of daily puzzles, if it has one.
  std::optional<int> dailySlot;
  /// One of the sparse puzzles that open the list. They all count as Rookie's.
  bool starter = false;

  [[nodiscard]] bool isSolution(int column) const;
  [[nodiscard]] bool has(Theme theme) const;
  /// How many turns have to be foreseen.
  [[nodiscard]] int depth() const {
    return goal == Goal::Hold ? kDepthOfAHold : std::max(turns, 1);
  }

  bool operator==(const Puzzle&) const = default;
};

/// Spells out the discs, so it is the same for a mirror image and for any order of play, and
/// differs for every other position.
std::string puzzleId(const Position& position);

/// Reads puzzles.json. The order of the file, easiest first, is kept.
Result<std::vector<Puzzle>> parsePuzzles(std::string_view json);

/// One puzzle as one line of JSON, as puzzles.json and `four puzzles` have it.
std::string formatPuzzle(const Puzzle& puzzle);

}  // namespace four::course
