// The lessons' and the puzzles' data files.

#include "core/course/lesson.hpp"
#include "core/course/puzzle.hpp"
#include "core/notation/moves.hpp"
#include "fuzz/fuzz.hpp"

namespace four::fuzz {
namespace {

std::string fileOf(const course::Puzzle& puzzle) {
  return R"({"puzzles":[)" + course::formatPuzzle(puzzle) + "]}";
}

/// Every line that a lesson shows can be played out on its board.
void playThrough(const course::LessonStep& step) {
  for (const int column : step.game.position().legalColumns()) {
    const course::LessonAnswer* answer = step.answerTo(column);
    require(answer != nullptr);
    Position position = step.game.position();
    for (const int move : answer->line) {
      require(position.canPlay(move));
      position = position.after(move);
    }
  }
}

}  // namespace

std::vector<std::string> seeds() {
  const GameRecord game = *notation::parseMoves("445566");
  return {fileOf({course::puzzleId(game.position()),
                  game,
                  course::Goal::Win,
                  1,
                  {2, 6},
                  {course::Theme::Finish},
                  Level::Club,
                  3}),
          R"({"lessons":[{"id":"a","steps":[{"moves":"445566","text":"b","aid":"none","answers":[)"
          R"({"right":true,"text":"c","lines":["3","7"]},)"
          R"({"right":false,"text":"d","lines":["11","22","41","51","61"]}]}]}]})"};
}

bool exercise(std::string_view input) {
  const auto lessons = course::parseLessons(input);
  for (const course::Lesson& lesson : lessons ? *lessons : std::vector<course::Lesson>{}) {
    require(!lesson.steps.empty());
    for (const course::LessonStep& step : lesson.steps) {
      playThrough(step);
    }
  }
  const auto puzzles = course::parsePuzzles(input);
  for (const course::Puzzle& puzzle : puzzles ? *puzzles : std::vector<course::Puzzle>{}) {
    for (const int column : puzzle.solutions) {
      require(puzzle.game.canPlay(column));
    }
    const auto again = course::parsePuzzles(fileOf(puzzle));
    require(again && *again == std::vector{puzzle});
  }
  return lessons || puzzles;
}

}  // namespace four::fuzz
