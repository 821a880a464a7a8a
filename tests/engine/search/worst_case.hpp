#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/rules/score.hpp"
#include "engine/search/proof.hpp"

namespace four::search {

/// Minimax on nothing but the heights and a proof. The prover wins only by a line that the proof
/// keeps open, and the other side by any that it does not say is blocked. No position that the
/// proof covers is worse for the prover, so a bound that holds here holds for them all.
template <typename G>
class WorstCase {
 public:
  static bool upholds(const Node<G>& node, int target, const ProvenBound& bound) {
    const bool reaches = bound.score >= target;
    const Gaps prover = gapsOf(bound.proof.open, node);
    const Gaps other = gapsOf(LineIndex<G>::all() - bound.proof.blocked, node);
    WorstCase game(node.mover | node.waiter);
    return reaches ? game.reaches(prover, other, 0, 0, bound.score)
                   : !game.reaches(other, prover, 0, 0, bound.score + 1);
  }

 private:
  /// For each line that a side can win by, the holes that were empty at the start.
  using Gaps = std::vector<Bitboard64>;

  static Gaps gapsOf(LineSet lines, const Node<G>& node) {
    Gaps gaps;
    lines.forEach([&](int line) { gaps.push_back(LineIndex<G>::holesOf(line) & node.empty()); });
    std::erase(gaps, 0);
    return gaps;
  }

  /// `mover` and `waiter` are the discs played since the start.
  bool reaches(const Gaps& gaps, const Gaps& waiterGaps, Bitboard64 mover, Bitboard64 waiter,
               int target) {
    const Bitboard64 filled = start_ | mover | waiter;
    const Bitboard64 moves = reachableHoles(G::kSize, filled);
    const int winNow = winScore(G::kSize, std::popcount(filled));
    if (moves == 0 || target > winNow || target <= -winNow) {
      return target <= 0;
    }
    const auto isDue = [&](Bitboard64 gap) {
      return std::has_single_bit(gap & ~mover) && (gap & moves) == (gap & ~mover);
    };
    if (std::ranges::any_of(gaps, isDue)) {
      return true;
    }
    const std::uint64_t key = keyOf(G::kSize, mover, start_ | waiter);
    if (const auto known = results_.find(key); known != results_.end()) {
      return known->second;
    }
    bool reached = false;
    for (Bitboard64 rest = moves; rest != 0 && !reached; rest &= rest - 1) {
      reached = !reaches(waiterGaps, gaps, waiter, mover | lowestOf(rest), 1 - target);
    }
    return results_[key] = reached;
  }

  explicit WorstCase(Bitboard64 start) : start_(start) {}

  Bitboard64 start_;
  std::unordered_map<std::uint64_t, bool> results_;
};

}  // namespace four::search
