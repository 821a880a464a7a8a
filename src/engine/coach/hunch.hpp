#pragma once

#include "core/rules/position.hpp"

namespace four::coach {

/// What the levels' network makes of a position in a millisecond or two. It only decides which
/// question the solver is asked first: the one with the expected answer is usually much the
/// cheaper.
struct Hunch {
  int column = 0;
  /// Whether the side to move looks like winning.
  bool hopeful = false;
};

/// Requires an unfinished game.
Hunch hunchAbout(const Position& position);

}  // namespace four::coach
