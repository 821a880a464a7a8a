// Proves the shipped lessons' positions, right moves and shown lines. What each step's own words
// claim is in lesson_claims_test.cpp.

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <string>

#include "core/course/themes.hpp"
#include "proof.hpp"
#include "support/positions.hpp"
#include "support/shipped_course.hpp"

namespace four::course {
namespace {

using namespace test;

/// A step with the members of lessons.json that say what makes a move right.
struct Exercise {
  const LessonStep* step;
  std::string goal;
  int turns;
};

std::vector<Exercise> exercises() {
  const auto file = nlohmann::json::parse(readAsset("lessons/lessons.json"));
  std::vector<Exercise> all;
  std::size_t index = 0;
  for (const Lesson& lesson : shippedCourse().lessons) {
    auto entry = file["lessons"][index++]["steps"].begin();
    for (const LessonStep& step : lesson.steps) {
      all.push_back({&step, entry->at("goal"), entry->value("turns", 0)});
      ++entry;
    }
  }
  return all;
}

int linesAt(const Position& position, int column) {
  return linesThrough(position.size(), position.landingCell(column));
}

Bitboard newThreats(const Position& position, int column) {
  const Side side = position.sideToMove();
  return position.after(column).threats(side) & ~position.threats(side);
}

std::vector<int> columnsMeetingGoal(const Exercise& exercise) {
  const Position& start = exercise.step->game.position();
  if (exercise.goal == "win") {
    return columnsScoring(start, scoreOfWinIn(start, exercise.turns));
  }
  if (exercise.goal == "best" || exercise.goal == "result") {
    const int score = prover().solve(start);
    return columnsScoring(start, exercise.goal == "best" ? score : std::min(score, 1));
  }
  const std::map<std::string, std::function<bool(int)>> goals{
      {"any", [](int) { return true; }},
      {"safe", [&](int column) { return !winsWithin(start.after(column), exercise.turns); }},
      {"three", [&](int column) { return newThreats(start, column) != 0; }},
      {"keep",
       [&](int column) {
         const Position next = start.after(column);
         return playableThreats(next, Side::Red) + playableThreats(next, Side::Gold) == 0;
       }},
      {"most-lines", [&](int column) {
         return std::ranges::all_of(start.legalColumns(), [&](int other) {
           return linesAt(start, other) <= linesAt(start, column);
         });
       }}};
  return columnsWhere(start, goals.at(exercise.goal));
}

/// A line as the board shows it.
struct Shown {
  Shown(const Exercise& exercise, const LessonAnswer& answer)
      : turns(exercise.turns),
        column(answer.line.front()),
        reply(answer.line[answer.line.size() > 1 ? 1 : 0]),
        start(exercise.step->game.position()),
        moved(start.after(column)),
        end(exercise.step->game),
        player(start.sideToMove()) {
    for (const int move : answer.line) {
      end = end.after(move);
    }
  }

  [[nodiscard]] Position answered() const { return end.positionAfter(start.discCount() + 2); }
  [[nodiscard]] bool replyBlocks() const { return moved.winsAt(reply, player); }
  [[nodiscard]] bool replyWins() const { return answered().winner() == opponent(player); }

  int turns;
  int column;
  int reply;
  Position start;
  Position moved;
  GameRecord end;
  Side player;
};

bool makesThreeAcross(const Shown& shown) {
  const Bitboard discs = shown.moved.discs(shown.player);
  const int step = shown.start.size().stride();
  return (discs & (discs >> step) & (discs >> (2 * step))) != 0;
}

/// Whether the line ends with the player, under no threat, having no move that does not lose.
bool runsOut(const Shown& shown) {
  const Position stuck = shown.end.positionAfter(shown.end.moveCount() - 2);
  return shown.end.winner() == opponent(shown.player) &&
         playableThreats(stuck, opponent(shown.player)) == 0 &&
         std::ranges::all_of(stuck.legalColumns(),
                             [&](int column) { return winsWithin(stuck.after(column), 1); });
}

/// What each answer to a wrong move says, by its catalogue key.
const std::map<std::string, bool (*)(const Shown&)>& claims() {
  static const std::map<std::string, bool (*)(const Shown&)> claims{
      {"lesson.allows.four", [](const Shown& s) { return s.replyWins(); }},
      {"lesson.allows.above", [](const Shown& s) { return s.replyWins() && s.reply == s.column; }},
      {"lesson.allows.block",
       [](const Shown& s) {
         return s.start.winsAt(s.reply, s.player) && s.replyBlocks() &&
                !winsWithin(s.answered(), 1);
       }},
      {"lesson.allows.double",
       [](const Shown& s) {
         return playableThreats(s.answered(), opponent(s.player)) == 2 &&
                !winsWithin(s.answered(), 1) && s.end.winner() == opponent(s.player);
       }},
      {"lesson.allows.single",
       [](const Shown& s) {
         return playableThreats(s.moved, s.player) == 1 && s.replyBlocks() &&
                !winsWithin(s.answered(), 1);
       }},
      {"lesson.allows.spoil", [](const Shown& s) { return !winsWithin(s.answered(), s.turns); }},
      {"lesson.allows.ownThreat",
       [](const Shown& s) {
         return s.reply == s.column && s.replyBlocks() && newThreats(s.start, s.column) == 0;
       }},
      {"lesson.allows.fewer",
       [](const Shown& s) { return linesAt(s.moved, s.reply) > linesAt(s.start, s.column); }},
      {"lesson.allows.shut",
       [](const Shown& s) { return makesThreeAcross(s) && s.moved.threats(s.player) == 0; }},
      {"lesson.allows.noThreat",
       [](const Shown& s) { return !makesThreeAcross(s) && s.moved.threats(s.player) == 0; }},
      {"lesson.allows.slow", [](const Shown& s) { return !winsWithin(s.answered(), s.turns - 1); }},
      {"lesson.allows.seven",
       [](const Shown& s) {
         const Bitboard threats = s.answered().threats(opponent(s.player));
         return (threats & (threats >> 1)) != 0 && s.end.winner() == opponent(s.player);
       }},
      {"lesson.allows.wrongRow",
       [](const Shown& s) {
         const Bitboard threat = newThreats(s.start, s.column);
         return threat != 0 && (threat & rowsOf(s.player, s.start.size())) == 0 &&
                (threat & ~s.end.position().discs(opponent(s.player))) == 0 &&
                prover().solve(s.moved) >= 0;
       }},
      {"lesson.allows.runOut",
       [](const Shown& s) { return runsOut(s) && scoresAtLeast(s.moved, 1); }},
      {"lesson.allows.loss", [](const Shown& s) { return !scoresAtLeast(s.answered(), 0); }},
      {"lesson.allows.draw",
       [](const Shown& s) {
         return prover().solve(s.moved) == 0 && prover().solve(s.answered()) == 0 &&
                !s.end.winner();
       }},
      {"lesson.allows.sooner",
       [](const Shown& s) { return prover().solve(s.answered()) < prover().solve(s.start); }},
      {"lesson.allows.even", [](const Shown& s) {
         const Bitboard threat = newThreats(s.start, s.column);
         const BoardSize size = s.start.size();
         return (threat & (size.rowMask(1) | size.rowMask(3) | size.rowMask(5))) != 0 &&
                (threat & ~s.end.position().discs(opponent(s.player))) == 0 && s.end.isOver() &&
                !s.end.winner() && prover().solve(s.moved) == 0;
       }}};
  return claims;
}

TEST_CASE("the lessons are those that the coach refers to, in order") {
  std::vector<std::string> ids;
  for (const Lesson& lesson : shippedCourse().lessons) {
    ids.push_back(lesson.id);
    CHECK(lesson.steps.size() >= 3);
  }
  CHECK(ids == std::vector<std::string>{"directions", "centre", "threats", "block", "hole-above",
                                        "double-threat", "diagonals", "odd-even", "seven",
                                        "own-rows", "counting", "follow-up", "threat-race",
                                        "waiting", "opening-red", "defending-gold", "big-board"});
}

TEST_CASE("each step accepts exactly the moves that meet its goal") {
  for (const Exercise& exercise : exercises()) {
    const LessonStep& step = *exercise.step;
    CAPTURE(step.text);
    CHECK(columnsWhere(step.game.position(), [&](int column) {
            return step.answerTo(column)->right;
          }) == columnsMeetingGoal(exercise));
  }
}

TEST_CASE("a shown win is the fastest, against the longest defence") {
  for (const Exercise& exercise : exercises()) {
    for (const LessonAnswer& answer : exercise.step->answers) {
      if (exercise.goal != "win" || !answer.right) {
        continue;
      }
      CAPTURE(answer.text);
      const Shown shown(exercise, answer);
      CHECK(shown.end.winner() == shown.player);
      CHECK(std::ssize(answer.line) == 2 * exercise.turns - 1);
      for (int left = exercise.turns; left > 0; --left) {
        const Position position = shown.end.positionAfter(shown.end.moveCount() - 2 * left + 1);
        CHECK(winsWithin(position, left));
        CHECK_FALSE(winsWithin(position, left - 1));
      }
    }
  }
}

TEST_CASE("a shown draw is best play by both sides") {
  int draws = 0;
  for (const Exercise& exercise : exercises()) {
    for (const LessonAnswer& answer : exercise.step->answers) {
      const Shown shown(exercise, answer);
      if (answer.right && shown.end.isOver() && !shown.end.winner()) {
        ++draws;
        CAPTURE(answer.text);
        for (int discs = shown.start.discCount(); discs < shown.end.moveCount(); ++discs) {
          CHECK(prover().solve(shown.end.positionAfter(discs)) == 0);
        }
      }
    }
  }
  CHECK(draws > 0);
}

TEST_CASE("each lesson of the second course ends with puzzles on its own idea") {
  using Idea = bool (*)(const Puzzle&, const Position&, int);
  const std::map<std::string, Idea> ideas{
      {"seven",
       [](const Puzzle&, const Position& start, int column) {
         const Bitboard threats = start.after(column).threats(start.sideToMove());
         return (threats & (threats >> 1)) != 0;
       }},
      {"own-rows",
       [](const Puzzle&, const Position& start, int column) {
         return (newThreats(start, column) & rowsOf(start.sideToMove(), start.size())) != 0;
       }},
      {"counting",
       [](const Puzzle& puzzle, const Position& start, int column) {
         return puzzle.has(Theme::Squeeze) && newThreats(start, column) == 0;
       }},
      {"follow-up", [](const Puzzle& puzzle, const Position&,
                       int column) { return column == puzzle.game.lastMove(); }},
      {"threat-race",
       [](const Puzzle&, const Position& start, int column) {
         return start.threats(opponent(start.sideToMove())) != 0 && newThreats(start, column) != 0;
       }},
      {"waiting",
       [](const Puzzle&, const Position& start, int column) {
         return !start.after(column).canPlay(column) && newThreats(start, column) == 0;
       }},
      {"opening-red",
       [](const Puzzle&, const Position& start, int) {
         return start.sideToMove() == Side::Red && start.discCount() <= 14;
       }},
      {"defending-gold",
       [](const Puzzle& puzzle, const Position& start, int) {
         return start.sideToMove() == Side::Gold && puzzle.goal == Goal::Hold;
       }},
      {"big-board",
       [](const Puzzle&, const Position& start, int) { return start.size() == kBigBoard; }}};
  for (const Lesson& lesson : shippedCourse().lessons) {
    CAPTURE(lesson.id);
    CHECK(lesson.puzzles.size() == (ideas.contains(lesson.id) ? 3 : 0));
    for (const std::string& id : lesson.puzzles) {
      const Puzzle& puzzle = *shippedCourse().findPuzzle(id);
      for (const int column : puzzle.solutions) {
        CHECK(ideas.at(lesson.id)(puzzle, puzzle.game.position(), column));
      }
    }
    if (lesson.conversion) {
      CHECK(scoresAtLeast(lesson.conversion->game.position(), 1));
    }
  }
}

TEST_CASE("each wrong move is shown a line that does what the coach says") {
  for (const Exercise& exercise : exercises()) {
    for (const LessonAnswer& answer : exercise.step->answers) {
      if (answer.right) {
        continue;
      }
      CAPTURE(exercise.step->text);
      CAPTURE(answer.text);
      CAPTURE(answer.line.front() + 1);
      REQUIRE(answer.line.size() >= 2);
      REQUIRE(claims().contains(answer.text));
      CHECK(claims().at(answer.text)(Shown(exercise, answer)));
    }
  }
}

}  // namespace
}  // namespace four::course
