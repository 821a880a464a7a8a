#include "page/learn/lesson_part.hpp"

#include <algorithm>
#include <cstddef>

namespace four::learn {
namespace {

const course::Lesson* nextLesson(const LessonPart& part, const CourseProgress& progress) {
  const auto& lessons = part.course->lessons;
  if (part.lesson != &lessons.back()) {
    return part.lesson + 1;
  }
  const auto skipped = std::ranges::find_if(lessons, [&](const course::Lesson& other) {
    return &other != part.lesson && !progress.isFinished(other);
  });
  return skipped == lessons.end() ? nullptr : &*skipped;
}

}  // namespace

const course::Puzzle* LessonPart::puzzle() const {
  if (index < std::ssize(lesson->steps)) {
    return nullptr;
  }
  const std::size_t afterSteps = static_cast<std::size_t>(index) - lesson->steps.size();
  if (afterSteps < lesson->puzzles.size()) {
    return course->findPuzzle(lesson->puzzles[afterSteps]);
  }
  return lesson->conversion ? &*lesson->conversion : nullptr;
}

std::string LessonPart::link() const {
  return "lesson=" + lesson->id + "&step=" + std::to_string(index + 1);
}

std::string LessonPart::onwardLink(const CourseProgress& progress) const {
  if (!isLast()) {
    return LessonPart{course, lesson, index + 1}.link();
  }
  const course::Lesson* next = nextLesson(*this, progress);
  return next == nullptr ? "puzzle=rated" : "lesson=" + next->id;
}

Message LessonPart::onwardLabel(const CourseProgress& progress) const {
  if (!isLast()) {
    return say("lesson.action.continue");
  }
  return say(nextLesson(*this, progress) == nullptr ? "lesson.action.puzzles"
                                                    : "lesson.action.nextLesson");
}

Message LessonPart::opening() const {
  return say("lesson.opening",
             {{"number", lesson - course->lessons.data() + 1}, {"title", lesson->title()}});
}

Message LessonPart::describeStep() const {
  return say("lesson.step", {{"step", index + 1}, {"steps", lesson->partCount()}});
}

void LessonPart::frame(screen::Screen& screen) const {
  screen.title = lesson->title();
  screen.headerAction = screen::Action{"restart", say("lesson.action.restart"), index > 0};
  screen.plates.back().detail = describeStep();
  screen.scene.rowNumbers = true;
}

}  // namespace four::learn
