#include <doctest/doctest.h>

#include <set>

#include "support/positions.hpp"
#include "support/shipped_book.hpp"
#include "tools/book/additions.hpp"
#include "tools/book/likely.hpp"
#include "tools/book/score_log.hpp"

namespace four::tools::book {
namespace {

constexpr std::size_t kAdditionTable = 8 << 20;

TEST_CASE("the likeliest positions are all different, and begin with the centre") {
  const std::vector<Position> first = likeliestPositions(Position(), test::shippedBook(), 1, 1, 9);
  REQUIRE(first.size() == 4);
  CHECK(first.front() == test::position("4"));

  std::set<std::uint64_t> keys;
  for (const Position& position : likeliestPositions(Position(), test::shippedBook(), 4, 5, 50)) {
    CHECK((position.discCount() == 4 || position.discCount() == 5));
    keys.insert(sharedKey(position));
  }
  CHECK(keys.size() == 50);
}

TEST_CASE("a slow position is added with its best move, and then takes next to no search") {
  const Position position = test::position("475772722323");
  search::Book book;
  search::Solver solver(kAdditionTable);
  addIfSlow(book, solver, position, 10'000'000);
  CHECK(book.size() == 0);

  addIfSlow(book, solver, position, 0);
  CHECK(book.size() == 2);
  CHECK(book.score(position) == 4);
  int keeping = 0;
  for (const int column : position.legalColumns()) {
    if (const auto score = book.score(position.after(column))) {
      CHECK(score == search::Solver(kAdditionTable).solve(position.after(column)));
      keeping += score == -4 ? 1 : 0;
    }
  }
  CHECK(keeping == 1);

  const std::uint64_t before = solver.nodes();
  addIfSlow(book, solver, position, 0);
  CHECK(solver.nodes() - before < 1500);
}

TEST_CASE("a sample of the shipped book's additions, solved again without it, agrees") {
  const auto count = static_cast<std::size_t>(test::scaled(30, 1000));
  search::Solver solver(kAdditionTable);
  int added = 0;
  for (const Position& position :
       likeliestPositions(Position(), test::shippedBook(), 9, 10, count)) {
    if (const auto score = test::shippedBook().score(position)) {
      CHECK(score == solver.solve(position));
      ++added;
    }
  }
  CHECK(added > 0);
}

}  // namespace
}  // namespace four::tools::book
