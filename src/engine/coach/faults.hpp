#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/coach/grading.hpp"

namespace four::coach {

/// What a mistake changed on the board.
struct Fault {
  struct Cause {
    Reason reason;
    /// `Reason::Result` has no sentence.
    std::optional<MessageKey> key;
  };

  Cause cause;
  Remark remark;
  /// The id of the lesson that teaches it.
  std::string lesson;
  /// The best play that the remark rests on, if any.
  std::vector<int> line = {};
  /// False for a slip, which can be seen within `protocol::kShortTurns`.
  bool deep = false;
  /// Whether the sentence leaves the other side's answer, the blank {reply}, for the next to name.
  bool replyFollows = false;
};

/// The plainest slip that the mistake is, or else its cause as read from the way in which best play
/// ends.
Fault findFault(RootSearch& root, const Comparison& mistake);

}  // namespace four::coach
