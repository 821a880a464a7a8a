#pragma once

#include <string>
#include <string_view>

#include "core/notation/reader.hpp"
#include "support/positions.hpp"
#include "support/words.hpp"

namespace four::test {

/// The moves of the likeliest reading, or the cause for which there is none.
inline std::string movesRead(std::string_view text, BoardSize size = kStandardBoard) {
  const auto readings = notation::read(text, size);
  return readings ? notation::formatMoves(readings->front().game) : words(readings.error().message);
}

/// The rows from the top, in "r", "g" and ".", with `between` after each.
inline std::string rowsOf(const Position& position, std::string_view between = "/") {
  std::string rows;
  for (int row = position.size().rows - 1; row >= 0; --row) {
    for (int column = 0; column < position.size().columns; ++column) {
      const auto side = position.at({column, row});
      rows += side ? nameOf(*side)[0] : '.';
    }
    rows += between;
  }
  return rows;
}

/// The discs of the likeliest reading, or the cause for which there is none.
inline std::string discsRead(std::string_view text) {
  const auto readings = notation::read(text);
  return readings ? rowsOf(readings->front().game.position()) : words(readings.error().message);
}

}  // namespace four::test
