#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "engine/search/search.hpp"
#include "tools/ordering/problems.hpp"

namespace four::tools::ordering {

/// A node that reaches its target, and what each move that needs searching costs there.
template <typename G>
struct Sample {
  Bitboard64 mover = 0;
  Bitboard64 waiter = 0;
  std::int32_t target = 0;
  /// By column: the nodes that prove the move good enough, or minus those spent on it in vain.
  /// The length is odd, so that the struct has no padding to write to a file.
  std::array<std::int32_t, G::kColumns | 1> costs{};

  [[nodiscard]] Problem<G> problem() const {
    return Problem<G>::root(search::Node<G>::from(mover, waiter), target);
  }
};

/// The moves that need searching, in the order that the solver would try them.
template <typename G>
std::vector<search::Branch<G>> openBranches(const search::Ordering<G>& ordering,
                                            const Problem<G>& problem) {
  using Branch = search::Branch<G>;
  std::vector<Branch> branches;
  for (Bitboard64 moves = problem.replies; moves != 0; moves &= moves - 1) {
    Branch branch;
    branch.follow(problem, lowestOf(moves));
    if (search::ProvenBound bound; !branch.settle(bound)) {
      branches.push_back(branch);
    }
  }
  std::vector<Branch*> queue(branches.size());
  std::ranges::transform(branches, queue.begin(), [](Branch& branch) { return &branch; });
  ordering.judge(problem, std::span(queue), [](const Branch&) { return 0; });
  std::ranges::stable_sort(branches, std::greater{}, &Branch::priority);
  return branches;
}

/// Takes samples from the solver's own searches, so that the network is taught on the nodes that
/// it will meet.
template <typename G>
class Sampler {
 public:
  explicit Sampler(const search::Weights& weights)
      : ordering_(weights), search_(tables_, weights) {}

  /// The samples from the search of one random problem, which may be none.
  std::vector<Sample<G>> sample(std::uint64_t seed);

 private:
  static constexpr std::uint64_t kSearchNodes = 12'000;
  /// Neighbours in one tree are much alike, and the small subtrees far more numerous. So a subtree
  /// of this size would always be sampled, and one a hundredth the size a tenth of the time.
  static constexpr double kNodesAlwaysSampled = 6'000;
  static constexpr std::uint64_t kMostNodesSampled = 2'000;
  /// A little nearer the leaves than the network is used.
  static constexpr int kFewestPlies = 9;

  std::optional<Sample<G>> label(const Problem<G>& problem, std::uint64_t nodes);

  search::Ordering<G> ordering_;
  search::TieredTable tables_{std::size_t{4} << 20};
  search::Search<G> search_;
};

template <typename G>
std::vector<Sample<G>> Sampler<G>::sample(std::uint64_t seed) {
  Random random(seed);
  std::vector<std::pair<Problem<G>, std::uint64_t>> chosen;
  search::Budget budget{kSearchNodes};
  tables_.reset();
  search_.start(randomProblem<G>(random));
  search_.run(budget, nullptr, [&](const Problem<G>& problem, std::uint64_t nodes) {
    if (nodes > 1 && nodes <= kMostNodesSampled && problem.plies >= kFewestPlies &&
        random.below(1000) < 1000 * std::sqrt(static_cast<double>(nodes) / kNodesAlwaysSampled)) {
      chosen.emplace_back(problem, nodes);
    }
  });
  std::vector<Sample<G>> samples;
  for (const auto& [problem, nodes] : chosen) {
    if (const std::optional<Sample<G>> labelled = label(problem, nodes)) {
      samples.push_back(*labelled);
    }
  }
  return samples;
}

/// Searches each move from an empty table, giving up on those far dearer than the best so far.
template <typename G>
std::optional<Sample<G>> Sampler<G>::label(const Problem<G>& problem, std::uint64_t nodes) {
  const std::vector<search::Branch<G>> branches = openBranches(ordering_, problem);
  if (branches.size() < 2) {
    return std::nullopt;
  }
  Sample<G> sample{problem.node.mover, problem.node.waiter, problem.target};
  std::uint64_t limit = 5 * nodes + 50;
  for (const search::Branch<G>& branch : branches) {
    search::Budget budget{limit};
    tables_.reset();
    search_.start(branch);
    const std::optional<int> bound = search_.run(budget);
    const bool reached = bound && (branch.sameSide ? *bound : -*bound) >= problem.target;
    const std::uint64_t cost = limit - budget.nodes;
    sample.costs[static_cast<std::size_t>(columnOf(G::kSize, branch.move))] =
        static_cast<std::int32_t>(cost) * (reached ? 1 : -1);
    if (reached) {
      limit = std::min(limit, 3 * cost / 2 + 3);
    }
  }
  return std::ranges::max(sample.costs) > 0 ? std::optional(sample) : std::nullopt;
}

// An unoptimised test would otherwise compile a search of its own, which the linker may prefer.
extern template class Sampler<search::GridOf<kStandardBoard>>;

}  // namespace four::tools::ordering
