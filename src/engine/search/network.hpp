#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/search/features.hpp"
#include "engine/search/weights.hpp"

namespace four::search {

/// Judges how cheaply each move of a node would prove its target. It has one layer of rectified
/// units, whose output weights are all 1 or -1, so it never multiplies.
template <typename G>
class Network {
 public:
  Network(const Weights& weights, const Branch<G>& parent)
      : rows_(weights.rows.data()), features_(parent) {
    shared_.words.fill(kLaneTops);
    features_.ofNode([this](std::size_t feature) { add(shared_, rows_[feature]); });
  }

  [[nodiscard]] int priority(const Branch<G>& branch) const {
    Weights::Row units = shared_;
    features_.ofBranch(branch, [&](std::size_t feature) { add(units, rows_[feature]); });
    constexpr std::size_t kHalf = Weights::kUnits / Weights::kLanes / 2;
    std::uint64_t inFavour = 0;
    std::uint64_t against = 0;
    for (std::size_t word = 0; word < kHalf; ++word) {
      inFavour += rectified(units.words[word]);
      against += rectified(units.words[kHalf + word]);
    }
    return sumOfLanes(inFavour) - sumOfLanes(against);
  }

 private:
  static constexpr std::uint64_t kLaneBottoms = 0x0001000100010001;
  /// Each lane starts half way up, so its top bit stays set unless its sum is negative.
  static constexpr std::uint64_t kLaneTops = kLaneBottoms << 15;

  static void add(Weights::Row& sums, const Weights::Row& row) {
    for (std::size_t word = 0; word < sums.words.size(); ++word) {
      sums.words[word] += row.words[word];
    }
  }

  static std::uint64_t rectified(std::uint64_t lanes) {
    const std::uint64_t positive = lanes & kLaneTops;
    return lanes & (positive - (positive >> 15));
  }

  static int sumOfLanes(std::uint64_t lanes) {
    return static_cast<int>(lanes * kLaneBottoms >> 48);
  }

  const Weights::Row* rows_;
  Features<G> features_;
  Weights::Row shared_;
};

}  // namespace four::search
