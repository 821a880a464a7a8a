#pragma once

#include <optional>
#include <vector>

#include "course/puzzle.hpp"
#include "protocol/messages.hpp"
#include "screen/screen.hpp"

namespace four {

/// One press of Hint.
struct HintStep {
  Card card;
  std::vector<Mark> marks = {};
  std::optional<int> column = {};
};

/// The hints for `position`, each giving more away: the idea, a choice of two columns, and then the
/// move with its reason. `best` is the worker's hint there.
std::vector<HintStep> hintSteps(const Puzzle& puzzle, const Position& position, const Hint& best);

}  // namespace four
