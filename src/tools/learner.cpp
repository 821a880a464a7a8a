#include "tools/learner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <utility>

// Training takes half as long with wider vectors. Without fused operations the sums are the same.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define FOUR_WIDE_VECTORS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define FOUR_WIDE_VECTORS
#endif

#include "core/rules/bitboard.hpp"

namespace four::tools {
namespace {

using Shape = levels::NetworkShape;

constexpr float kOne = Shape::kOne;
constexpr float kLargest = Shape::kLargest / kOne;
constexpr std::size_t kBits = 8 * sizeof(Bitboard);

template <std::size_t Count>
void addScaled(float* sums, const float* values, float scale) {
  // Left to itself, GCC interleaves this loop with the caller's and then vectorises neither.
  using Lanes [[gnu::vector_size(32)]] = float;
  constexpr std::size_t kLanes = sizeof(Lanes) / sizeof(float);
  static_assert(Count % kLanes == 0);
  for (std::size_t index = 0; index < Count; index += kLanes) {
    Lanes sum;
    Lanes value;
    std::memcpy(&sum, sums + index, sizeof sum);
    std::memcpy(&value, values + index, sizeof value);
    sum += scale * value;
    std::memcpy(sums + index, &sum, sizeof sum);
  }
}

/// To the nearest whole number. Unlike the library's rounding, the compiler can vectorise it.
float nearest(float value) {
  constexpr float kDropsFractions = 3 << 22;
  return (value + kDropsFractions) - kDropsFractions;
}

Learner::State randomState(levels::NetworkShape shape, Random random) {
  const std::vector<float> zeros(shape.weightCount());
  Learner::State state{zeros, zeros, zeros};
  for (std::size_t index = 0; index < zeros.size(); ++index) {
    const float reach = index < Shape::firstBias(0) ? 0.2F : 0.08F;
    state.weights[index] = reach * static_cast<float>(random.below(2001) - 1000) / 1000;
  }
  return state;
}

}  // namespace

Learner::Learner(levels::NetworkShape shape, std::uint64_t seed)
    : Learner(shape, randomState(shape, Random(seed))) {}

void Learner::round() {
  for (std::size_t index = 0; index < rounded_.size(); ++index) {
    rounded_[index] = nearest(state_.weights[index] * kOne) / kOne;
  }
  for (std::size_t side = 0; side < 2; ++side) {
    for (std::size_t from = 0; from < Shape::kFirst; ++from) {
      for (std::size_t to = 0; to < Shape::kSecond; ++to) {
        transposed_[(side * Shape::kSecond + to) * Shape::kFirst + from] =
            rounded_[Shape::second(side, from) + to];
      }
    }
  }
}

Learner::Learner(levels::NetworkShape shape, State state)
    : shape_(shape),
      state_(std::move(state)),
      rounded_(shape.weightCount()),
      transposed_(Shape::secondBias(0)),
      gradient_(shape.weightCount()) {
  for (std::size_t index = 0; index < levels::kFeaturePlanes * kBits; ++index) {
    const int bit = static_cast<int>(index % kBits);
    rows_.push_back(
        {shape.feature(index / kBits, bit), shape.feature(index / kBits, shape.reflected(bit))});
  }
  round();
}

/// What one example sets off in the network.
struct Learner::Pass {
  std::size_t side = 0;
  /// Where the weights of each feature that is present start, for each half of the first layer.
  std::array<std::array<std::size_t, levels::kFeaturePlanes * kBits>, 2> rows;
  std::size_t rowCount = 0;
  std::array<float, Shape::kFirst> first;
  /// The first-layer units that are not silent.
  std::array<std::size_t, Shape::kFirst> active;
  std::size_t activeCount = 0;
  std::array<float, Shape::kSecond> second;
};

void Learner::show(Pass& pass, const Example& example, bool reflect) const {
  const levels::Features features = levels::featuresOf(shape_.board, example.layout);
  pass.side = static_cast<std::size_t>(example.layout.discs % 2);
  auto& direct = pass.rows[reflect ? 1 : 0];
  auto& reflected = pass.rows[reflect ? 0 : 1];
  direct[0] = reflected[0] = Shape::firstBias(pass.side);
  std::size_t count = 1;
  for (std::size_t plane = 0; plane < levels::kFeaturePlanes; ++plane) {
    for (Bitboard holes = features[plane]; holes != 0; holes &= holes - 1, ++count) {
      const auto& rows = rows_[plane * kBits + static_cast<std::size_t>(lowestBit(holes))];
      direct[count] = rows[0];
      reflected[count] = rows[1];
    }
  }
  pass.rowCount = count;
}

FOUR_WIDE_VECTORS float Learner::forward(Pass& pass) const {
  for (std::size_t half = 0; half < 2; ++half) {
    std::array<float, Shape::kHalf> sums{};
    for (const std::size_t row : std::span(pass.rows[half]).first(pass.rowCount)) {
      addScaled<Shape::kHalf>(sums.data(), &rounded_[row], 1);
    }
    std::ranges::copy(sums, &pass.first[half * Shape::kHalf]);
  }
  std::size_t count = 0;
  for (std::size_t unit = 0; unit < Shape::kFirst; ++unit) {
    pass.active[count] = unit;
    count += static_cast<std::size_t>(pass.first[unit] > 0);
  }
  pass.activeCount = count;

  std::array<float, Shape::kSecond> sums{};
  addScaled<Shape::kSecond>(sums.data(), &rounded_[Shape::secondBias(pass.side)], 1);
  for (const std::size_t unit : std::span(pass.active).first(count)) {
    pass.first[unit] = std::min(pass.first[unit], kLargest);
    addScaled<Shape::kSecond>(sums.data(), &rounded_[Shape::second(pass.side, unit)],
                              pass.first[unit]);
  }
  float logOdds = 0;
  for (std::size_t unit = 0; unit < Shape::kSecond; ++unit) {
    pass.second[unit] = std::max(sums[unit], 0.0F);
    logOdds += pass.second[unit] * rounded_[Shape::output(pass.side) + unit];
  }
  return logOdds;
}

FOUR_WIDE_VECTORS void Learner::backward(const Pass& pass, float error) {
  const std::size_t side = pass.side;
  addScaled<Shape::kSecond>(&gradient_[Shape::output(side)], pass.second.data(), error);
  std::array<float, Shape::kSecond> secondError{};
  std::array<float, Shape::kFirst> passedBack{};
  for (std::size_t unit = 0; unit < Shape::kSecond; ++unit) {
    if (pass.second[unit] > 0) {
      secondError[unit] = error * rounded_[Shape::output(side) + unit];
      addScaled<Shape::kFirst>(passedBack.data(),
                               &transposed_[(side * Shape::kSecond + unit) * Shape::kFirst],
                               secondError[unit]);
    }
  }

  addScaled<Shape::kSecond>(&gradient_[Shape::secondBias(side)], secondError.data(), 1);
  std::array<float, Shape::kFirst> firstError{};
  for (const std::size_t unit : std::span(pass.active).first(pass.activeCount)) {
    addScaled<Shape::kSecond>(&gradient_[Shape::second(side, unit)], secondError.data(),
                              pass.first[unit]);
    firstError[unit] = pass.first[unit] < kLargest ? passedBack[unit] : 0;
  }

  float* const gradient = gradient_.data();
  for (std::size_t half = 0; half < 2; ++half) {
    for (const std::size_t row : std::span(pass.rows[half]).first(pass.rowCount)) {
      addScaled<Shape::kHalf>(gradient + row, &firstError[half * Shape::kHalf], 1);
    }
  }
}

void Learner::descend(float rate) {
  constexpr float kGradientShare = 0.1F;
  constexpr float kSquareShare = 0.005F;
  constexpr float kFloor = 1e-8F;
  constexpr float kDecay = 0.02F;
  for (std::size_t index = 0; index < gradient_.size(); ++index) {
    // The floor keeps idle weights clear of subnormal numbers, which are slow.
    const float gradient = std::exchange(gradient_[index], 0.0F) + kFloor * kFloor;
    float& mean = state_.meanGradient[index];
    float& square = state_.meanSquare[index];
    float& weight = state_.weights[index];
    mean += kGradientShare * (gradient - mean);
    square += kSquareShare * (gradient * gradient + kFloor - square);
    const float limit = index < Shape::secondBias(0) ? Shape::kLargestSecond / kOne : kLargest;
    weight =
        std::clamp(weight - rate * (mean / std::sqrt(square) + kDecay * weight), -limit, limit);
  }
}

float Learner::learn(std::span<const Example> batch, float rate, Random& random) {
  float errors = 0;
  Pass pass{};
  for (const Example& example : batch) {
    show(pass, example, random.percent(50));
    const float error = expectationOf(forward(pass)) - example.expectation;
    backward(pass, error);
    errors += error * error;
  }
  descend(rate);
  round();
  return errors / static_cast<float>(batch.size());
}

std::vector<std::int8_t> Learner::roundedWeights() const {
  std::vector<std::int8_t> weights(rounded_.size());
  std::ranges::transform(rounded_, weights.begin(),
                         [](float weight) { return static_cast<std::int8_t>(weight * kOne); });
  return weights;
}

}  // namespace four::tools
