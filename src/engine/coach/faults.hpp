#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/coach/grading.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {

/// What a mistake changed on the board.
struct Fault {
  Remark remark;
  /// The id of the lesson that teaches it.
  std::string lesson;
  /// The best play that the remark rests on, if any.
  std::vector<int> line = {};
};

/// A mistake and the board on which it was made, as each finder of faults reads them.
struct Evidence {
  Study& study;
  const Comparison& mistake;
  const Position& position = study.position();
  BoardSize size = position.size();
  Side side = position.sideToMove();
  Side other = opponent(side);
  int played = mistake.played.column;
  int best = mistake.best.column;
  Tactics tactics{position};
  /// After the move played.
  Tactics next = tactics.after(played);
};

/// A slip that can be seen within `protocol::kShortTurns`, if the mistake is one.
std::optional<Fault> findShortFault(Study& study, const Comparison& mistake);

/// The cause of any other mistake, read from the way in which best play ends. Its id is "result"
/// if there is nothing to point at.
Fault findDeepFault(Study& study, const Comparison& mistake);

}  // namespace four::coach
