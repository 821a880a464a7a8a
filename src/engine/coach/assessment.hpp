#pragma once

#include "core/protocol/messages.hpp"
#include "engine/coach/root_search.hpp"

namespace four::coach {

/// Grades the move played, if any, and says which column was best and why. The text names the
/// sides by colour, since it is read for both.
protocol::Assessment composeAssessment(RootSearch& root, const protocol::AssessRequest& request);

}  // namespace four::coach
