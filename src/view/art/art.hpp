#pragma once

#include "view/art/image.hpp"
#include "view/layout.hpp"
#include "view/sprite.hpp"

namespace four::art {

/// Paints a sprite at the exact size at which `layout` shows it.
Image paint(Sprite sprite, const Layout& layout, const Palette& palette);

}  // namespace four::art
