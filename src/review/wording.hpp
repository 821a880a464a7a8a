#pragma once

#include <string>
#include <vector>

#include "protocol/messages.hpp"
#include "screen/screen.hpp"

namespace four {

// What the review and the analysis board both show and say. A null assessment is one that has yet
// to come.

/// "Win in 5", "Draw" or "Loss in 3" above each column.
std::vector<ColumnValue> columnValues(const Position& position, const Assessment* assessment);
/// The same in sentences, for a player who cannot see them.
std::string describeValues(const Position& position, const Assessment* assessment);

/// "Red wins" or "Draw" for a finished game, and otherwise "Gold to move".
std::string describeState(const Position& position);
/// "Best", "Losing move" and so on.
std::string titleOf(Grade grade);
/// A card's title and text, to be announced.
std::string spoken(const Card& card);

/// A button whose label is the catalogue's `review.action.<id>`.
Action reviewAction(const std::string& id, bool enabled = true, bool primary = false);

}  // namespace four
