#include "page/view/diagram.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "page/view/art/art.hpp"
#include "page/view/damage.hpp"
#include "support/positions.hpp"

namespace four::view {
namespace {

int stampsOf(const Diagram& diagram, Shape shape) {
  return static_cast<int>(std::ranges::count_if(
      diagram.picture.stamps, [&](const Stamp& stamp) { return stamp.sprite.shape == shape; }));
}

std::string writtenOn(const Diagram& diagram, Cell cell) {
  for (const Caption& caption : diagram.picture.captions) {
    if (caption.x == diagram.layout.x(cell.column) && caption.y == diagram.layout.y(cell.row)) {
      return caption.lettering.text;
    }
  }
  return "";
}

TEST_CASE("a diagram of any board holds all of its stamps and captions") {
  Random random(1);
  for (const BoardSize size : kBoards) {
    for (const std::string headline : {"", "Red wins"}) {
      const Diagram diagram =
          composeDiagram(test::randomGame(size, random), DiagramStyle::Colour, headline);
      const auto inside = [&](int x, int y) {
        return x >= 0 && x <= diagram.layout.width() && y >= 0 && y <= diagram.layout.height();
      };
      for (const Stamp& stamp : diagram.picture.stamps) {
        const art::Image image = art::paint(stamp.sprite, diagram.layout, diagram.palette);
        const Area area = areaOf(stamp, image.width, image.height);
        CHECK((inside(area.x, area.y) && inside(area.x + area.width, area.y + area.height)));
      }
      CHECK(std::ssize(diagram.picture.captions) == size.columns + (headline.empty() ? 0 : 1));
      for (const auto& [lettering, x, y] : diagram.picture.captions) {
        CHECK((inside(x, y - lettering.size / 2) && inside(x, y + lettering.size / 2)));
      }
      CHECK(stampsOf(diagram, Shape::LastMove) == 0);
    }
  }
}

TEST_CASE("paper numbers the discs that were played, and leaves the others their emblems") {
  const Diagram diagram =
      composeDiagram(test::game("4455").withStart(2), DiagramStyle::NumberedPaper, "");
  CHECK(writtenOn(diagram, {3, 1}).empty());
  CHECK(writtenOn(diagram, {4, 0}) == "3");
  CHECK(writtenOn(diagram, {4, 1}) == "4");
  CHECK(stampsOf(diagram, Shape::Disc) == 2);
  CHECK(stampsOf(diagram, Shape::BlankDisc) == 2);
}

TEST_CASE("on paper a win dims nothing, and the sides differ in black and white") {
  const Diagram diagram = composeDiagram(test::game("1212121"), DiagramStyle::Paper, "");
  CHECK(stampsOf(diagram, Shape::WinRing) == 4);
  CHECK(std::ranges::all_of(diagram.picture.stamps,
                            [](const Stamp& stamp) { return stamp.opacity == 1; }));
  const auto greenOf = [&](Side side) {
    art::Image disc = art::paint({Shape::BlankDisc, side}, diagram.layout, diagram.palette);
    return (disc.row(disc.height / 2)[disc.width / 2] >> 8) & 255;
  };
  CHECK(greenOf(Side::Red) < 60);
  CHECK(greenOf(Side::Gold) > 200);
}

}  // namespace
}  // namespace four::view
