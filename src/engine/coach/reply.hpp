#pragma once

#include "engine/coach/reasons.hpp"

namespace four::coach {

/// One sentence, and what it points at.
struct Point {
  Reason reason;
  MessageKey key;
  Remark remark;
};

/// What the answer `reply` to the column `played` makes, cuts or takes, by the rules alone. `best`
/// is the column that should have been played.
Point pointOfReply(const Position& position, int played, int reply, int best);

}  // namespace four::coach
