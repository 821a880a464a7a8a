#pragma once

#include <memory>

#include "page/screen/feature.hpp"

namespace four::study {

/// The analysis board.
std::unique_ptr<screen::Feature> makeFeature(screen::Host& host);

}  // namespace four::study
