#pragma once

#include "rules/board.hpp"
#include "view/art/image.hpp"
#include "view/viewport.hpp"

namespace four::art {

/// A disc for a cell of `cell` pixels: red with a ring, or gold with a diamond.
Image paintDisc(Side side, float cell, const Palette& palette);

/// A side's colour for thin lines, which must stand out from the page.
Paint inkOf(Side side, const Palette& palette);

bool isLight(const Palette& palette);

}  // namespace four::art
