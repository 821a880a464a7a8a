#pragma once

#include "core/protocol/messages.hpp"
#include "engine/coach/root_search.hpp"

namespace four::coach {

/// The best move and why, addressed to the side to move.
protocol::Hint composeHint(RootSearch& root, const protocol::HintRequest& request);

}  // namespace four::coach
