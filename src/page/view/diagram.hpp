#pragma once

#include <cstdint>
#include <string>

#include "page/view/picture.hpp"

namespace four::view {

enum class DiagramStyle : std::uint8_t {
  /// As on the screen, in the light theme.
  Colour,
  Paper,
  /// With its number on each disc that was played, and not set up.
  NumberedPaper,
};

/// A position at rest, for a preview, an image or a printed sheet.
struct Diagram {
  Layout layout;
  Palette palette;
  Picture picture;
};

/// A `headline` that is empty takes no room.
Diagram composeDiagram(const GameRecord& game, DiagramStyle style, const std::string& headline);

}  // namespace four::view
