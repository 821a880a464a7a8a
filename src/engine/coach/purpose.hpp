#pragma once

#include <optional>

#include "engine/coach/reply.hpp"
#include "engine/coach/root_search.hpp"

namespace four::coach {

/// What a move that wins or draws is for, where nothing on the board shows it: read from how best
/// play ends after it, and from what refutes the columns that throw its result away.
std::optional<Point> findPurpose(RootSearch& root, const Choice& choice);

}  // namespace four::coach
