#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/levels/features.hpp"
#include "engine/levels/network_shape.hpp"

namespace four::levels {

/// A judgement of one unit means odds of e to 1 on the side to move, with a draw as half a win.
inline constexpr int kJudgementUnit = 256;
inline constexpr int kLargestJudgement = 16 * kJudgementUnit;

/// The learned judgement of Club and above: a small network in whole numbers, so that it gives
/// the same answer everywhere. Several sums share each 64-bit word, which makes it quick even in
/// WebAssembly without SIMD.
class Network {
 public:
  /// Requires `shape.weightCount()` weights within the shape's limits.
  Network(NetworkShape shape, std::span<const std::int8_t> weights);

  /// Judges one position after another, paying only for the features that differ from the last.
  class Reader;

 private:
  static constexpr std::size_t kFirstLanes = 4;
  static constexpr std::size_t kSecondLanes = 3;
  using FirstSums = std::array<std::uint64_t, NetworkShape::kFirst / kFirstLanes>;
  using SecondSums = std::array<std::uint64_t, NetworkShape::kSecond / kSecondLanes>;

  /// The part that depends on the side to move.
  struct Head {
    FirstSums firstBias{};
    std::array<SecondSums, NetworkShape::kFirst> second{};
    std::array<int, NetworkShape::kSecond> secondBias{};
    std::array<int, NetworkShape::kSecond> output{};
  };

  /// For each 64 bits of each plane: the low words of all planes, then any high ones.
  std::vector<std::array<FirstSums, 64>> words_;
  std::vector<Head> heads_;
};

class Network::Reader {
 public:
  explicit Reader(const Network& network) : network_(&network) {}

  /// For the side to move, in a position with that many discs.
  template <typename Bits>
  int judge(const FeaturesIn<Bits>& features, int discs) {
    std::array<std::uint64_t, sizeof features / sizeof(std::uint64_t)> words;
    for (std::size_t plane = 0; plane < kFeaturePlanes; ++plane) {
      words[plane] = static_cast<std::uint64_t>(features[plane]);
      if constexpr (sizeof(Bits) > sizeof(std::uint64_t)) {
        words[kFeaturePlanes + plane] = static_cast<std::uint64_t>(features[plane] >> 64);
      }
    }
    show(words);
    return judgeShown(discs);
  }

 private:
  void show(std::span<const std::uint64_t> words);
  [[nodiscard]] int judgeShown(int discs) const;

  const Network* network_;
  std::array<std::uint64_t, 2 * kFeaturePlanes> shown_{};
  FirstSums sums_{};
};

}  // namespace four::levels
