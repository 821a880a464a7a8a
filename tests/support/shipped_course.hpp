#pragma once

#include <doctest/doctest.h>

#include <fstream>
#include <iterator>
#include <string>

#include "course/course.hpp"

namespace four::test {

/// The text of a file under assets/.
inline std::string readAsset(const std::string& name) {
  std::ifstream file(FOUR_SOURCE_DIR "/assets/" + name, std::ios::binary);
  REQUIRE(file.is_open());
  return {std::istreambuf_iterator<char>(file), {}};
}

inline const Course& shippedCourse() {
  static const Course course = [] {
    const auto parsed =
        parseCourse(readAsset("lessons/lessons.json"), readAsset("puzzles/puzzles.json"));
    REQUIRE(static_cast<bool>(parsed));
    return *parsed;
  }();
  return course;
}

}  // namespace four::test
