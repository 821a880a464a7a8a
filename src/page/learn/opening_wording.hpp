#pragma once

#include "core/course/opening.hpp"
#include "page/exercise/exercise.hpp"

namespace four::learn {

/// The reason for a move, with the line or the hole that it speaks of marked.
exercise::Comment explainMove(const Message& title, const course::OpeningMove& move);
/// Whether that reason still holds once the opponent has put a disc in `reply`.
bool outlasts(const course::Note& reason, Cell reply);
/// What the player has after the last move of a line, and the plan from there.
exercise::Comment explainEnd(const course::OpeningMove& move);

}  // namespace four::learn
