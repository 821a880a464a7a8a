#pragma once

#include "core/rules/bitboard.hpp"
#include "engine/levels/layout.hpp"

namespace four::levels {

/// A beginner's judgement of one side: the lines that it has begun and can still finish, the fuller
/// the better. It knows nothing of odd and even rows, or of which threat will come first.
template <BoardSize Size>
constexpr int prospects(BitsFor<Size> own, BitsFor<Size> other) {
  int total = 0;
  for (const int step : lineSteps(Size)) {
    const auto lines = openLines(Size, own, other, step);
    const int worth =
        holeCount(lines.withOne) + 2 * holeCount(lines.withTwo) + 5 * holeCount(lines.withThree);
    // Anyone can see a stack coming, so it is worth less than the other lines.
    total += worth * (step == 1 ? 4 : 10);
  }
  return total;
}

}  // namespace four::levels
