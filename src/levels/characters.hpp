#pragma once

#include <cstdint>
#include <variant>

#include "levels/instinct.hpp"
#include "levels/lookahead.hpp"
#include "rules/level.hpp"

namespace four {

using Character = std::variant<Instinct, Foresight>;

/// How a level thinks in a position. Perfect's is Master without whims, for when it has no proof.
Character characterOf(Level level, const Position& position, std::uint64_t gameSeed);

/// The strongest play that proves nothing.
Foresight bestForesight(BoardSize size);

}  // namespace four
