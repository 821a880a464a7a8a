#pragma once

#include <variant>

#include "levels/instinct.hpp"
#include "levels/lookahead.hpp"
#include "rules/level.hpp"

namespace four {

using Character = std::variant<Instinct, Foresight>;

/// How a level thinks in a position. Perfect's is Master's, for when it cannot prove a move.
Character characterOf(Level level, const Position& position);

/// The strongest play that proves nothing.
Foresight bestForesight(BoardSize size);

}  // namespace four
