#include "tools/ordering/habit_tuner.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/search/search.hpp"
#include "tools/ordering/problems.hpp"

namespace four::tools::ordering {
namespace {

constexpr std::uint64_t kFewestNodes = 300;
constexpr std::uint64_t kMostNodes = 4'000;
constexpr int kTrialsPerProblem = 8;
constexpr double kNudge = 24;
constexpr double kLearningRate = 1.5;
/// The most that one lucky search may count for, as the logarithm of a ratio of nodes.
constexpr double kLargestGain = 0.6;

template <typename G>
class Tuner {
 public:
  Tuner(search::Weights& weights, std::uint64_t seed) : weights_(&weights), random_(seed) {
    for (const Side attacker : kSides) {
      for (const bool attacks : {false, true}) {
        for (const bool advised : {false, true}) {
          for (auto& habit :
               weights.habits[search::Weights::habitSet(attacker, attacks, advised)]) {
            dials_.push_back({&habit, attacker, static_cast<double>(habit)});
          }
        }
      }
    }
  }

  /// Problems large enough to tell orderings apart, and small enough to run many times.
  std::vector<Problem<G>> problems(std::size_t count) {
    std::vector<Problem<G>> found;
    while (found.size() < count) {
      const Problem<G> problem = randomProblem<G>(random_);
      const std::uint64_t nodes = nodesFor(problem, kMostNodes);
      if (nodes >= kFewestNodes && nodes < kMostNodes) {
        found.push_back(problem);
      }
    }
    return found;
  }

  void trial(const std::vector<Problem<G>>& problems, double rate) {
    const Problem<G> problem = random_.pick(problems);
    for (Dial& dial : dials_) {
      // A search says nothing about the habits that it does not use.
      const bool used = dial.attacker == problem.attacker();
      dial.direction = (random_.percent(50) ? 1 : -1) * (used ? 1 : 0);
    }
    nudge(kNudge);
    const auto forwards = static_cast<double>(nodesFor(problem, 3 * kMostNodes));
    nudge(-kNudge);
    const auto backwards = static_cast<double>(nodesFor(problem, 3 * kMostNodes));
    const double gain = std::clamp(std::log(backwards / forwards), -kLargestGain, kLargestGain);
    for (Dial& dial : dials_) {
      dial.value += rate * gain * dial.direction;
    }
    nudge(0);
  }

 private:
  struct Dial {
    std::int16_t* habit = nullptr;
    Side attacker = Side::Red;
    double value = 0;
    double direction = 0;
  };

  void nudge(double distance) {
    for (const Dial& dial : dials_) {
      *dial.habit = static_cast<std::int16_t>(std::lround(dial.value + distance * dial.direction));
    }
  }

  std::uint64_t nodesFor(const Problem<G>& problem, std::uint64_t limit) {
    search::Budget budget{limit};
    tables_.reset();
    search::Search<G> search(tables_, *weights_);
    search.start(problem);
    search.run(budget);
    return limit - budget.nodes;
  }

  const search::Weights* weights_;
  Random random_;
  std::vector<Dial> dials_;
  search::TieredTable tables_{std::size_t{4} << 20};
};

}  // namespace

void tuneHabits(BoardSize size, search::Weights& weights, int trials, std::uint64_t seed) {
  withNarrowBoard(size, [&]<BoardSize Size>() {
    Tuner<search::GridOf<Size>> tuner(weights, seed);
    const auto problems = tuner.problems(static_cast<std::size_t>(1 + trials / kTrialsPerProblem));
    for (int left = trials; left > 0; --left) {
      tuner.trial(problems, kLearningRate * left / trials);
    }
  });
}

}  // namespace four::tools::ordering
