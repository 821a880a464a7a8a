#include "page/view/damage.hpp"

#include <doctest/doctest.h>

namespace four::view {
namespace {

Stamp stampAt(int x, float opacity = 1) {
  return {.sprite = {}, .x = x, .opacity = opacity};
}

TEST_CASE("an unchanged picture needs no repainting") {
  const Picture picture{{stampAt(1), stampAt(2)}, {{{"Your move"}, 3, 4}}};
  const Picture changes = changesBetween(picture, picture);
  CHECK(changes.stamps.empty());
  CHECK(changes.captions.empty());
}

TEST_CASE("what moves or fades is repainted where it was and where it is") {
  const Picture before{{stampAt(1), stampAt(2), stampAt(3)}, {{{"Your move"}}}};
  const Picture after{{stampAt(1), stampAt(5), stampAt(3, 0.5F)}, {{{"You win"}}}};
  const Picture changes = changesBetween(before, after);
  CHECK(changes.stamps == std::vector{stampAt(5), stampAt(3, 0.5F), stampAt(2), stampAt(3)});
  CHECK(changes.captions == std::vector{after.captions.front(), before.captions.front()});
}

TEST_CASE("a second copy of a stamp is a change") {
  CHECK(changesBetween({{stampAt(1)}, {}}, {{stampAt(1), stampAt(1)}, {}}).stamps.size() == 1);
}

TEST_CASE("areas that are close are repainted as one, and distant ones apart") {
  const Area disc{100, 300, 90, 90};
  const Area headline{200, 0, 400, 70};
  std::vector<Area> damage;
  addDamage(damage, disc);
  addDamage(damage, headline);
  CHECK(damage == std::vector{disc, headline});
  addDamage(damage, {100, 320, 90, 90});
  CHECK(damage == std::vector{headline, Area{100, 300, 90, 110}});
  addDamage(damage, {100, 0, 500, 400});
  CHECK(damage == std::vector{Area{100, 0, 500, 410}});
}

}  // namespace
}  // namespace four::view
