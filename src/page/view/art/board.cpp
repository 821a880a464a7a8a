#include "page/view/art/board.hpp"

namespace four::view::art {
namespace {

constexpr Paint kFaceTop = opaque(0x2f62e6);
constexpr Paint kFaceBottom = opaque(0x1c41b0);
constexpr Paint kFaceShade = opaque(0x0c1f66);
constexpr Paint kFaceShine = opaque(0x8fb2ff);
/// In cells.
constexpr float kCornerRadius = 0.32F;
constexpr float kHoleSurround = 0.475F;

/// Paints a column of the board that is the same on its left and right, with
/// `shade(x, y, holeY)`: x is from the middle, y from the top, and holeY from the nearest hole.
/// Mirroring halves the work on the largest images that the view has.
template <typename Shader>
Image paintColumn(const Layout& layout, int reach, Shader shade) {
  Image image(2 * reach, layout.faceHeight());
  const int top = layout.faceTop();
  int hole = layout.size().rows - 1;
  for (int row = 0; row < image.height; ++row) {
    if (hole > 0 && 2 * (top + row) >= layout.y(hole) + layout.y(hole - 1)) {
      --hole;
    }
    const float y = static_cast<float>(row) + 0.5F;
    const float holeY = y - static_cast<float>(layout.y(hole) - top);
    std::uint32_t* middle = image.row(row) + reach;
    for (int column = 0; column < reach; ++column) {
      middle[column] = middle[-1 - column] =
          pack(shade(static_cast<float>(column) + 0.5F, y, holeY));
    }
  }
  return image;
}

/// The face round a hole, lit from above, and the shadow that it casts on whatever is behind.
Paint moulded(const Paint& face, float x, float y, float cell) {
  const float radius = kHoleRadius * cell;
  const float distance = length(x, y);
  const float beyond = distance - radius;
  const float down = y / radius;
  const float bevel = inside(beyond - 0.036F * cell);
  const Paint wall =
      down < 0 ? blend(face, kFaceShade, unit(0.4F - 0.35F * down))
               : blend(blend(face, kFaceShade, 0.4F), kFaceShine, 0.42F * unit(down) * unit(down));
  const float depth = unit(1 + beyond / (0.075F * cell));
  const Paint shadow = kFaceShade * (depth * depth * 0.26F * unit(0.45F - 0.55F * down));
  return blend(blend(face, wall, bevel), shadow, inside(beyond));
}

}  // namespace

Image paintFace(const Layout& layout, const Palette& palette, bool end) {
  const float cell = layout.cell();
  const auto height = static_cast<float>(layout.faceHeight());
  // A middle column needs a pixel to spare, as cells are not all the same whole number wide.
  const int reach = layout.faceReach() + (end ? 0 : 1);
  const float halfWidth = static_cast<float>(reach) + (end ? 0 : cell);
  const float line = std::max(1.5F, 0.035F * cell);
  const float clear = kHoleRadius * cell - 0.075F * cell;
  const float surround = kHoleSurround * cell + 1;
  const auto toEdge = [&](float x, float y) {
    return toRoundedBox(x, y - height / 2, halfWidth, height / 2, kCornerRadius * cell);
  };

  if (palette.forcedColours || palette.paper) {
    const Paint page = opaque(palette.page);
    const Paint ink = opaque(palette.paper ? palette.quiet : palette.text);
    return paintColumn(layout, reach, [&](float x, float y, float holeY) {
      const float edge = toEdge(x, y);
      const float hole = kHoleRadius * cell - length(x, holeY);
      const float nearest = std::max(edge + line, hole + line / 2);
      return blend(ink, page, inside(nearest)) * inside(std::max(edge, hole));
    });
  }
  return paintColumn(layout, reach, [&](float x, float y, float holeY) {
    const float fromHole = x * x + holeY * holeY;
    if (fromHole < clear * clear) {
      return Paint{};
    }
    Paint face = blend(kFaceTop, kFaceBottom, y / height);
    if (y < cell || y > height - cell || end) {
      // A bright upper edge and a dark lower one give the board some thickness.
      face = blend(face, kFaceShine, 0.4F * (1 - inside(toEdge(x, y - line))));
      face = blend(face, kFaceShade, 0.4F * (1 - inside(toEdge(x, y + 1.3F * line))));
      face = face * inside(toEdge(x, y));
    }
    return fromHole < surround * surround ? moulded(face, x, holeY, cell) : face;
  });
}

Image paintLight(const Layout& layout, const Paint& fill, const Paint& outline) {
  const float cell = layout.cell();
  const float halfHeight = static_cast<float>(layout.faceHeight()) / 2;
  const float radius = 0.5F * cell;
  const float halfLength = halfHeight - static_cast<float>(layout.faceReach()) + radius;
  const float line = std::max(1.25F, 0.032F * cell);
  const float clear = std::max(0.0F, kHoleRadius * cell - 1);
  return paintColumn(layout, static_cast<int>(radius) + 1, [&](float x, float y, float holeY) {
    if (x * x + holeY * holeY < clear * clear) {
      return Paint{};
    }
    const float edge = toRoundedBox(x, y - halfHeight, radius, halfLength, radius);
    const float hole = kHoleRadius * cell - length(x, holeY);
    return blend(outline, fill, inside(edge + line)) * inside(std::max(edge, hole));
  });
}

}  // namespace four::view::art
