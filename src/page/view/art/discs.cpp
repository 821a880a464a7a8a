#include "page/view/art/discs.hpp"

#include "page/view/layout.hpp"

namespace four::view::art {
namespace {

struct Plastic {
  Paint lit;
  Paint shaded;
  /// The floor of the emblem, and the thin outer edge.
  Paint deep;
};

constexpr Plastic kRed{opaque(0xff6f66), opaque(0xd4232f), opaque(0x96101f)};
constexpr Plastic kGold{opaque(0xffe27a), opaque(0xf0a800), opaque(0xb06e00)};

float toEmblem(Side side, float x, float y, float radius) {
  return side == Side::Red ? std::abs(length(x, y) - 0.53F * radius) - 0.085F * radius
                           : toDiamond(x, y, 0.58F * radius);
}

Image paintPlastic(Side side, float radius) {
  const Plastic& plastic = side == Side::Red ? kRed : kGold;
  const float relief = std::max(0.8F, 0.04F * radius);
  return paintSquare(radius, [&](float x, float y) {
    const float edge = length(x, y) - radius;
    if (edge > 0.5F) {
      return Paint{};
    }
    const float fromLight = length(x + 0.3F * radius, y + 0.45F * radius) / (1.4F * radius);
    Paint paint = blend(plastic.lit, plastic.shaded, unit(fromLight));

    // The rim rolls over: it shines at the top and darkens at the bottom.
    const float rim = unit(1 + edge / (0.2F * radius));
    const float down = y / radius;
    paint = blend(paint, down < 0 ? kWhite : plastic.deep, rim * rim * down * down * 0.45F);
    paint = blend(paint, plastic.deep, 0.35F * (1 - inside(edge + 0.7F * relief)));

    // The emblem is pressed in, so its upper wall is in shadow and its lower lip catches the light.
    const float emblem = inside(toEmblem(side, x, y, radius));
    const float lowered = inside(toEmblem(side, x, y - relief, radius));
    paint = blend(paint, kWhite, 0.3F * lowered * (1 - emblem));
    paint = blend(paint, plastic.deep, emblem * (0.9F - 0.28F * lowered));
    return paint * inside(edge);
  });
}

/// In two colours, red is a solid disc with a hollow ring and gold a hollow disc with a solid
/// diamond.
Image paintTwoTone(Side side, float radius, const Palette& palette) {
  const Paint page = opaque(palette.page);
  const Paint ink = opaque(palette.text);
  return paintSquare(radius, [&](float x, float y) {
    const float edge = length(x, y) - radius;
    const float emblem = inside(toEmblem(side, x, y, radius));
    const float inked = side == Side::Red ? 1 - emblem : emblem + 1 - inside(edge + 0.16F * radius);
    return blend(page, ink, unit(inked)) * inside(edge);
  });
}

/// On paper red is dark and gold is light, and each has its emblem in the opposite.
Image paintFlat(Side side, float radius, bool withEmblem) {
  const Paint face = side == Side::Red ? blend(kRed.shaded, kRed.deep, 0.5F) : kGold.lit;
  const Paint ink = side == Side::Red ? kWhite : opaque(0);
  return paintSquare(radius, [&](float x, float y) {
    const float emblem = withEmblem ? inside(toEmblem(side, x, y, radius)) : 0;
    return blend(face, ink, emblem) * inside(length(x, y) - radius);
  });
}

}  // namespace

Image paintBlankDisc(Side side, float cell) {
  return paintFlat(side, kDiscRadius * cell, false);
}

Image paintDisc(Side side, float cell, const Palette& palette) {
  const float radius = kDiscRadius * cell;
  if (palette.paper) {
    return paintFlat(side, radius, true);
  }
  return palette.forcedColours ? paintTwoTone(side, radius, palette) : paintPlastic(side, radius);
}

Image paintToken(Side side, float cell, const Palette& palette) {
  const bool red = side == Side::Red;
  const Paint face = red ? kRed.shaded : blend(kGold.lit, kGold.shaded, 0.5F);
  const Paint fill = palette.forcedColours ? opaque(palette.text) : face;
  return paintSquare(0.4F * cell, [&](float x, float y) {
    const float edge = red ? length(x, y) - 0.27F * cell : toDiamond(x, y, 0.37F * cell);
    return blend(inkOf(side, palette), fill, inside(edge + 0.03F * cell)) * inside(edge);
  });
}

bool isLight(const Palette& palette) {
  return opaque(palette.page).green > 0.5F;
}

Paint inkOf(Side side, const Palette& palette) {
  if (palette.forcedColours) {
    return opaque(palette.text);
  }
  if (side == Side::Red) {
    return isLight(palette) ? kRed.shaded : kRed.lit;
  }
  return isLight(palette) ? kGold.deep : blend(kGold.lit, kGold.shaded, 0.5F);
}

}  // namespace four::view::art
