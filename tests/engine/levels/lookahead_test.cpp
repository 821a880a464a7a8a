#include "engine/levels/lookahead.hpp"

#include <doctest/doctest.h>

#include "engine/levels/characters.hpp"
#include "support.hpp"

namespace four::levels {
namespace {

using namespace test;

int scoreOfMove(search::Solver& solver, const Position& position, int column) {
  return -solver.solve(position.after(column));
}

/// Whether `position` is won or lost in that many of the winner's turns. It is cheap to prove.
bool endsIn(search::Solver& solver, const Position& position, Outcome outcome, int turns) {
  search::Budget budget = search::Budget::unlimited();
  const int delay = outcome == Outcome::Win ? 0 : 1;
  const int size = winScore(position.size(), position.discCount() + delay) - turns + 1;
  const int score = outcome == Outcome::Win ? size : -size;
  return size > 0 && solver.reaches(position, score, budget) == true &&
         solver.reaches(position, score + 1, budget) == false;
}

TEST_CASE("a search that reaches the end finds the solver's score") {
  search::Solver solver(1 << 20);
  LookaheadTable table(10);
  Random random(1);
  for (const BoardSize size : kBoards) {
    for (const GameRecord& line : quietGames(size, scaled(60, 600), 14)) {
      const Position& position = line.position();
      INFO(notation::formatMoves(line));
      const int score = solver.solve(position);
      const auto choice = Lookahead(table, position, bestForesight(size), random).finish();
      CHECK(outcomeOf(scoreOfMove(solver, position, choice.column)) == outcomeOf(score));
      if (isForced(choice.value)) {
        CHECK(choice.value == score + (score > 0 ? kForced : -kForced));
      }
    }
  }
}

TEST_CASE("a winning computer takes the shortest way, and a lost one the longest") {
  struct Promise {
    Level level;
    Outcome outcome;
    int turns;
  };
  Computer computer;
  for (const BoardSize size : kBoards) {
    for (const Promise promise : {Promise{Level::Club, Outcome::Win, 2},
                                  {Level::Club, Outcome::Loss, 2},
                                  {Level::Strong, Outcome::Win, 2},
                                  {Level::Strong, Outcome::Win, 3},
                                  {Level::Strong, Outcome::Loss, 3},
                                  {Level::Master, Outcome::Win, 3},
                                  {Level::Master, Outcome::Win, 5},
                                  {Level::Master, Outcome::Loss, 4}}) {
      const auto wanted = [&](const Position& game) {
        return game.discCount() > 8 && sensibleColumns(game).size() > 2 &&
               endsIn(computer.solver, game, promise.outcome, promise.turns);
      };
      for (const GameRecord& line : sampleGames(size, scaled(8, 80), wanted)) {
        const Position& position = line.position();
        INFO(notation::formatMoves(line), " ", nameOf(promise.level));
        CHECK(scoreOfMove(computer.solver, position, computer.play(line, promise.level)) ==
              computer.solver.solve(position));
      }
    }
  }
}

TEST_CASE("Master keeps the result in the middle game") {
  Computer computer;
  for (const BoardSize size : kBoards) {
    int kept = 0;
    const std::vector<GameRecord> games = quietGames(size, scaled(20, 200), 24);
    for (const GameRecord& line : games) {
      const Position& position = line.position();
      const int score = scoreOfMove(computer.solver, position, computer.play(line, Level::Master));
      kept += outcomeOf(score) == outcomeOf(computer.solver.solve(position)) ? 1 : 0;
    }
    CHECK(100 * kept >= 95 * std::ssize(games));
  }
}

TEST_CASE("no step is long, and the whole search keeps to its nodes") {
  LookaheadTable table(16);
  Random random(1);
  for (const BoardSize size : kBoards) {
    constexpr std::uint64_t kNodes = 30'000;
    constexpr std::uint64_t kMostInStep = 8'500;
    Lookahead search(table, Position(size),
                     {.network = bestForesight(size).network, .nodes = kNodes}, random);
    for (bool decided = false; !decided;) {
      const std::uint64_t before = search.nodes();
      decided = search.step().has_value();
      CHECK(search.nodes() - before <= kMostInStep);
    }
    CHECK(search.nodes() >= kNodes);
    CHECK(search.nodes() <= 2 * kNodes + kMostInStep);
  }
}

TEST_CASE("the table hides earlier searches, even when its counter wraps") {
  LookaheadTable table(4);
  table.beginSearch();
  table.store(5, 100, 3, 2, LookaheadTable::Bound::Exact);
  CHECK(table.find(5) != nullptr);
  CHECK(table.find(6) == nullptr);
  int seen = 0;
  for (int search = 0; search < 70'000; ++search) {
    table.beginSearch();
    seen += table.find(5) != nullptr ? 1 : 0;
  }
  CHECK(seen == 0);
}

}  // namespace
}  // namespace four::levels
