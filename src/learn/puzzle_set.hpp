#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"
#include "game/progress.hpp"

namespace four {

/// Puzzles to work through in order: all of them, those of one level, or those of one theme.
class PuzzleSet {
 public:
  explicit PuzzleSet(const Course& course);
  PuzzleSet(const Course& course, Level level);
  PuzzleSet(const Course& course, Theme theme);
  /// The set with this `name()`, unless it is unknown or empty.
  static std::optional<PuzzleSet> named(const Course& course, std::string_view name);

  /// As links spell it.
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] int size() const { return static_cast<int>(puzzles_.size()); }
  [[nodiscard]] int solvedCount(const Progress& progress) const;

  /// Null unless the set has it.
  [[nodiscard]] const Puzzle* find(std::string_view id) const;
  /// A member's place, counted from 1.
  [[nodiscard]] int numberOf(const Puzzle& puzzle) const;
  /// The first unsolved puzzle after `current`, going round to the start; from the start if that is
  /// null. When no other is unsolved, simply the next. Requires a set that is not empty.
  [[nodiscard]] const Puzzle& next(const Progress& progress, const Puzzle* current = nullptr) const;

 private:
  std::string_view name_;
  std::string title_;
  std::vector<const Puzzle*> puzzles_;
};

}  // namespace four
