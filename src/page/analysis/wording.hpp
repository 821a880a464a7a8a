#pragma once

#include <vector>

#include "core/protocol/messages.hpp"
#include "page/screen/screen.hpp"

namespace four::analysis {

// What the review and the analysis board both show and say. A null assessment is one that has yet
// to come.

/// "Win in 5", "Draw" or "Loss in 3" above each column, or just "Win" until it is known how soon.
std::vector<screen::ColumnValue> columnValues(const Position& position,
                                              const protocol::Assessment* assessment);
/// The same in sentences, for a player who cannot see them.
Message describeValues(const Position& position, const protocol::Assessment* assessment);
/// "Best: column 3", and why.
screen::Card describeBest(const protocol::Assessment& values);

/// "Red wins", "Gold resigned" or "Draw" for a finished game, and otherwise "Gold to move".
Message describeState(const GameRecord& game);
/// "Best", "Mistake" and so on, as a teacher would put it: no move is "Best" or "Good" when the
/// game is all but lost.
Message titleOf(const Position& before, const protocol::Assessment& move);

}  // namespace four::analysis
