#pragma once

#include "page/screen/face.hpp"

namespace four::play {

/// How the level that plays `side` feels. It reacts only to the result, and to a four that the last
/// disc blocked, so that its face never tells of a threat that is still there.
screen::Mood moodOf(const GameRecord& game, Side side);

}  // namespace four::play
