#pragma once

#include "view/picture.hpp"

namespace four {

/// What is in one picture and not in the other. Pixels that none of it covers need no repainting.
Picture changesBetween(const Picture& before, const Picture& after);

}  // namespace four
