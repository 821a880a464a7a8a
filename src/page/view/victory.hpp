#pragma once

#include <vector>

#include "page/view/picture.hpp"

namespace four::view {

/// Adds the confetti that bursts from a winning line, at a `progress` from 0 to 1.
void addConfetti(const Position& won, float progress, const Layout& layout,
                 std::vector<Stamp>& stamps);

/// Adds the winning discs, ringed and linked, in front of all that is in `stamps` so far.
void addWinningLine(const GameRecord& game, const Instant& instant, const Layout& layout,
                    std::vector<Stamp>& stamps);

}  // namespace four::view
