// Plays the shipped puzzles through the activity, with the real coach as the worker.

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/course/themes.hpp"
#include "puzzler.hpp"

namespace four::learn {
namespace {

using namespace test;

TEST_CASE_FIXTURE(Puzzler, "a puzzle is solved by its hints, in its full number of turns") {
  for (const course::Puzzle& puzzle : sample([](const auto&) { return true; })) {
    CAPTURE(puzzle.id);
    start("all." + puzzle.id);
    checkCard();
    CHECK(solveByHints() == std::max(puzzle.turns, 1));
    const bool last = host.stored("puzzles").size() == course.puzzles.size();
    CHECK(headline() == (last ? "Set complete!" : "Solved!"));
    CHECK(host.stored("puzzles").back() == puzzle.id);
  }
}

TEST_CASE_FIXTURE(Puzzler, "every first move gets a proven verdict that agrees with the data") {
  std::set<std::string> headlines;
  for (const course::Puzzle& puzzle : sample([](const auto&) { return true; })) {
    CAPTURE(puzzle.id);
    for (const int column : puzzle.game.position().legalColumns()) {
      start("all." + puzzle.id);
      play(column);
      checkCard();
      headlines.insert(headline());
      CHECK(offers("Try again") != puzzle.isSolution(column));
      CHECK_FALSE(mentions(screen().card.title, "is not the move"));
      if (puzzle.goal == course::Goal::Hold && !puzzle.isSolution(column)) {
        CHECK(board().winner() == opponent(puzzle.game.position().sideToMove()));
      }
    }
  }
  CHECK(headlines.contains("A slower win"));
}

TEST_CASE_FIXTURE(Puzzler, "a starter answers every move in its own plain words") {
  for (const course::Puzzle& puzzle : course.puzzles) {
    if (!puzzle.starter) {
      break;
    }
    CAPTURE(puzzle.id);
    const bool block = puzzle.goal == course::Goal::Block;
    constexpr std::array kMisses{"verdict.unblocked", "verdict.noFour", "verdict.noTrap"};
    for (const int column : puzzle.game.position().legalColumns()) {
      if (!puzzle.isSolution(column)) {
        start("all." + puzzle.id);
        play(column);
        checkCard();
        CHECK(screen().card.text.key == kMisses[static_cast<std::size_t>(puzzle.turns)]);
        CHECK(board().winner().has_value() == block);
      }
    }
    start("all." + puzzle.id);
    CHECK(solveByHints() == puzzle.depth());
    CHECK(mentions(screen().card.title, "Blocked!") == block);
    CHECK(screen().card.actions.empty());
  }
}

TEST_CASE_FIXTURE(Puzzler, "later in the line too, every move that wins in time is accepted") {
  search::Solver solver(std::size_t{1} << 20);
  int alternatives = 0;
  for (const course::Puzzle& puzzle :
       sample([](const auto& one) { return one.turns >= 4 && one.solutions.size() == 2; })) {
    const auto reachSecondTurn = [&] {
      start("all." + puzzle.id);
      play(puzzle.solutions.back());
      return board();
    };
    const Position second = reachSecondTurn();
    int accepted = 0;
    for (const int column : second.legalColumns()) {
      REQUIRE(reachSecondTurn() == second);
      play(column);
      const bool inTime =
          -solver.solve(second.after(column)) == solver.solve(puzzle.game.position());
      CHECK(screen().scene.acceptsDrop == inTime);
      accepted += inTime ? 1 : 0;
    }
    alternatives += accepted - 1;
  }
  CHECK(alternatives > 0);
}

TEST_CASE_FIXTURE(Puzzler, "a slower win, a draw and a loss are told apart") {
  search::Solver solver(std::size_t{1} << 20);
  std::set<Outcome> seen;
  for (const course::Puzzle& puzzle : sample([](const auto& one) { return one.turns == 3; })) {
    for (const int column : puzzle.game.position().legalColumns()) {
      if (puzzle.isSolution(column)) {
        continue;
      }
      start("all." + puzzle.id);
      play(column);
      const int score = -solver.solve(puzzle.game.position().after(column));
      const int turns = turnsToWin(puzzle.game.position(), score);
      const screen::Card card = screen().card;
      seen.insert(outcomeOf(score));
      CHECK((headline() == "A slower win") == (score > 0));
      CHECK(mentions(card.title, "lets the win go") == (score == 0));
      CHECK(mentions(card.title, "loses") == (score < 0));
      if (score > 0) {
        CHECK(mentions(card.text, "a win in " + std::to_string(turns) + " in all"));
        CHECK(mentions(card.text, "find the win in 3?"));
      } else if (score < 0 && turns <= 8) {
        CHECK(board().discCount() == puzzle.game.position().discCount() + 2 * turns);
        CHECK(board().winner() == opponent(puzzle.game.position().sideToMove()));
      }
    }
  }
  CHECK(seen.size() == 3);
}

TEST_CASE_FIXTURE(Puzzler, "a solved hold can be played out, and a later slip is refuted") {
  int slips = 0;
  for (const course::Puzzle& puzzle :
       sample([](const auto& one) { return one.goal == course::Goal::Hold; })) {
    CAPTURE(puzzle.id);
    start("all." + puzzle.id);
    play(puzzle.solutions.back());
    REQUIRE(screen().card.actions.size() == 1);
    activity->act(screen().card.actions.front().id);
    settle();
    const Position second = board();
    CHECK(second.discCount() == puzzle.game.position().discCount() + 2);
    play(second.legalColumns().front());
    if (offers("Try again")) {
      ++slips;
      CHECK(mentions(screen().card.title, "loses"));
      press("Try again");
      CHECK(board() == second);
      CHECK(mentions(screen().card.text, "until the board is full"));
    }
    solveByHints();
    CHECK(board().discCount() == board().size().cells());
    CHECK_FALSE(board().winner().has_value());
    CHECK(headline() == "Solved!");
    CHECK(screen().card.actions.empty());
  }
  CHECK(slips > 0);
}

TEST_CASE_FIXTURE(Puzzler, "of two moves to compare exactly one is right, at every turn") {
  search::Solver solver(std::size_t{1} << 20);
  std::vector<course::Puzzle> puzzles =
      sample([](const auto& one) { return !one.starter && one.solutions.size() == 2; });
  for (const char* id : {"2lznl730j", "10eklfhq3m"}) {
    puzzles.push_back(*course.findPuzzle(id));
  }
  int comparisons = 0;
  for (const course::Puzzle& puzzle : puzzles) {
    CAPTURE(puzzle.id);
    for (start("all." + puzzle.id); screen().scene.acceptsDrop;) {
      press("Hint");
      press("Hint again");
      if (!screen().scene.hintColumn) {
        ++comparisons;
        CHECK(std::ranges::count_if(screen().scene.marks, [&](const screen::Mark& mark) {
                return -solver.solve(board().after(mark.cell.column)) == solver.solve(board());
              }) == 1);
        press("Hint again");
      }
      play(screen().scene.hintColumn.value_or(0));
    }
  }
  CHECK(comparisons > std::ssize(puzzles));
}

TEST_CASE_FIXTURE(Puzzler, "the first hint describes the solution that the last hint gives") {
  for (const std::string id : {"1mcpygole", "1perj8mf7", "1l0x23oqp"}) {
    const course::Puzzle& puzzle = *course.findPuzzle(id);
    CAPTURE(id);
    start("all." + id);
    press("Hint");
    const Message idea = screen().card.text;
    press("Hint again");
    press("Hint again");
    const int column = screen().scene.hintColumn.value_or(0);
    play(column);
    solveUnaided();
    CHECK(idea.key ==
          std::string("idea.").append(nameOf(
              course::themesOfWin(puzzle.game.position(), {column}, screen().scene.game).front())));
  }
}

}  // namespace
}  // namespace four::learn
