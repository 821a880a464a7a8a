#include "engine/levels/copier.hpp"

#include <doctest/doctest.h>

#include "core/rules/lines.hpp"
#include "support/positions.hpp"

namespace four::levels {
namespace {

using namespace test;

TEST_CASE("only unbroken copying in more than one column counts") {
  CHECK(isBeingCopied(test::game("444433")));
  CHECK(isBeingCopied(test::game("1444433")));
  CHECK(isBeingCopied(test::game("44444413355")));
  CHECK_FALSE(isBeingCopied(test::game("4433")));
  CHECK_FALSE(isBeingCopied(test::game("444444")));
  CHECK_FALSE(isBeingCopied(test::game("45443322")));
}

TEST_CASE("the quickest line against a copier") {
  const BoardSize size = kStandardBoard;
  const Position copied = position("114444");
  CHECK(quickestAgainstCopier(copied, holesThatBeatCopier(copied)) ==
        (size.bit({1, 0}) | size.bit({2, 0})));
}

TEST_CASE("a copier who opened in the centre is beaten too") {
  Position game = position("4112233");
  while (!game.isOver()) {
    const Bitboard holes = quickestAgainstCopier(game, holesThatBeatCopier(game));
    REQUIRE(holes != 0);
    int column = cellsOf(game.size(), holes).front().column;
    game = game.after(column);
    while (!game.isOver() && !game.canPlay(column)) {
      column = (column + 1) % game.size().columns;
    }
    if (!game.isOver()) {
      game = game.after(column);
    }
  }
  CHECK(game.winner() == Side::Gold);
}

}  // namespace
}  // namespace four::levels
