#pragma once

#include <doctest/doctest.h>

#include <string_view>

#include "core/notation/moves.hpp"
#include "core/rules/random.hpp"
#include "support/scale.hpp"

namespace four::test {

/// The board that fills all 64 bits, and is not solved.
inline constexpr BoardSize kBigBoard = *parseBoard("8x7");
/// The board that needs more than 64 bits.
inline constexpr BoardSize kWideBoard = *parseBoard("9x9");

/// The game for moves that are known to be legal.
inline GameRecord game(std::string_view moves, BoardSize size = kStandardBoard) {
  const auto parsed = notation::parseMoves(moves, size);
  REQUIRE(static_cast<bool>(parsed));
  return *parsed;
}

inline Position position(std::string_view moves, BoardSize size = kStandardBoard) {
  return game(moves, size).position();
}

/// A game of random moves, played to its end.
inline GameRecord randomGame(BoardSize size, Random& random) {
  GameRecord played(size);
  while (!played.isOver()) {
    played = played.after(random.pick(played.position().legalColumns()));
  }
  return played;
}

}  // namespace four::test
