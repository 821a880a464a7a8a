#pragma once

#include "coach/study.hpp"
#include "protocol/messages.hpp"

namespace four::coach {

/// Grades the move played, if any, and says which column was best and why. The text names the
/// sides by colour, since it is read for both.
Assessment composeAssessment(Study& study, const AssessRequest& request);

}  // namespace four::coach
