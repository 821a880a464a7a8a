#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/course/lesson.hpp"
#include "page/review/calls.hpp"

namespace four::review {

/// The way to the lesson that the coach names; nothing for an empty id.
inline std::optional<LessonLink> linkToLesson(std::string_view id) {
  if (id.empty()) {
    return std::nullopt;
  }
  const course::Lesson lesson{std::string(id), {}};
  return LessonLink{lesson.title(), "lesson=" + lesson.id};
}

}  // namespace four::review
