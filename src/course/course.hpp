#pragma once

#include <string_view>
#include <vector>

#include "course/lesson.hpp"
#include "course/puzzle.hpp"
#include "rules/result.hpp"

namespace four {

/// Everything there is to learn from.
struct Course {
  /// In teaching order.
  std::vector<Lesson> lessons;
  /// Easiest first.
  std::vector<Puzzle> puzzles;
};

/// Reads assets/lessons/lessons.json and assets/puzzles/puzzles.json. A failure names the entry
/// that is damaged.
Result<Course> parseCourse(std::string_view lessonsJson, std::string_view puzzlesJson);

}  // namespace four
