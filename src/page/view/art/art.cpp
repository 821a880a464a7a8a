#include "page/view/art/art.hpp"

#include <numbers>

#include "page/view/art/board.hpp"
#include "page/view/art/discs.hpp"

namespace four::view::art {
namespace {

constexpr Paint kNight = opaque(0x0f1630);
constexpr Paint kBestChip = opaque(0x3ddc97);
constexpr Paint kBestChipEdge = opaque(0x0b7a4b);
constexpr Paint kRefusal = opaque(0xff5a5f);
/// In cells.
constexpr float kWinRingRadius = 0.445F;
constexpr float kWinRingWidth = 0.085F;
/// As a share of a real disc.
constexpr float kSmallDisc = 0.46F;

/// A ring of dashes. With `phase` 0.5, they fall in the gaps of a ring with `phase` 0.
Image paintDashes(float radius, float width, float phase, const Paint& ink) {
  constexpr float kDashes = 10;
  constexpr float kTurn = 2 * std::numbers::pi_v<float>;
  const float period = kTurn * radius / kDashes;
  return paintSquare(radius + width, [&](float x, float y) {
    const float across = length(x, y) - radius;
    if (std::abs(across) > width) {
      return Paint{};
    }
    const float dash = std::atan2(x, y) / kTurn * kDashes + phase;
    const float lengthwise = (dash - std::floor(dash) - 0.5F) * period;
    return ink * inside(toRoundedBox(lengthwise, across, 0.27F * period, width / 2, width / 2));
  });
}

/// A side's emblem. The diamond of one reach fits inside the ring of the same.
Image paintEmblem(Side side, float reach, const Paint& ink) {
  return paintSquare(1.2F * reach, [&](float x, float y) {
    return ink * (side == Side::Red ? along(length(x, y) - reach, 0.32F * reach)
                                    : inside(toDiamond(x, y, 0.88F * reach)));
  });
}

Image paintDot(float radius, float rimWidth, const Paint& fill, const Paint& rim) {
  return paintSquare(radius + rimWidth, [&](float x, float y) {
    const float edge = length(x, y) - radius;
    return over(fill * inside(edge), rim * inside(edge - rimWidth));
  });
}

Image paintCross(float radius, const Paint& ground, const Paint& ink) {
  return paintSquare(radius, [&](float x, float y) {
    const float arm = std::min((std::abs(x) + std::abs(y)) / 2, 0.34F * radius);
    const float cross = length(std::abs(x) - arm, std::abs(y) - arm) - 0.12F * radius;
    const float edge = length(x, y) - radius;
    return blend(ground, ink, unit(inside(cross) + 1 - inside(edge + 0.08F * radius))) *
           inside(edge);
  });
}

/// The bar between the win rings of two holes, `across` and `up` cells apart.
Image paintLink(float cell, float across, float up, const Paint& ink) {
  const float span = length(across, up);
  const float halfLength = (span / 2 - kWinRingRadius) * cell + 0.02F * cell;
  const float halfWidth = 0.1F * cell;
  return paintSquare(halfLength + halfWidth, [&](float x, float y) {
    const float lengthwise = (x * across - y * up) / span;
    const float sideways = (x * up + y * across) / span;
    return ink * inside(toRoundedBox(lengthwise, sideways, halfLength, halfWidth, 0));
  });
}

/// The outline round four holes in a line, each `across` and `up` cells from the last.
Image paintLoop(float cell, float across, float up, const Paint& ink) {
  const float span = length(across, up);
  const float radius = 0.475F * cell;
  const float halfLength = 1.5F * span * cell + radius;
  const auto side = [&](float step) { return 2 * snap((1.5F * std::abs(step) + 0.55F) * cell); };
  return paintImage(side(across), side(up), [&](float x, float y) {
    const float lengthwise = (x * across - y * up) / span;
    const float sideways = (x * up + y * across) / span;
    return ink *
           along(toRoundedBox(lengthwise, sideways, halfLength, radius, radius), 0.065F * cell);
  });
}

Image paintUpBadge(float radius, const Paint& ground, const Paint& ink) {
  return paintSquare(radius, [&](float x, float y) {
    const float head =
        std::max(toDiamond(x, y - 0.04F * radius, 0.76F * radius), y - 0.04F * radius);
    const float shaft = toRoundedBox(x, y - 0.25F * radius, 0.17F * radius, 0.38F * radius, 0);
    return blend(ground, ink, inside(std::min(head, shaft))) * inside(length(x, y) - radius);
  });
}

Image paintChip(const Layout& layout, const Paint& fill, const Paint& edge) {
  const int width = snap(0.93F * layout.cell());
  const float halfWidth = static_cast<float>(width) / 2;
  const float halfHeight = static_cast<float>(layout.chipHeight()) / 2;
  const float radius = 0.5F * std::min(halfWidth, halfHeight);
  return paintImage(width, layout.chipHeight(), [&](float x, float y) {
    const float distance = toRoundedBox(x, y, halfWidth, halfHeight, radius);
    return blend(edge, fill, inside(distance + 1.5F * layout.scale())) * inside(distance);
  });
}

}  // namespace

Image paint(Sprite sprite, const Layout& layout, const Palette& palette) {
  const float cell = layout.cell();
  const Side side = sprite.side;
  const Paint page = opaque(palette.page);
  const Paint text = opaque(palette.text);
  // The first colour normally, and the second when colours are forced.
  const auto either = [&](const Paint& normal, const Paint& forced) {
    return palette.forcedColours ? forced : normal;
  };
  const Paint highlight = palette.paper ? text : either(kWhite, text);

  switch (sprite.shape) {
    case Shape::Face:
    case Shape::FaceEnd:
      return paintFace(layout, palette, sprite.shape == Shape::FaceEnd);
    case Shape::AimLight:
      return paintLight(layout, either(kWhite * 0.17F, {}), either(kWhite * 0.5F, text));
    case Shape::HintLight:
      return paintLight(layout, either(kWhite * 0.27F, text), either(kWhite * 0.8F, text));
    case Shape::RefusalLight:
      return paintLight(layout, either(kRefusal * 0.6F, text), either(kRefusal, text));

    case Shape::Disc:
      return paintDisc(side, cell, palette);
    case Shape::BlankDisc:
      return paintBlankDisc(side, cell);
    case Shape::WaitingDisc:
      return paintDisc(side, layout.waitingCell(), palette);
    case Shape::SmallDisc:
      return paintDisc(side, kSmallDisc * cell, palette);
    case Shape::SmallToken:
      return paintToken(side, cell, palette);
    case Shape::LastMove:
      return paintDot(0.085F * cell, 0.02F * cell, either(kWhite, page),
                      either(kNight * 0.3F, text));
    case Shape::Threat:
      return paintDashes(0.3F * cell, 0.062F * cell, side == Side::Red ? 0 : 0.5F,
                         inkOf(side, palette));
    case Shape::ThreatEmblem:
      return paintEmblem(side, 0.125F * cell, inkOf(side, palette));
    case Shape::Circled:
      return paintDashes(0.44F * cell, 0.07F * cell, 0, highlight);
    case Shape::UpBadge:
      return paintUpBadge(0.19F * cell, text, page);
    case Shape::RefusalBadge:
      return paintCross(0.3F * cell, either(kWhite, page), either(kNight, text));
    case Shape::RowTag:
      return paintDot(layout.rowTagRadius() - layout.scale(), layout.scale(),
                      either(opaque(palette.card), page), either(opaque(palette.quiet), text));

    case Shape::WinRing:
      return paintSquare(cell / 2, [&](float x, float y) {
        return highlight * along(length(x, y) - kWinRingRadius * cell, kWinRingWidth * cell);
      });
    case Shape::LinkAcross:
      return paintLink(cell, 1, 0, highlight);
    case Shape::LinkUp:
      return paintLink(cell, 0, 1, highlight);
    case Shape::LinkRising:
      return paintLink(cell, 1, 1, highlight);
    case Shape::LinkFalling:
      return paintLink(cell, 1, -1, highlight);
    case Shape::LoopAcross:
      return paintLoop(cell, 1, 0, highlight);
    case Shape::LoopUp:
      return paintLoop(cell, 0, 1, highlight);
    case Shape::LoopRising:
      return paintLoop(cell, 1, 1, highlight);
    case Shape::LoopFalling:
      return paintLoop(cell, 1, -1, highlight);
    case Shape::Confetti:
      // As bright as on a dark page, whatever the theme.
      return side == Side::Red ? paintDot(0.09F * cell, 0, inkOf(side, Palette{}), {})
                               : paintEmblem(side, 0.15F * cell, inkOf(side, Palette{}));
    case Shape::Spark:
      return paintDot(0.05F * cell, 0, isLight(palette) ? kBestChip : kWhite, {});

    case Shape::Chip:
      return paintChip(layout, either(opaque(palette.card), page),
                       either(opaque(palette.card), text));
    case Shape::BestChip:
      // On a light page the fill alone would not stand out in greyscale.
      return paintChip(layout, either(kBestChip, text),
                       either(isLight(palette) ? kBestChipEdge : kBestChip, text));
  }
  return {1, 1};
}

}  // namespace four::view::art
