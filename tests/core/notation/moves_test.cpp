#include "core/notation/moves.hpp"

#include <doctest/doctest.h>

#include "support/positions.hpp"
#include "support/words.hpp"

namespace four::notation {
namespace {

using test::kBigBoard;

std::string refusal(std::string_view moves, BoardSize size = kStandardBoard) {
  const auto parsed = parseMoves(moves, size);
  return parsed ? "accepted" : test::words(describe(parsed.error()));
}

TEST_CASE("notation survives a round trip") {
  CHECK(formatMoves(GameRecord()) == "-");
  CHECK(test::game("-") == GameRecord());
  Random random(2);
  for (const BoardSize size : kBoards) {
    for (int round = 0; round < 100; ++round) {
      const GameRecord game = test::randomGame(size, random);
      CHECK(test::game(formatMoves(game), size) == game);
    }
  }
}

TEST_CASE("an impossible game is refused with the move and the cause") {
  CHECK(refusal("440") == "Move 3 is 0, but columns count from 1.");
  CHECK(refusal("48") == "Move 2 is in column 8, but this board has only 7 columns.");
  CHECK(refusal("48", kBigBoard) == "accepted");
  CHECK(refusal("4444444") == "Move 7 is in column 4, which is already full.");
  CHECK(refusal("4444444", kBigBoard) == "accepted");
  CHECK(refusal("12121212") == "Move 8 is in column 2, but the game is already over.");
  CHECK(refusal("4x") == "Move 2 is “x”, which is not a column.");
  CHECK(refusal("4é") == "Move 2 is “?”, which is not a column.");
}

TEST_CASE("the generator gives the same numbers everywhere") {
  CHECK(Random(0).next() == 0xe220a8397b1dcdaf);
  CHECK(Random(0).below(100) == 88);
}

}  // namespace
}  // namespace four::notation
