#include "tools/ordering/network_fit.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

#include "engine/search/features.hpp"

namespace four::tools::ordering {
namespace {

constexpr std::size_t kUnits = search::Weights::kUnits;
constexpr std::size_t kColumns = kMaxColumns;
using Units = std::array<float, kUnits>;

constexpr float kLearningRate = 0.1F;
/// The size of every output weight while fitting.
constexpr float kOutput = 0.35F;
/// Stored steps for a weight of 1, which also sets the network's say against the habits.
constexpr float kSteps = 10;

/// A sample as rows of weights, with the share of the choice that each move deserves.
struct Example {
  struct Move {
    std::vector<std::size_t> features;
    float share = 0;
  };

  std::vector<std::size_t> features;
  std::array<Move, kColumns> moves;
  std::size_t moveCount = 0;
  float importance = 0;

  template <typename G>
  void load(const Sample<G>& sample, bool reflect) {
    const auto place = [&](Bitboard discs) { return reflect ? G::mirrored(discs) : discs; };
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
      const Bitboard holes = place(G::kSize.columnMask(static_cast<int>(column)));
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

template <typename G>
std::vector<std::int8_t> fitNetwork(std::span<const Sample<G>> samples, int epochs) {
  Random random(1);
  Learner learner(search::Features<G>::kCount, random);
  Example example;
  const std::size_t steps = samples.size() * static_cast<std::size_t>(epochs);
  for (std::size_t step = 0; step < steps; ++step) {
    const Sample<G> sample = random.pick(samples);
    example.load(sample, random.percent(50));
    learner.learn(example,
                  kLearningRate * static_cast<float>(steps - step) / static_cast<float>(steps));
  }
  return learner.quantised();
}

template std::vector<std::int8_t> fitNetwork(std::span<const Sample<search::StandardGrid>>, int);
template std::vector<std::int8_t> fitNetwork(std::span<const Sample<search::BigGrid>>, int);

}  // namespace four::tools::ordering
