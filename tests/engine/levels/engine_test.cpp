#include <doctest/doctest.h>

#include <array>
#include <set>
#include <string>
#include <variant>

#include "engine/levels/characters.hpp"
#include "support.hpp"

namespace four::levels {
namespace {

using namespace test;

std::string opening(Computer& computer, BoardSize size, Level level, std::uint64_t seed,
                    int discs) {
  GameRecord game(size);
  while (game.moveCount() < discs) {
    game = game.after(computer.play(game, level, seed));
  }
  return notation::formatMoves(game);
}

TEST_CASE("a seed gives the same moves on every platform") {
  // A fingerprint: it changes with the weights, the search or the calibration, and only with them.
  Computer computer;
  std::string games;
  for (const BoardSize size : {kStandardBoard, kBigBoard}) {
    for (const Level level :
         {Level::Rookie, Level::Casual, Level::Club, Level::Strong, Level::Master}) {
      games += opening(computer, size, level, 1, 4) + " ";
    }
  }
  CHECK(games == "2676 3344 3532 3555 3113 4161 5333 5588 5553 5576 ");
}

TEST_CASE("a move does not depend on earlier or dropped thoughts") {
  Computer used;
  for (const BoardSize size : kBoards) {
    for (const GameRecord& line : quietGames(size, 2, 30)) {
      const Position& position = line.position();
      for (const Level level : levelsFrom(Level::Rookie, size)) {
        used.engine.bestGuess(position).step();
        CHECK(used.play(line, level, 5) == Computer().play(line, level, 5));
      }
    }
  }
}

TEST_CASE("an engine without a solver plays the same moves, and knows when it needs a network") {
  Computer computer;
  Engine alone;
  for (const Level level : kLevels) {
    for (const GameRecord& start : {GameRecord(), GameRecord(kBigBoard), game("4453")}) {
      CHECK(needsNetwork(level, start.position()) ==
            std::holds_alternative<Foresight>(characterOf(level, start, 1)));
      if (level != Level::Perfect) {
        CHECK(alone.move(start, level, 1).finish() == computer.play(start, level));
      }
    }
  }
}

TEST_CASE("a finished thought keeps its answer") {
  Computer computer;
  Engine::Thought thought = computer.engine.move(game("44"), Level::Strong, 1);
  const int column = thought.finish();
  CHECK(thought.step() == column);
}

TEST_CASE("a guess is the level's best move, with none of its variety") {
  Computer computer;
  for (const Level level : {Level::Club, Level::Strong, Level::Master}) {
    CHECK(computer.engine.guess(position("44", kStandardBoard), level).finish() == 3);
  }
}

TEST_CASE("Perfect plays every move with the best score, and no other") {
  Computer computer;
  int withEquals = 0;
  for (const GameRecord& line : quietGames(kStandardBoard, scaled(25, 250), 22)) {
    const Position& position = line.position();
    std::set<int> best;
    for (const int column : position.legalColumns()) {
      if (-computer.solver.solve(position.after(column)) == computer.solver.solve(position)) {
        best.insert(column);
      }
    }
    std::set<int> played;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      played.insert(computer.play(line, Level::Perfect, seed));
    }
    INFO(notation::formatMoves(line));
    CHECK(played == best);
    withEquals += best.size() > 1 ? 1 : 0;
  }
  CHECK(withEquals > 0);
}

TEST_CASE("Perfect follows the book") {
  std::vector<search::Book::Entry> entries{{Position(), 1}};
  constexpr std::array kScoresAfter{2, 1, 0, -1};
  for (const int score : kScoresAfter) {
    entries.push_back({Position().after(static_cast<int>(entries.size()) - 1), score});
  }
  const search::Book book(entries);
  Computer computer;
  computer.solver.setBook(&book);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CHECK(computer.play(GameRecord(), Level::Perfect, seed) == 3);
  }
  CHECK(computer.solver.nodes() == 0);
}

TEST_CASE("without the book, Perfect gives up the proof and still opens in the centre") {
  Computer computer;
  Engine::Thought thought = computer.engine.move(GameRecord(), Level::Perfect, 1);
  std::optional<int> column;
  for (int step = 0; step < 100 && !column; ++step) {
    column = thought.step();
  }
  CHECK(column == 3);
  CHECK(thought.guessed());
}

}  // namespace
}  // namespace four::levels
