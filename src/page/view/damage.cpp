#include "page/view/damage.hpp"

#include <algorithm>
#include <vector>

namespace four::view {
namespace {

/// Repainting an area of its own costs about as much as this many more pixels.
constexpr int kAreaOverhead = 8000;

template <typename Part>
std::vector<Part> inOnlyOne(const std::vector<Part>& before, const std::vector<Part>& after) {
  std::vector<const Part*> gone;
  gone.reserve(before.size());
  for (const Part& part : before) {
    gone.push_back(&part);
  }
  std::vector<Part> changes;
  for (const Part& part : after) {
    const auto kept = std::ranges::find_if(gone, [&](const Part* old) { return *old == part; });
    if (kept != gone.end()) {
      gone.erase(kept);
    } else {
      changes.push_back(part);
    }
  }
  for (const Part* part : gone) {
    changes.push_back(*part);
  }
  return changes;
}

int pixelsIn(const Area& area) {
  return area.width * area.height;
}

Area around(const Area& first, const Area& second) {
  const int x = std::min(first.x, second.x);
  const int y = std::min(first.y, second.y);
  return {x, y, std::max(first.x + first.width, second.x + second.width) - x,
          std::max(first.y + first.height, second.y + second.height) - y};
}

}  // namespace

Area areaOf(const Stamp& stamp, int width, int height) {
  const auto [left, right] = stamp.crop.value_or(Stamp::Crop{width / 2, width - width / 2});
  return {stamp.x - left, stamp.y - height / 2, left + right, height};
}

Picture changesBetween(const Picture& before, const Picture& after) {
  return {inOnlyOne(before.stamps, after.stamps), inOnlyOne(before.captions, after.captions)};
}

void addDamage(std::vector<Area>& damage, Area area) {
  const auto isNear = [&](const Area& other) {
    return pixelsIn(around(area, other)) <= pixelsIn(area) + pixelsIn(other) + kAreaOverhead;
  };
  for (auto near = std::ranges::find_if(damage, isNear); near != damage.end();
       near = std::ranges::find_if(damage, isNear)) {
    area = around(area, *near);
    damage.erase(near);
  }
  damage.push_back(area);
}

}  // namespace four::view
