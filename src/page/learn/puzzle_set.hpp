#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/course/course.hpp"
#include "page/learn/course_progress.hpp"

namespace four::learn {

/// Puzzles to work through: all of them, or those of one level, one theme or the big board.
class PuzzleSet {
 public:
  /// Every puzzle, taken at the edge of the player's ability instead of in order.
  static constexpr std::string_view kRated = "rated";
  static constexpr std::string_view kAll = "all";
  static constexpr std::string_view kBig = "big";

  /// The set with this name, as links spell it. An unknown name gives an empty set.
  PuzzleSet(const course::Course& course, std::string_view name);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Message title() const;
  /// Easiest first.
  [[nodiscard]] const std::vector<const course::Puzzle*>& puzzles() const { return puzzles_; }
  [[nodiscard]] int size() const { return static_cast<int>(puzzles_.size()); }
  [[nodiscard]] int solvedCount(const CourseProgress& progress) const;

  /// Null unless the set has it.
  [[nodiscard]] const course::Puzzle* find(std::string_view id) const;
  /// A member's place, counted from 1.
  [[nodiscard]] int numberOf(const course::Puzzle& puzzle) const;
  /// The part after `#` of the link to a member.
  [[nodiscard]] std::string linkTo(const course::Puzzle& puzzle) const;

  /// The first puzzle after `current` that is neither solved nor skipped, going round to the start;
  /// from the start if that is null. Failing that, the one skipped longest ago, or simply the next.
  /// Requires a set that is not empty.
  [[nodiscard]] const course::Puzzle& next(const CourseProgress& progress,
                                           const course::Puzzle* current = nullptr) const;

 private:
  [[nodiscard]] const course::Puzzle* nearestRating(const CourseProgress& progress,
                                                    const course::Puzzle* current) const;

  std::string name_;
  std::vector<const course::Puzzle*> puzzles_;
};

}  // namespace four::learn
