#include "support/shipped_book.hpp"

#include <doctest/doctest.h>

#include <array>
#include <unordered_set>

#include "engine/search/solver.hpp"
#include "plain_search.hpp"
#include "support/positions.hpp"

namespace four::search {
namespace {

constexpr int kCompleteDiscs = 8;

using test::shippedBook;

/// The book's score, after checking that it is the best over the moves, and so on down the tree.
int checkedScore(const Position& position, std::unordered_set<std::uint64_t>& checked) {
  if (position.isOver()) {
    return -winScore(kStandardBoard, position.discCount() - 1);
  }
  const std::optional<int> score = shippedBook().score(position);
  if (!score) {
    FAIL("the book lacks ", discsOf(position));
  }
  const bool isNew = checked.insert(std::min(position.key(), position.mirrored().key())).second;
  if (isNew && position.discCount() < kCompleteDiscs) {
    int best = -kStandardBoard.cells();
    for (const int column : position.legalColumns()) {
      best = std::max(best, -checkedScore(position.after(column), checked));
    }
    if (best != score) {
      FAIL("the book contradicts itself at ", discsOf(position));
    }
  }
  return score.value_or(0);
}

}  // namespace

TEST_CASE("the shipped book has every position of up to 8 discs, consistent by minimax") {
  std::unordered_set<std::uint64_t> checked;
  CHECK(checkedScore(Position(), checked) == 1);
  CHECK(checked.size() == 129'498);
}

TEST_CASE("the shipped book has the known value of each first move") {
  constexpr std::array kScores{-2, -1, 0, 1, 0, -1, -2};
  for (std::size_t column = 0; column < kScores.size(); ++column) {
    CHECK(shippedBook().score(Position().after(static_cast<int>(column))) == -kScores[column]);
  }
}

TEST_CASE("no position scores less than the shipped book says that it must") {
  Solver solver(8 << 20);
  Random random(6);
  int exact = 0;
  for (int round = 0; round < test::scaled(12, 200); ++round) {
    const Position position = quietPosition(kStandardBoard, kCompleteDiscs + 1, random);
    const int least = shippedBook().leastScore(position).value_or(kMaxCells);
    const int score = solver.solve(position);
    CHECK(score >= least);
    exact += score == least ? 1 : 0;
  }
  CHECK(exact > 0);
}

TEST_CASE("a sample of the shipped book, solved again without it, agrees") {
  Solver solver(32 << 20);
  Random random(5);
  for (int round = 0; round < test::scaled(4, 120); ++round) {
    const Position position = quietPosition(kStandardBoard, kCompleteDiscs, random);
    CHECK(shippedBook().score(position) == solver.solve(position));
  }
}

}  // namespace four::search
