#pragma once

#include <optional>
#include <vector>

#include "core/protocol/messages.hpp"
#include "engine/coach/root_search.hpp"

namespace four::coach {

/// The columns other than `best`, in the order in which a person is drawn to them.
std::vector<int> temptations(const Position& position, int best);

/// The most tempting column that is proven to throw away the result of `best`, or else that is
/// proven worse at all.
std::optional<int> findTemptingColumn(RootSearch& root, const Choice& best);

/// How `column` compares with `best`, and what goes wrong there if it is worse. It is addressed to
/// the side to move, who is not told of a distant loss that no column avoids.
protocol::Alternative describeAlternative(RootSearch& root, const Choice& best, int column);

}  // namespace four::coach
