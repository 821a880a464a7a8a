#pragma once

#include <string>

#include "core/course/course.hpp"
#include "page/learn/course_progress.hpp"
#include "page/screen/screen.hpp"

namespace four::learn {

/// One part of one lesson: a step, a puzzle or the position to convert.
struct LessonPart {
  const course::Course* course = nullptr;
  const course::Lesson* lesson = nullptr;
  /// Counted from 0.
  int index = 0;

  [[nodiscard]] bool isLast() const { return index + 1 == lesson->partCount(); }
  /// Null at a step.
  [[nodiscard]] const course::Puzzle* puzzle() const;
  /// The part after `#` of the link to here.
  [[nodiscard]] std::string link() const;
  /// The same for the next part. After the last comes the next lesson, then the first that was
  /// skipped, and in the end the puzzles.
  [[nodiscard]] std::string onwardLink(const CourseProgress& progress) const;
  [[nodiscard]] Message onwardLabel(const CourseProgress& progress) const;
  /// "Lesson 4: Block in time."
  [[nodiscard]] Message opening() const;
  /// "Step 2 of 5"
  [[nodiscard]] Message describeStep() const;
  /// Gives a screen the lesson's title, its progress and its way back to the first step, whose
  /// action is "restart".
  void frame(screen::Screen& screen) const;
};

}  // namespace four::learn
