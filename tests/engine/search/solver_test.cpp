#include "engine/search/solver.hpp"

#include <doctest/doctest.h>

#include <array>
#include <span>

#include "engine/search/weights.hpp"
#include "plain_search.hpp"
#include "support/positions.hpp"

namespace four::search {
namespace {

using test::kBigBoard;

constexpr std::size_t kTableBytes = 16 << 20;

std::uint64_t nodesToSolve(const Position& position) {
  Solver solver(kTableBytes);
  solver.solve(position);
  return solver.nodes();
}

}  // namespace

TEST_CASE("the solver scores games that other programs got wrong") {
  Solver solver(kTableBytes);
  CHECK(solver.solve(test::position("226744515337")) == 7);
  CHECK(solver.solve(test::position("475772722323")) == 4);
  const GameRecord lastDiscWins = test::game("211131416572345677654327654322345677654321");
  CHECK(solver.solve(lastDiscWins.positionAfter(41)) == 1);
  CHECK(solver.solve(lastDiscWins.position()) == -1);
  CHECK(solver.solve(test::position("131131311365222666722424776673737445544555")) == 0);
  CHECK(solver.solve(test::position("11224455")) == 17);
  CHECK(solver.solve(test::position("112244553")) == -17);
}

// A change here means that the search has changed, not only its code. The same numbers must hold
// natively and in WebAssembly.
TEST_CASE("node counts are fixed") {
  CHECK(nodesToSolve(test::position("7437663362")) == 11'511);
  CHECK(nodesToSolve(test::position("475772722323")) == 2'363);
  CHECK(nodesToSolve(test::position("6364521235568751442", kBigBoard)) == 86'197);
}

TEST_CASE("each weights file fits its network") {
  for (const BoardSize size : std::span(kBoards).first(kNarrowBoardCount)) {
    CHECK(Weights::shippedFile(size).size() == Weights::fileBytes(size));
  }
}

TEST_CASE("one solver serves every board in turn, whatever the size of its table") {
  Solver cramped(0);
  Random random(4);
  for (int round = 0; round < test::scaled(20, 200); ++round) {
    for (const BoardSize size : kBoards) {
      const Position position = quietPosition(size, size.cells() - 27, random);
      const int score = cramped.solve(position);
      CHECK(Solver(kTableBytes).solve(position.mirrored()) == score);
      int best = -size.cells();
      for (const int column : position.legalColumns()) {
        best = std::max(best, -cramped.solve(position.after(column)));
      }
      CHECK(best == score);
    }
  }
}

TEST_CASE("an interrupted search goes on without repeating a node") {
  const Position position = test::position("475772722323");
  const std::uint64_t whole = nodesToSolve(position);
  for (const std::uint64_t slice : {1U, 7U, 1000U}) {
    Solver solver(kTableBytes);
    std::optional<int> score;
    for (std::uint64_t calls = 0; !score; ++calls) {
      REQUIRE(solver.nodes() == calls * slice);
      Budget budget{slice};
      score = solver.solve(position, budget);
    }
    CHECK(score == 4);
    CHECK(solver.nodes() == whole);
  }
}

TEST_CASE("a list of questions repeated from its start is finished without waste") {
  const Position position = test::position("47577272232344");
  const auto askAll = [&](Solver& solver, Budget budget) {
    return std::ranges::all_of(position.legalColumns(), [&](int column) {
      return solver.solve(position.after(column), budget).has_value();
    });
  };
  Solver atOnce(0);
  REQUIRE(askAll(atOnce, Budget::unlimited()));
  Solver sliced(0);
  while (!askAll(sliced, {50})) {
    REQUIRE(sliced.nodes() < atOnce.nodes());
  }
  CHECK(sliced.nodes() == atOnce.nodes());
}

TEST_CASE("a search that is dropped for another keeps what it learned") {
  const Position position = test::position("7437663362");
  const std::uint64_t whole = nodesToSolve(position);
  Solver solver(kTableBytes);
  Budget budget{whole * 3 / 4};
  REQUIRE_FALSE(solver.solve(position, budget).has_value());
  CHECK(solver.solve(test::position("226744515337")) == 7);
  const std::uint64_t before = solver.nodes();
  CHECK(solver.solve(position) == 0);
  CHECK(solver.nodes() - before < whole / 2);
}

TEST_CASE("an empty budget answers only what is already known, and clearing forgets it") {
  const Position position = test::position("475772722323");
  Solver solver(kTableBytes);
  Budget nothing;
  CHECK_FALSE(solver.reaches(position, 1, nothing).has_value());
  CHECK(solver.reaches(position, 1000, nothing) == false);
  CHECK(solver.reaches(position, -1000, nothing) == true);
  solver.solve(position);
  CHECK(solver.solve(position, nothing) == 4);
  solver.clear();
  CHECK_FALSE(solver.solve(position, nothing).has_value());
}

TEST_CASE("the search uses a book's positions, and only on its board") {
  const Position position = test::position("475772722323");
  Solver solver(kTableBytes);
  std::vector<Book::Entry> children;
  for (const int column : position.legalColumns()) {
    children.push_back({position.after(column), solver.solve(position.after(column))});
  }
  const Book book(children);
  Solver reader(kTableBytes);
  reader.setBook(&book);
  CHECK(reader.solve(position) == 4);
  CHECK(reader.nodes() < nodesToSolve(position) / 10);

  Budget nothing;
  CHECK(reader.solve(children[3].position, nothing) == children[3].score);
  const Position big = test::position("4757727223234", kBigBoard);
  CHECK_FALSE(reader.solve(big, nothing).has_value());

  const Book bigBook(std::array{Book::Entry{big, 3}});
  reader.setBook(&bigBook);
  CHECK(reader.solve(big, nothing) == 3);
  CHECK_FALSE(reader.solve(children[2].position, nothing).has_value());
  reader.setBook(&book);
  CHECK(reader.solve(children[2].position, nothing) == children[2].score);
}

}  // namespace four::search
