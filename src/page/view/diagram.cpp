#include "page/view/diagram.hpp"

#include <algorithm>
#include <vector>

namespace four::view {
namespace {

/// In CSS pixels, by which text is sized. Each is three pixels of the image.
constexpr float kCell = 40;
constexpr float kMargin = 7;
constexpr float kHeadline = 32;
constexpr float kNumbers = 20;
constexpr float kPixelRatio = 3;

constexpr Palette kColour{.page = 0xf5f2ea, .text = 0x18203c, .quiet = 0x18203c};
constexpr Palette kPaper{.page = 0xffffff, .text = 0, .quiet = 0x555555, .paper = true};

Viewport viewportFor(BoardSize size, bool hasHeadline) {
  const float width = kCell * static_cast<float>(size.columns);
  const Box headline{kMargin, 0, width, hasHeadline ? kHeadline : 0};
  const Box board{kMargin, headline.height + kMargin, width, kCell * static_cast<float>(size.rows)};
  const Box numbers{kMargin, board.y + board.height, width, kNumbers + kMargin};
  return {.width = snap(width + 2 * kMargin),
          .height = snap(numbers.y + numbers.height),
          .pixelRatio = kPixelRatio,
          .board = board,
          .strip = {},
          .numbers = numbers,
          .headline = headline};
}

std::vector<screen::Mark> moveNumbers(const GameRecord& game) {
  std::vector<screen::Mark> marks;
  for (int count = game.start() + 1; count <= game.moveCount(); ++count) {
    marks.push_back({.cell = *game.prefix(count).lastCell(),
                     .kind = screen::Mark::Kind::Label,
                     .label = std::to_string(count)});
  }
  return marks;
}

/// A number is hard to read over an emblem.
void blankIfNumbered(Stamp& stamp, const std::vector<screen::Mark>& numbers, const Layout& layout) {
  const auto isOnStamp = [&](const screen::Mark& mark) {
    return layout.x(mark.cell.column) == stamp.x && layout.y(mark.cell.row) == stamp.y;
  };
  if (stamp.sprite.shape == Shape::Disc && std::ranges::any_of(numbers, isOnStamp)) {
    stamp.sprite.shape = Shape::BlankDisc;
  }
}

}  // namespace

Diagram composeDiagram(const GameRecord& game, DiagramStyle style, const std::string& headline) {
  const Layout layout(viewportFor(game.board(), !headline.empty()), game.board());
  const Palette palette = style == DiagramStyle::Colour ? kColour : kPaper;
  Scene scene;
  scene.game = game;
  scene.headline = headline;
  if (style == DiagramStyle::NumberedPaper) {
    scene.marks = moveNumbers(game);
  }
  Instant atRest;
  atRest.settled = game.position().occupied();

  Picture picture = compose(scene, atRest, layout, palette);
  // A diagram is of a position, which may have been set up in no order.
  std::erase_if(picture.stamps,
                [](const Stamp& stamp) { return stamp.sprite.shape == Shape::LastMove; });
  for (Stamp& stamp : picture.stamps) {
    // A win dims no disc, as all must be read when small or in black and white.
    stamp.opacity = 1;
    blankIfNumbered(stamp, scene.marks, layout);
  }
  return {layout, palette, picture};
}

}  // namespace four::view
