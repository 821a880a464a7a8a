#pragma once

#include <doctest/doctest.h>

#include <array>
#include <cstddef>

#include "core/course/opening.hpp"
#include "support/shipped_book.hpp"
#include "support/shipped_course.hpp"

namespace four::test {

inline const course::OpeningCourse& shippedOpenings(Side side) {
  const auto read = [](Side each) {
    const auto parsed = course::parseOpenings(readAsset("openings/openings.json"), each);
    REQUIRE(parsed.has_value());
    return parsed.value_or(course::OpeningCourse{});
  };
  static const std::array courses{read(Side::Red), read(Side::Gold)};
  return courses[static_cast<std::size_t>(side)];
}

}  // namespace four::test
