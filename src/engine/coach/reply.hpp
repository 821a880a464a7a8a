#pragma once

#include "engine/coach/reasons.hpp"

namespace four::coach {

/// One sentence, and what it points at.
struct Point {
  MessageKey key;
  Remark remark;
};

/// What the answer `reply` to the column `played` makes or takes, by the rules alone. `best` is the
/// column that should have been played. The sentence is addressed to the side to move.
Point pointOfReply(const Position& position, int played, int reply, int best);

}  // namespace four::coach
