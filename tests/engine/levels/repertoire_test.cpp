#include "engine/levels/repertoire.hpp"

#include <doctest/doctest.h>

#include <cstdint>
#include <optional>
#include <set>

#include "engine/levels/live_search.hpp"
#include "support.hpp"

namespace four::levels {
namespace {

TEST_CASE("a repertoire answers for a position however it arose, and for its reflection") {
  const Repertoire repertoire("a heading\n- win 4\n4132 draw 2\n41 >= 1\n", kBigBoard);
  CHECK(repertoire.entries().size() == 2);
  CHECK(repertoire.find(position("3241", kBigBoard)) == Decision{Outcome::Draw, 1});
  CHECK(repertoire.find(position("5867", kBigBoard)) == Decision{Outcome::Draw, 6});
  CHECK_FALSE(repertoire.find(position("41", kBigBoard)));

  for (const char* moves : {"-", "41", "58", "413221", "586778", "3"}) {
    CHECK_MESSAGE(repertoire.wasFollowedIn(game(moves, kBigBoard)), moves);
  }
  for (const char* moves : {"31", "413271"}) {
    CHECK_MESSAGE(!repertoire.wasFollowedIn(game(moves, kBigBoard)), moves);
  }
}

TEST_CASE("an entry is written as it is read, and an impossible one is not read") {
  for (const char* text : {"- win 4", "4453 loss 8"}) {
    const auto entry = Repertoire::Entry::parse(text, kBigBoard);
    CHECK((entry && entry->text() == text));
  }
  for (const char* text : {"", "4 win", "4 wins 4", "9 win 4", "4 win 44", "1111111 win 1"}) {
    CHECK_MESSAGE(!Repertoire::Entry::parse(text, kBigBoard), text);
  }
}

TEST_CASE("the live search keeps the result, alike in slices and in the reflection") {
  search::Solver solver(0);
  search::Solver judge(0);
  std::set<Outcome> outcomes;
  for (const GameRecord& line : quietGames(kBigBoard, scaled(40, 1000), 22)) {
    INFO(notation::formatMoves(line));
    const Position& position = line.position();
    const auto decide = [&](const Position& from, std::uint64_t slice) {
      const std::uint64_t before = solver.nodes();
      LiveSearch live(solver, from);
      for (;;) {
        search::Budget budget{slice};
        if (const std::optional<Decision> decision = live.decide(budget)) {
          return std::pair(*decision, solver.nodes() - before);
        }
      }
    };
    const auto whole = decide(position, LiveSearch::kMostNodes);
    const auto [outcome, column] = whole.first;
    CHECK(outcome == outcomeOf(judge.solve(position)));
    CHECK(outcome == outcomeOf(-judge.solve(position.after(column))));
    CHECK(decide(position, 7) == whole);
    CHECK(decide(position.mirrored(), 7).first == Decision{outcome, 7 - column});
    outcomes.insert(outcome);
  }
  CHECK(outcomes.size() == kOutcomes.size());
}

TEST_CASE("on the big board Perfect opens on either side, with no search") {
  Computer computer;
  std::set<int> played;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    played.insert(computer.play(GameRecord(kBigBoard), Level::Perfect, seed));
  }
  CHECK(played == std::set{3, 4});
  CHECK(computer.solver.nodes() == 0);
}

TEST_CASE("late on the big board Perfect wins soonest and loses latest, and guesses nothing") {
  Computer computer;
  search::Solver judge(0);
  for (const GameRecord& line : quietGames(kBigBoard, scaled(15, 300), 20)) {
    INFO(notation::formatMoves(line));
    Engine::Thought thought = computer.engine.move(line, Level::Perfect, 1);
    const Position next = line.position().after(thought.finish());
    CHECK(-judge.solve(next) == judge.solve(line.position()));
    CHECK_FALSE(thought.guessed());
  }
}

}  // namespace
}  // namespace four::levels
