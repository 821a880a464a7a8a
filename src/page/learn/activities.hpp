#pragma once

#include <memory>

#include "page/learn/assignment.hpp"
#include "page/learn/lesson_place.hpp"
#include "page/screen/activity.hpp"

namespace four::learn {

// Each announces what it asks for. The host and the course must outlive it.

/// Requires a place that is a step.
std::unique_ptr<screen::Activity> makeLesson(screen::Host& host, const LessonPlace& place);
std::unique_ptr<screen::Activity> makePuzzle(screen::Host& host,
                                             std::unique_ptr<Assignment> assignment);
/// Asks for a move that is no mistake. If the player once made one here, the try is recorded.
std::unique_ptr<screen::Activity> makeDrill(screen::Host& host, const GameRecord& game);

}  // namespace four::learn
