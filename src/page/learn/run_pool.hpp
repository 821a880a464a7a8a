#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/course/course.hpp"

namespace four::learn {

using RunOrder = std::vector<const course::Puzzle*>;

/// The puzzles that runs are drawn from, in steps from the easiest. It refers into the course.
class RunPool {
 public:
  /// Reads assets/puzzles/run.json. Nothing if it is damaged, or names a puzzle that is not there.
  static std::optional<RunPool> parse(std::string_view text, const course::Course& course);

  /// The whole run for a `runWord`. Links and stored runs rely on this never changing.
  [[nodiscard]] RunOrder orderFor(std::string_view word) const;

 private:
  struct Step {
    std::size_t take;
    RunOrder puzzles;
  };

  std::vector<Step> steps_;
};

}  // namespace four::learn
