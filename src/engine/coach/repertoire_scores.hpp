#pragma once

#include "core/rules/position.hpp"
#include "engine/coach/score_range.hpp"

namespace four::coach {

/// What the proofs behind its board's repertoire say of a position. They speak of each entry, of
/// the positions after its moves, and of those after any reply to the move that it plays.
ScoreRange provenByRepertoire(const Position& position);

}  // namespace four::coach
