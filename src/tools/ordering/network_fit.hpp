#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tools/ordering/sampler.hpp"

namespace four::tools::ordering {

/// Fits the network from scratch to prefer the moves with the cheapest proofs. Returns each weight
/// of each row, as the weights file holds them.
template <typename G>
std::vector<std::int8_t> fitNetwork(std::span<const Sample<G>> samples, int epochs);

}  // namespace four::tools::ordering
