#pragma once

#include <vector>

#include "page/view/picture.hpp"

namespace four::view {

/// A box of device pixels.
struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] bool overlaps(const Area& other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
           other.y < y + height;
  }
  bool operator==(const Area&) const = default;
};

/// What a stamp covers, given the size of its sprite.
Area areaOf(const Stamp& stamp, int width, int height);

/// What is in one picture and not in the other. Pixels that none of it covers need no repainting.
Picture changesBetween(const Picture& before, const Picture& after);

/// Adds to the areas that need repainting. Two become one where that repaints little more.
void addDamage(std::vector<Area>& damage, Area area);

}  // namespace four::view
