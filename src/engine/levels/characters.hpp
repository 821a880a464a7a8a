#pragma once

#include <cstdint>
#include <variant>

#include "core/rules/game_record.hpp"
#include "core/rules/level.hpp"
#include "engine/levels/instinct.hpp"
#include "engine/levels/lookahead.hpp"

namespace four::levels {

using Character = std::variant<Instinct, Foresight>;

/// How a level thinks in a position. Perfect's is Master without noise, for when it has no proof.
Character characterOf(Level level, const GameRecord& game, std::uint64_t gameSeed);

/// Whether that reads the board's network, which the browser has to download first.
bool needsNetwork(Level level, const Position& position);

/// A level's search with nothing left to chance. Requires Club or above.
Foresight steadyForesight(Level level, const Position& position);

/// The strongest play that proves nothing.
Foresight bestForesight(BoardSize size);

}  // namespace four::levels
