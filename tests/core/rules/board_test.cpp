#include "core/rules/board.hpp"

#include <doctest/doctest.h>

#include <type_traits>

#include "support/positions.hpp"

namespace four {
namespace {

template <BoardSize Size>
constexpr bool kHasRow = requires { typename std::bool_constant<boardOf(Size).solved>; };

TEST_CASE("a board is found by its name and by its size") {
  for (const Board& board : kBoardTable) {
    CHECK(board.name == std::to_string(board.size.columns) + "x" + std::to_string(board.size.rows));
    CHECK(parseBoard(board.name) == board.size);
    CHECK(&boardOf(board.size) == &board);
  }
  CHECK_FALSE(parseBoard("6x7").has_value());
}

TEST_CASE("a size without a row does not compile") {
  CHECK(kHasRow<kStandardBoard>);
  CHECK_FALSE(kHasRow<BoardSize{6, 7}>);
}

TEST_CASE("a row may not borrow another board's files, or offer Perfect where it cannot prove") {
  const Board& big = boardOf(test::kBigBoard);
  CHECK(isSound(big));
  for (const auto file : {&Board::network, &Board::ordering, &Board::book}) {
    Board borrower = big;
    borrower.*file = boardOf(kStandardBoard).*file;
    CHECK_FALSE(isSound(borrower));
  }
  Board boastful = big;
  boastful.repertoire = "";
  CHECK_FALSE(isSound(boastful));
}

TEST_CASE("withBoard passes on the size that it is given") {
  for (const BoardSize size : kBoards) {
    CHECK(withBoard(size, []<BoardSize Size>() { return Size; }) == size);
  }
}

}  // namespace
}  // namespace four
