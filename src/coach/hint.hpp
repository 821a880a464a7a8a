#pragma once

#include "coach/study.hpp"
#include "protocol/messages.hpp"

namespace four::coach {

/// The best move and why, addressed to the side to move.
Hint composeHint(Study& study);

}  // namespace four::coach
