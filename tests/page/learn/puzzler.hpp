#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "learner.hpp"
#include "support/positions.hpp"
#include "support/scale.hpp"

namespace four::learn {

using namespace test;

struct Puzzler : Learner {
  void start(std::string_view id) { open(std::string("puzzle=").append(id)); }

  /// Makes these the only puzzles. It must come before the first link.
  void useOnly(const std::vector<course::Puzzle>& puzzles) {
    lessonsFile = R"({"lessons":[]})";
    Json file{{"puzzles", Json::array()}};
    for (const course::Puzzle& puzzle : puzzles) {
      file["puzzles"].push_back(Json::parse(course::formatPuzzle(puzzle)));
    }
    puzzlesFile = file.dump();
  }

  /// Makes a puzzle of its own the only one. `solutions` count from 0.
  void startOwn(std::string_view moves, int turns, std::vector<int> solutions) {
    const std::string id = course::puzzleId(position(moves));
    useOnly({{id,
              game(moves),
              course::Goal::Win,
              turns,
              std::move(solutions),
              {course::Theme::Stack}}});
    start(id);
  }

  /// The shipped puzzle on show, which must be at its start.
  [[nodiscard]] const course::Puzzle& shown() const {
    return *course.findPuzzle(course::puzzleId(board()));
  }

  void playWrongMove() const {
    const course::Puzzle& puzzle = shown();
    std::vector<int> columns = board().legalColumns();
    std::erase_if(columns, [&](int column) { return puzzle.isSolution(column); });
    play(columns.front());
  }

  /// Plays the worker's best moves without asking for a hint.
  void solveUnaided() const {
    while (screen().scene.acceptsDrop) {
      play(std::get<protocol::Hint>(worker().serve(protocol::HintRequest{screen().scene.game}))
               .column);
    }
  }

  /// One in thirty of the shipped puzzles that `wanted` accepts, or all in a long run.
  /// The course's own tests prove every one.
  template <typename Test>
  [[nodiscard]] std::vector<course::Puzzle> sample(Test wanted) const {
    std::vector<course::Puzzle> puzzles;
    int count = 0;
    for (const course::Puzzle& puzzle : course.puzzles) {
      if (wanted(puzzle) && count++ % scaled(30, 1) == 0) {
        puzzles.push_back(puzzle);
      }
    }
    // The worker empties its table whenever the board changes.
    std::ranges::partition(
        puzzles, [](const course::Puzzle& puzzle) { return !boardOf(puzzle.game.board()).solved; });
    return puzzles;
  }

  void answerWithoutProof(int column, int reply) const {
    activity->drop(column);
    activity->receive(protocol::Hint{.column = reply});
    settle();
  }
};

}  // namespace four::learn
