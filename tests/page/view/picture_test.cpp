#include "page/view/picture.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "core/rules/lines.hpp"
#include "page/view/art/art.hpp"
#include "page/view/viewports.hpp"
#include "support/positions.hpp"

using namespace four;
using namespace four::view;

namespace {

constexpr Palette kDark;
constexpr Palette kLight{0xf5f2ea, 0xffffff, 0x18203c, 0x56608a};
constexpr Palette kForced{0x000000, 0x000000, 0xffffff, 0xffffff, true};

Instant atRest(const Scene& scene) {
  return {.settled = scene.position().occupied()};
}

/// A frame's stamps, blended as the renderer would blend them.
class Drawing {
 public:
  Drawing(const Scene& scene, const Instant& instant, const Layout& layout, const Palette& palette)
      : layout_(layout), palette_(palette), picture_(compose(scene, instant, layout, palette)) {
    for (const Stamp& stamp : picture_.stamps) {
      if (!images_.contains(key(stamp))) {
        images_.emplace(key(stamp), art::paint(stamp.sprite, layout, palette));
      }
    }
  }

  art::Paint at(int x, int y) {
    art::Paint paint = art::opaque(palette_.page);
    for (const Stamp& stamp : picture_.stamps) {
      art::Image& image = images_.at(key(stamp));
      const int middle = image.width / 2;
      const auto crop = stamp.crop.value_or(Stamp::Crop{middle, image.width - middle});
      const int row = y - stamp.y + image.height / 2;
      if (x >= stamp.x - crop.left && x < stamp.x + crop.right && row >= 0 && row < image.height) {
        const std::uint32_t pixel = image.row(row)[x - stamp.x + middle];
        const art::Paint reversed = art::opaque(pixel);
        const art::Paint colour{reversed.blue, reversed.green, reversed.red, 1};
        paint = art::blend(paint, colour, stamp.opacity * static_cast<float>(pixel >> 24) / 255);
      }
    }
    return paint;
  }

  /// The brightness of each pixel in the middle of a hole.
  std::vector<float> greys(Cell cell) {
    std::vector<float> greys;
    const int reach = snap(0.29F * layout_.cell());
    for (int y = -reach; y < reach; ++y) {
      for (int x = -reach; x < reach; ++x) {
        const art::Paint paint = at(layout_.x(cell.column) + x, layout_.y(cell.row) + y);
        greys.push_back(0.3F * paint.red + 0.59F * paint.green + 0.11F * paint.blue);
      }
    }
    return greys;
  }

 private:
  static std::pair<Shape, Side> key(const Stamp& stamp) {
    return {stamp.sprite.shape, stamp.sprite.side};
  }

  Layout layout_;
  Palette palette_;
  Picture picture_;
  std::map<std::pair<Shape, Side>, art::Image> images_;
};

/// The share of pixels whose brightness differs clearly.
double difference(const std::vector<float>& first, const std::vector<float>& second) {
  double different = 0;
  for (std::size_t index = 0; index < first.size(); ++index) {
    different += std::abs(first[index] - second[index]) > 0.15F ? 1 : 0;
  }
  return different / static_cast<double>(first.size());
}

int countOf(Shape shape, const Picture& picture) {
  return static_cast<int>(std::ranges::count(
      picture.stamps, shape, [](const Stamp& stamp) { return stamp.sprite.shape; }));
}

const Layout kPhone(portrait(360, 1), kStandardBoard);

}  // namespace

TEST_CASE("the face has no seam at any pixel ratio") {
  for (const BoardSize size : kBoards) {
    for (const float ratio : {1.0F, 1.1F, 1.25F, 1.75F, 2.625F}) {
      for (const float margin : {0.0F, 8.3F}) {
        const Layout layout(portrait(323, ratio, size, margin), size);
        const Scene scene{.game = GameRecord(size)};
        Drawing drawing(scene, atRest(scene), layout, kLight);
        const int y = (layout.y(2) + layout.y(3)) / 2;
        const float expected = drawing.at(layout.x(1) + snap(layout.cell() / 4), y).red;
        CHECK(expected < 0.2F);
        float worst = 0;
        for (int x = layout.x(0) - layout.faceReach();
             x < layout.x(size.columns - 1) + layout.faceReach(); ++x) {
          worst = std::max(worst, std::abs(drawing.at(x, y).red - expected));
        }
        CHECK(worst < 0.02F);
      }
    }
  }
}

TEST_CASE("discs, threats and empty holes all differ without colour, in every theme") {
  Scene scene{.game = test::game("123")};
  scene.marks = {{{3, 0}, screen::Mark::Kind::Ring, Side::Red},
                 {{4, 0}, screen::Mark::Kind::Ring, Side::Gold},
                 {{5, 0}, screen::Mark::Kind::Ghost, Side::Gold}};
  for (const Palette& palette : {kDark, kLight, kForced}) {
    Drawing drawing(scene, atRest(scene), kPhone, palette);
    std::vector<std::vector<float>> holes;
    for (const int column : {0, 1, 3, 4, 5, 6}) {
      holes.push_back(drawing.greys({column, 0}));
    }
    for (std::size_t first = 0; first < holes.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        CAPTURE(palette.page);
        CAPTURE(first);
        CAPTURE(second);
        CHECK(difference(holes[first], holes[second]) > 0.1);
      }
    }
    CHECK_MESSAGE(difference(drawing.greys({2, 0}), holes[0]) > 0.03, "the last move is marked");
  }
}

TEST_CASE("forced colours use only the page's and the text's") {
  Scene scene{.game = test::game("4455667"), .hintColumn = 1};
  scene.values.assign(7, {"Draw", "", true});
  Instant instant = atRest(scene);
  instant.celebration = 0.3F;
  instant.refusal = {2, 0};
  Drawing drawing(scene, instant, kPhone, kForced);
  float mostColour = 0;
  for (int y = 0; y < kPhone.height(); y += 5) {
    for (int x = 0; x < kPhone.width(); x += 5) {
      const art::Paint paint = drawing.at(x, y);
      mostColour = std::max(mostColour, std::abs(paint.red - paint.blue));
    }
  }
  CHECK(mostColour < 0.01F);
}

TEST_CASE("a falling disc passes behind the face") {
  const Scene scene{.game = test::game("4")};
  Drawing drawing(scene, {.loose = {{Side::Red, 3, 2.5F}}}, kPhone, kDark);
  CHECK(drawing.at(kPhone.x(3), kPhone.y(2.5F)).red < 0.25F);
  CHECK(drawing.at(kPhone.x(3), kPhone.y(2.25F)).red > 0.5F);
  CHECK(drawing.at(kPhone.x(3), kPhone.y(0)).red < 0.1F);
}

TEST_CASE("confetti never covers the winning line, and the other discs are dimmed") {
  const Scene scene{.game = test::game("4455667")};
  Drawing calm(scene, atRest(scene), kPhone, kDark);
  for (const float progress : {0.001F, 0.02F, 0.1F, 0.9F}) {
    Instant instant = atRest(scene);
    instant.celebration = progress;
    CHECK(countOf(Shape::Confetti, compose(scene, instant, kPhone, kDark)) > 0);
    Drawing party(scene, instant, kPhone, kDark);
    for (const Cell cell : cellsOf(kStandardBoard, scene.position().winningDiscs())) {
      CHECK(difference(party.greys(cell), calm.greys(cell)) == 0);
    }
  }
  CHECK(calm.at(kPhone.x(3), kPhone.y(0)).red > 0.85F);
  CHECK(calm.at(kPhone.x(3), kPhone.y(1.3F)).red < 0.6F);
}

TEST_CASE("links join the discs of each winning line and no others") {
  // The last disc completes a row and a diagonal, whose discs are also neighbours up and down.
  const Scene scene{.game = test::game("133634124641432")};
  const Picture picture = compose(scene, atRest(scene), kPhone, kDark);
  CHECK(countOf(Shape::WinRing, picture) == 7);
  CHECK(countOf(Shape::LinkAcross, picture) == 3);
  CHECK(countOf(Shape::LinkRising, picture) == 3);
  CHECK(countOf(Shape::LinkUp, picture) == 0);
  CHECK(countOf(Shape::LinkFalling, picture) == 0);
}

TEST_CASE("aiming previews the drop, except in a full column") {
  const Scene scene{.game = test::game("444444"), .acceptsDrop = true};
  for (const int column : {2, 3}) {
    Instant instant = atRest(scene);
    instant.aim = column;
    const Picture picture = compose(scene, instant, kPhone, kDark);
    CHECK(countOf(Shape::AimLight, picture) == 1);
    CHECK(countOf(Shape::Disc, picture) == (column == 2 ? 7 : 6));
  }
}

TEST_CASE("values take the strip from the waiting disc, and a full column has no chip") {
  Scene scene{.game = test::game("444444"), .headline = "Review"};
  scene.values.assign(7, {"Win", "in 5"});
  scene.values[3] = {};
  scene.values[2].best = true;
  Instant instant = atRest(scene);
  instant.waiting = 2;
  const Picture picture = compose(scene, instant, kPhone, kDark);
  CHECK(countOf(Shape::Chip, picture) == 5);
  CHECK(countOf(Shape::BestChip, picture) == 1);
  CHECK(countOf(Shape::WaitingDisc, picture) == 0);
  CHECK(picture.captions.size() == 1 + 7 + 2 * 6);
}

TEST_CASE("planned discs of the two sides differ without colour, numbered or not") {
  const Layout layout(portrait(360, 2), kStandardBoard);
  for (const char* label : {"", "1"}) {
    Scene scene;
    scene.marks = {{{0, 0}, screen::Mark::Kind::Planned, Side::Red, label},
                   {{1, 0}, screen::Mark::Kind::Planned, Side::Gold, label}};
    Drawing drawing(scene, atRest(scene), layout, kForced);
    CHECK(drawing.greys({0, 0}) != drawing.greys({1, 0}));
    CHECK(drawing.greys({0, 0}) != drawing.greys({2, 0}));
    CHECK(drawing.greys({1, 0}) != drawing.greys({2, 0}));
  }
}

TEST_CASE("a plan's loop goes round its four, in each direction") {
  const Layout layout(portrait(360, 2), kStandardBoard);
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
    const Cell first{1, step.row < 0 ? 4 : 1};
    Scene scene;
    for (int index = 0; index < 4; ++index) {
      scene.marks.push_back({{first.column + index * step.column, first.row + index * step.row},
                             screen::Mark::Kind::Four});
    }
    Drawing drawing(scene, atRest(scene), layout, kDark);
    const auto across = static_cast<float>(step.column);
    const auto up = static_cast<float>(step.row);
    const float beyond = 0.475F / std::hypot(across, up);
    for (const float along : {-beyond, 3 + beyond}) {
      const int x = layout.x(static_cast<float>(first.column) + along * across);
      const int y = layout.y(static_cast<float>(first.row) + along * up);
      CHECK(drawing.at(x, y).red > 0.9F);
    }
  }
}

TEST_CASE("every sprite can be painted on the smallest board, and nothing on a smaller one") {
  const Layout tiny(portrait(46, 1), kStandardBoard);
  REQUIRE(tiny.hasBoard());
  for (int shape = 0; shape <= static_cast<int>(Shape::BestChip); ++shape) {
    CHECK_FALSE(art::paint({static_cast<Shape>(shape)}, tiny, kDark).pixels.empty());
  }
  const Picture none = compose({}, {}, Layout(portrait(30, 1), kStandardBoard), kDark);
  CHECK(none.stamps.empty());
  CHECK(none.captions.empty());
}
