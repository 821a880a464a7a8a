#pragma once

#include <cmath>

#include "core/rules/game_record.hpp"

namespace four::screen {

// How a disc falls. The view animates by it, and the app knows from it when a disc has landed.

/// In cells a millisecond, and a millisecond squared. The longest fall on 7x6 takes 300 ms. A disc
/// starts with a push, so that it has visibly moved by the first frame after a tap.
inline constexpr double kPush = 0.004;
inline constexpr double kGravity = 0.000108;

/// Discs start just above the board.
inline double startRow(BoardSize size) {
  return size.rows + 0.07;
}

inline double impactSpeed(BoardSize size, int row) {
  return std::sqrt(kPush * kPush + 2 * kGravity * (startRow(size) - row));
}

inline double fallMs(BoardSize size, int row) {
  return (impactSpeed(size, row) - kPush) / kGravity;
}

/// Whether the discs that `after` adds fall one by one. More than a few are another position, not
/// moves to watch.
inline bool fallsInto(const GameRecord& before, const GameRecord& after) {
  return after.startsWith(before) && after.moveCount() - before.moveCount() <= 4;
}

}  // namespace four::screen
