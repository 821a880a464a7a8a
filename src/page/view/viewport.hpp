#pragma once

#include <cstdint>

namespace four::view {

/// A rectangle in CSS pixels within the canvas.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  bool operator==(const Box&) const = default;
};

/// Where the style sheet has put things. An empty box is left undrawn.
struct Viewport {
  /// The canvas, in CSS pixels.
  int width = 0;
  int height = 0;
  float pixelRatio = 1;
  /// Exactly the board's columns and rows of square cells.
  Box board;
  /// Directly above the board: the waiting disc, or the column values.
  Box strip;
  /// Below the board: the column numbers.
  Box numbers;
  Box headline;

  bool operator==(const Viewport&) const = default;
};

/// The theme's colours, as 0xRRGGBB. The board and the discs are the same in every theme.
struct Palette {
  std::uint32_t page = 0x0f1630;
  std::uint32_t card = 0x1c2648;
  std::uint32_t text = 0xf3f5fb;
  std::uint32_t quiet = 0xa6b0d0;
  /// Draw everything in `page` and `text` alone.
  bool forcedColours = false;
  /// Use little ink, with sides that still differ in black and white.
  bool paper = false;

  bool operator==(const Palette&) const = default;
};

}  // namespace four::view
