#pragma once

#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/course/opening.hpp"
#include "engine/search/book.hpp"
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

inline const search::Book& bookForOpenings() {
  static const search::Book book = [] {
    const std::string file = readAsset("book/7x6.book");
    const auto parsed = search::Book::parse(std::vector<std::uint8_t>(file.begin(), file.end()));
    REQUIRE(static_cast<bool>(parsed));
    return *parsed;
  }();
  return book;
}

}  // namespace four::test
