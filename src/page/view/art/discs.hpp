#pragma once

#include "core/rules/board.hpp"
#include "page/view/art/image.hpp"
#include "page/view/viewport.hpp"

namespace four::view::art {

/// A disc for a cell of `cell` pixels: red with a ring, or gold with a diamond.
Image paintDisc(Side side, float cell, const Palette& palette);

/// A disc for paper, without its emblem.
Image paintBlankDisc(Side side, float cell);

/// A small piece for a number to be written on: red is round, and gold a diamond.
Image paintToken(Side side, float cell, const Palette& palette);

/// A side's colour for thin lines, which must stand out from the page.
Paint inkOf(Side side, const Palette& palette);

bool isLight(const Palette& palette);

}  // namespace four::view::art
