#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/search/features.hpp"
#include "tools/ordering/sampler.hpp"

namespace four::tools::ordering {

/// A sample as rows of weights, with the share of the choice that each move deserves.
struct Example {
  struct Move {
    std::vector<std::size_t> features;
    float share = 0;
  };

  std::vector<std::size_t> features;
  std::array<Move, kMaxColumns> moves;
  std::size_t moveCount = 0;
  float importance = 0;

  template <typename G>
  void load(const Sample<G>& sample, bool reflect) {
    const auto place = [&](Bitboard64 discs) { return reflect ? G::mirrored(discs) : discs; };
    const Problem<G> problem =
        Sample<G>{place(sample.mover), place(sample.waiter), sample.target}.problem();
    const search::Features<G> source(problem);
    features.clear();
    source.ofNode([&](std::size_t feature) { features.push_back(feature); });
    moveCount = 0;
    float total = 0;
    for (std::size_t column = 0; column < G::kColumns; ++column) {
      const std::int32_t cost = sample.costs[column];
      if (cost == 0) {
        continue;
      }
      search::Branch<G> branch;
      const Bitboard64 holes = place(G::columnMask(static_cast<int>(column)));
      branch.follow(problem, problem.replies & holes);
      Move& move = moves[moveCount++];
      move.features.clear();
      source.ofBranch(branch, [&](std::size_t feature) { move.features.push_back(feature); });
      const auto size = static_cast<float>(cost + 1);
      move.share = cost > 0 ? 1 / (size * size * size) : 0;
      total += move.share;
    }
    for (Move& move : moves) {
      move.share /= total;
    }
    // Grows slowly with the cheapest proof's size.
    importance = std::pow(total, -0.05F) / 2;
  }
};

using DrawExample = std::function<void(Example&, Random&)>;

/// Fits the network from scratch to prefer the moves with the cheapest proofs. Returns each weight
/// of each row, as the weights file holds them.
std::vector<std::int8_t> fitNetwork(std::size_t rows, std::size_t steps, const DrawExample& draw);

template <typename G>
std::vector<std::int8_t> fitNetwork(std::span<const Sample<G>> samples, int epochs) {
  return fitNetwork(search::Features<G>::kCount, samples.size() * static_cast<std::size_t>(epochs),
                    [&](Example& example, Random& random) {
                      const Sample<G> sample = random.pick(samples);
                      example.load(sample, random.percent(50));
                    });
}

}  // namespace four::tools::ordering
