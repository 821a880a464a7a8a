#pragma once

#include <cstdint>

#include "rules/random.hpp"
#include "search/node.hpp"

namespace four::ordering {

using Node = search::Node<search::StandardGrid>;

/// Does the side to move score at least `target`?
struct Problem {
  Node node;
  int target = 0;
};

/// A random opening with a random target, most often one near a draw.
Problem randomProblem(Random& random);

}  // namespace four::ordering
