#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/rules/game_record.hpp"

namespace four::course {

/// What the opening trainer says of a move, or of the end of a line. docs/learning.md has the claim
/// that each makes.
enum class Point : std::uint8_t {
  Centre,
  CentreRow,
  Block,
  Trap,
  StopTrap,
  Threat,
  Tempo,
  Three,
  Aim,
  Pair,
  Cut,
  GetThereFirst,
  Wait,
  Start,
  Shadow,
  // Plans. `Guard` stays last.
  Finish,
  Keep,
  Build,
  Guard,
};

inline constexpr auto kPoints = [] {
  std::array<Point, static_cast<std::size_t>(Point::Guard) + 1> points{};
  for (std::size_t index = 0; index < points.size(); ++index) {
    points[index] = static_cast<Point>(index);
  }
  return points;
}();

constexpr std::string_view nameOf(Point point) {
  constexpr std::array<std::string_view, kPoints.size()> kNames{
      "centre", "centre-row", "block", "trap",  "stop-trap", "threat", "tempo",
      "three",  "aim",        "pair",  "cut",   "first",     "wait",   "start",
      "shadow", "finish",     "keep",  "build", "guard"};
  return kNames[static_cast<std::size_t>(point)];
}

struct Note {
  Point point = Point::Centre;
  /// The holes that it speaks of. There is always a first, which is the one that it names.
  std::vector<Cell> holes;
};

/// The one move that a course teaches in a position, however that was reached.
struct OpeningMove {
  /// It ends with the move.
  GameRecord game;
  /// For the player, with best play.
  Outcome outcome = Outcome::Win;
  Note reason;
  /// Where a line ends.
  std::optional<Note> plan = {};

  [[nodiscard]] OpeningMove mirrored() const;
};

/// What one side plays in the opening on the standard board.
struct OpeningCourse {
  Side side = Side::Red;
  std::vector<OpeningMove> moves = {};
  /// Each ends with a move that has a plan. Those that begin alike stand together, likeliest first.
  std::vector<GameRecord> lines = {};

  /// The last move of `game`, turned the way that `game` is, if the course teaches it.
  [[nodiscard]] std::optional<OpeningMove> taught(const GameRecord& game) const;
};

/// The same for a position and its mirror image.
std::uint64_t keyEitherWay(const Position& position);

/// Reads one side's course from assets/openings/openings.json. Nothing if it is damaged.
std::optional<OpeningCourse> parseOpenings(std::string_view text, Side side);

}  // namespace four::course
