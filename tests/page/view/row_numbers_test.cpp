#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "page/view/picture.hpp"
#include "page/view/viewports.hpp"

namespace four::view {
namespace {

TEST_CASE(
    "row numbers count from the bottom, keep clear of the holes and the board's edge, and move "
    "nothing else") {
  for (const BoardSize size : kBoards) {
    for (const float margin : {0.0F, 8.3F, 40.0F}) {
      const Layout layout(portrait(360, 2, size, margin), size);
      Scene scene;
      scene.game = GameRecord(size);
      const Picture plain = compose(scene, {}, layout, {});
      scene.rowNumbers = true;
      Picture numbered = compose(scene, {}, layout, {});

      CHECK(layout.hasRowTags() == (margin == 40));
      const int edge = layout.x(0) - layout.faceReach();
      for (int row = 0; row < size.rows; ++row) {
        const auto isNumber = [&](const Caption& caption) {
          return caption.lettering.text == std::to_string(row + 1) && caption.x < layout.x(1) &&
                 2.0F * static_cast<float>(std::abs(caption.y - layout.y(row))) < layout.cell();
        };
        const auto number = std::ranges::find_if(numbered.captions, isNumber);
        REQUIRE(number != numbered.captions.end());
        // Half the width of a digit.
        const float reach = 0.3F * static_cast<float>(number->lettering.size);
        if (layout.hasRowTags()) {
          CHECK(number->x >= snap(layout.rowTagRadius()));
          CHECK(number->x + snap(layout.rowTagRadius()) <= edge);
        } else {
          CHECK(number->x - snap(reach) > edge);
          CHECK(std::hypot(number->x - layout.x(0), number->y - layout.y(row)) >
                kHoleRadius * layout.cell() + reach);
        }
        numbered.captions.erase(number);
      }
      std::erase_if(numbered.stamps,
                    [](const Stamp& stamp) { return stamp.sprite.shape == Shape::RowTag; });
      CHECK(numbered.stamps == plain.stamps);
      CHECK(numbered.captions == plain.captions);
    }
  }
}

}  // namespace
}  // namespace four::view
