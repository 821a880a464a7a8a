#pragma once

#include <optional>
#include <vector>

#include "core/course/rating.hpp"
#include "page/learn/course_progress.hpp"

namespace four::learn {

/// A rating, and the way that it came. Each game or puzzle is a rating period of its own.
struct RatingHistory {
  struct Point {
    int value = 0;
    profile::Time time = 0;
  };

  course::Rating rating;
  /// One for each game or puzzle that counted, oldest first.
  std::vector<Point> points;
  /// The level to play next, once a game has counted.
  std::optional<Level> suggestion;

  [[nodiscard]] int value() const;
};

/// From unaided games against the computer, on either board.
const RatingHistory& playRating(const CourseProgress& progress);
/// From the first try at each puzzle.
const RatingHistory& puzzleRating(const CourseProgress& progress);
/// Does a slice of the work of those two. Returns whether any is left.
bool countRatingsOn(const CourseProgress& progress);

/// Both ratings and the suggested level, for web/learn/ratings.js.
Ratings describeRatings(const CourseProgress& progress);

}  // namespace four::learn
