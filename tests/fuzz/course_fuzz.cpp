// The lessons' and the puzzles' data files.

#include "course/lesson.hpp"
#include "course/puzzle.hpp"
#include "fuzz/fuzz.hpp"
#include "rules/notation.hpp"

namespace four::fuzz {
namespace {

std::string fileOf(const Puzzle& puzzle) {
  return R"({"puzzles":[)" + formatPuzzle(puzzle) + "]}";
}

/// Every line that a lesson shows can be played out on its board.
void playThrough(const LessonStep& step) {
  for (const int column : step.position.legalColumns()) {
    const LessonAnswer* answer = step.answerTo(column);
    require(answer != nullptr);
    Position position = step.position;
    for (const int move : answer->line) {
      require(position.canPlay(move));
      position = position.after(move);
    }
  }
}

}  // namespace

std::vector<std::string> seeds() {
  const Position position = *parseMoves("445566");
  return {
      fileOf({puzzleId(position), position, Goal::Win, 1, {2, 6}, {Theme::Finish}, Level::Club, 3}),
      R"({"lessons":[{"id":"a","steps":[{"moves":"445566","text":"b","aid":"none","answers":[)"
      R"({"right":true,"text":"c","lines":["3","7"]},)"
      R"({"right":false,"text":"d","lines":["11","22","41","51","61"]}]}]}]})"};
}

bool exercise(std::string_view input) {
  const auto lessons = parseLessons(input);
  for (const Lesson& lesson : lessons ? *lessons : std::vector<Lesson>{}) {
    require(!lesson.steps.empty());
    for (const LessonStep& step : lesson.steps) {
      playThrough(step);
    }
  }
  const auto puzzles = parsePuzzles(input);
  for (const Puzzle& puzzle : puzzles ? *puzzles : std::vector<Puzzle>{}) {
    for (const int column : puzzle.solutions) {
      require(puzzle.position.canPlay(column));
    }
    const auto again = parsePuzzles(fileOf(puzzle));
    require(again && *again == std::vector{puzzle});
  }
  return lessons || puzzles;
}

}  // namespace four::fuzz
