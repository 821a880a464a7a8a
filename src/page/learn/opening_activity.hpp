#pragma once

#include <memory>

#include "core/course/opening.hpp"
#include "page/screen/activity.hpp"

namespace four::learn {

/// Plays a line of the course, or its mirror image, from where it has `discs` discs. A move that
/// the player has not met is shown with its reason, and any other is asked for. The host and the
/// course must outlive it.
std::unique_ptr<screen::Activity> makeOpeningLine(screen::Host& host,
                                                  const course::OpeningCourse& course,
                                                  const GameRecord& line, int discs);

}  // namespace four::learn
