#pragma once

#include <memory>

#include "page/learn/lesson_part.hpp"
#include "page/learn/puzzle_context.hpp"
#include "page/screen/activity.hpp"

namespace four::learn {

// Each announces what it asks for. The host and the course must outlive it.

/// Requires a part that is a step.
std::unique_ptr<screen::Activity> makeLesson(screen::Host& host, const LessonPart& part);
std::unique_ptr<screen::Activity> makePuzzle(screen::Host& host,
                                             std::unique_ptr<PuzzleContext> context);
/// Asks for a better move. If the player once made one here, the try is recorded.
std::unique_ptr<screen::Activity> makeDrill(screen::Host& host, const GameRecord& game);

}  // namespace four::learn
