#pragma once

#include "core/protocol/messages.hpp"
#include "engine/coach/root_search.hpp"

namespace four::coach {

/// A move beside the best one.
struct Comparison {
  Choice played;
  /// For a mistake, a column that is proven to avoid it.
  Choice best;
  protocol::Grade grade = protocol::Grade::Unknown;
  bool mistake = false;
};

/// Grades `column`, whose score has been settled. `strict` is as in `AssessRequest`.
Comparison compare(RootSearch& root, int column, bool strict);

}  // namespace four::coach
