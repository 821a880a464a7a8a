#pragma once

#include <memory>

#include "screen/activity.hpp"

namespace four {

/// A free board that opens on `position` and shows what each column is worth. A finished game gets
/// its review, which opens on that position too.
std::unique_ptr<Activity> makeAnalysis(Host& host, const Position& position);

}  // namespace four
