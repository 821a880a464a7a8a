#pragma once

#include "core/course/puzzle.hpp"
#include "core/text/message.hpp"

namespace four::learn {

/// "Win in 3" or "Hold the draw".
inline Message describeGoal(course::Goal goal, int turns) {
  if (goal == course::Goal::Win) {
    return say("puzzle.headline.win", {{"count", turns}});
  }
  if (goal == course::Goal::Block) {
    return say("puzzle.headline.block");
  }
  return say(goal == course::Goal::Hold ? "puzzle.headline.hold" : "puzzle.headline.convert");
}

struct ThemeKeys {
  MessageKey title;
  /// A nudge towards the solution.
  MessageKey idea;
};

constexpr ThemeKeys keysOf(course::Theme theme) {
  switch (theme) {
    case course::Theme::Finish:
      return {"theme.finish", "idea.finish"};
    case course::Theme::Block:
      return {"theme.block", "idea.stop"};
    case course::Theme::Defence:
      return {"theme.defence", "idea.defence"};
    case course::Theme::Squeeze:
      return {"theme.squeeze", "idea.squeeze"};
    case course::Theme::Quiet:
      return {"theme.quiet", "idea.quiet"};
    case course::Theme::Stack:
      return {"theme.stack", "idea.stack"};
    case course::Theme::DoubleThreat:
      return {"theme.double-threat", "idea.double-threat"};
    case course::Theme::Forcing:
      return {"theme.forcing", "idea.forcing"};
    case course::Theme::Diagonal:
      break;
  }
  return {"theme.diagonal", "idea.diagonal"};
}

}  // namespace four::learn
