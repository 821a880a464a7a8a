#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <vector>

#include "page/view/picture.hpp"

namespace four::view {

/// One line of text as rows of RGBA bytes, with the middle of its letters halfway down.
struct DrawnText {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

/// Has the browser draw a line in the page's own fonts. SDL2_ttf is built without HarfBuzz and has
/// one small Latin font, so it can neither shape nor show other scripts.
DrawnText drawInBrowser(const Lettering& lettering);
/// The same straight on to the 2D context `pen`.
void writeInBrowser(emscripten::val pen, const Caption& caption);

/// From 0xRRGGBB.
std::string cssColour(std::uint32_t colour);

}  // namespace four::view
