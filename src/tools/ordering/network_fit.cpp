#include "tools/ordering/network_fit.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace four::tools::ordering {
namespace {

constexpr std::size_t kUnits = search::Weights::kUnits;
constexpr std::size_t kColumns = kMaxColumns;
using Units = std::array<float, kUnits>;

constexpr float kFittingRate = 0.1F;
/// The size of every output weight while fitting.
constexpr float kOutput = 0.35F;
/// Stored steps for a weight of 1, which also sets the network's say against the habits.
constexpr float kSteps = 10;

/// The network in floating point, learning by cross-entropy with one AdaGrad rate for each row.
class Learner {
 public:
  Learner(std::size_t rows, Random& random) : rows_(rows) {
    for (Row& row : rows_) {
      for (float& weight : row.weights) {
        weight = static_cast<float>(random.below(161) - 80) / 1000;
      }
    }
  }

  void learn(const Example& example, float rate) {
    const Units shared = sumOf({}, example.features);
    std::array<Units, kColumns> units{};
    std::array<float, kColumns> odds{};
    for (std::size_t move = 0; move < example.moveCount; ++move) {
      units[move] = sumOf(shared, example.moves[move].features);
      odds[move] = std::exp(std::clamp(outputOf(units[move]), -60.0F, 60.0F));
    }
    const float totalOdds = std::accumulate(odds.begin(), odds.end(), 0.0F);
    Units sharedSlope{};
    for (std::size_t move = 0; move < example.moveCount; ++move) {
      const float error = example.importance * (odds[move] / totalOdds - example.moves[move].share);
      Units slope{};
      for (std::size_t unit = 0; unit < kUnits; ++unit) {
        slope[unit] = error * kOutputs[unit] * static_cast<float>(units[move][unit] > 0);
        sharedSlope[unit] += slope[unit];
      }
      descend(example.moves[move].features, slope, rate);
    }
    descend(example.features, sharedSlope, rate);
  }

  /// Rows that no sample used become zeros, which compress well.
  [[nodiscard]] std::vector<std::int8_t> quantised() const {
    std::vector<std::int8_t> steps;
    for (const Row& row : rows_) {
      for (const float weight : row.weights) {
        const float kept = row.squares > kFirstSquares ? weight : 0;
        steps.push_back(
            static_cast<std::int8_t>(std::clamp(std::lround(kept * kSteps), -127L, 127L)));
      }
    }
    return steps;
  }

 private:
  static constexpr float kFirstSquares = 0.1F;
  static constexpr Units kOutputs = [] {
    Units outputs{};
    for (std::size_t unit = 0; unit < kUnits; ++unit) {
      outputs[unit] = unit < kUnits / 2 ? kOutput : -kOutput;
    }
    return outputs;
  }();

  struct Row {
    Units weights{};
    float squares = kFirstSquares;
  };

  static float outputOf(const Units& units) {
    float output = 0;
    for (std::size_t unit = 0; unit < kUnits; ++unit) {
      output += kOutputs[unit] * std::max(units[unit], 0.0F);
    }
    return output;
  }

  [[nodiscard]] Units sumOf(Units sums, const std::vector<std::size_t>& features) const {
    for (const std::size_t feature : features) {
      for (std::size_t unit = 0; unit < kUnits; ++unit) {
        sums[unit] += rows_[feature].weights[unit];
      }
    }
    return sums;
  }

  void descend(const std::vector<std::size_t>& features, const Units slope, float rate) {
    const float square =
        std::inner_product(slope.begin(), slope.end(), slope.begin(), 0.0F) / kUnits;
    for (const std::size_t feature : features) {
      Row& row = rows_[feature];
      row.squares += square;
      const float step = rate / std::sqrt(row.squares);
      for (std::size_t unit = 0; unit < kUnits; ++unit) {
        row.weights[unit] -= step * slope[unit];
      }
    }
  }

  std::vector<Row> rows_;
};

}  // namespace

std::vector<std::int8_t> fitNetwork(std::size_t rows, std::size_t steps, const DrawExample& draw) {
  Random random(1);
  Learner learner(rows, random);
  Example example;
  for (std::size_t step = 0; step < steps; ++step) {
    draw(example, random);
    learner.learn(example,
                  kFittingRate * static_cast<float>(steps - step) / static_cast<float>(steps));
  }
  return learner.quantised();
}

}  // namespace four::tools::ordering
