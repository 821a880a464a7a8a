#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/course/puzzle.hpp"
#include "core/rules/game_record.hpp"
#include "core/text/result.hpp"

namespace four::course {

/// What the coach does when the player chooses one column.
struct LessonAnswer {
  /// The player's column, then the moves that the board goes on to show.
  std::vector<int> line;
  bool right = false;
  /// A catalogue key.
  std::string text;

  [[nodiscard]] MessageKey key() const { return MessageKey::fromData(text); }
};

/// What a step draws on the board to help.
enum class LessonAid : std::uint8_t {
  /// Threats are ringed only once the player has moved.
  None,
  /// Threats are ringed from the start.
  Threats,
  /// Each empty hole shows how many lines pass through it.
  Lines,
};

constexpr std::string_view nameOf(LessonAid aid) {
  constexpr std::array<std::string_view, 3> kNames{"none", "threats", "lines"};
  return kNames[static_cast<std::size_t>(aid)];
}

/// One move for the player to find. Its answers are all in the data, so a lesson never waits.
struct LessonStep {
  GameRecord game;
  /// A catalogue key for the instruction. With ".title" added, it is the key of its heading.
  std::string text;
  LessonAid aid = LessonAid::None;
  /// One for each column that has room.
  std::vector<LessonAnswer> answers;

  /// Null for a column that cannot be played.
  [[nodiscard]] const LessonAnswer* answerTo(int column) const;
  [[nodiscard]] Message title() const;
  [[nodiscard]] Message instruction() const;
};

/// Its parts are its steps, then its puzzles, then its position to convert.
struct Lesson {
  std::string id;
  std::vector<LessonStep> steps;
  /// The ids of puzzles on its idea. The lessons of the first course have none.
  std::vector<std::string> puzzles = {};
  /// A won position, to be played out against the best defence.
  std::optional<Puzzle> conversion = {};

  [[nodiscard]] int partCount() const {
    return static_cast<int>(steps.size() + puzzles.size()) + (conversion ? 1 : 0);
  }
  [[nodiscard]] Message title() const;
  /// One sentence on what it teaches.
  [[nodiscard]] Message summary() const;
};

/// Reads lessons.json.
Result<std::vector<Lesson>> parseLessons(std::string_view json);

/// How many lines of four pass through a hole.
int linesThrough(BoardSize size, Cell cell);

}  // namespace four::course
