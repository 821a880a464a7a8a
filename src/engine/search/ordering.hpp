#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>

#include "engine/search/branch.hpp"
#include "engine/search/network.hpp"
#include "engine/search/weights.hpp"

namespace four::search {

/// Decides which moves to try first.
///
/// Habits are a few plain preferences. Being the same everywhere, they steer different branches
/// into the same positions, which the table then answers. The network picks better single moves
/// but has no such discipline and is dear, so it only adds to the habits, far from the leaves.
template <typename G>
class Ordering {
 public:
  explicit Ordering(const Weights& weights) : weights_(&weights) {
    for (std::size_t set = 0; set < byHole_.size(); ++set) {
      for (std::size_t bit = 0; bit < G::kKeyBits; ++bit) {
        byHole_[set][bit] = worthOfHole(weights.habits[set], static_cast<int>(bit));
      }
    }
  }

  /// Sets the `priority` of each of `branches`, which are pointers, starting from its `headStart`.
  template <typename Branches, typename HeadStart>
  void judge(const Branch<G>& parent, Branches branches, HeadStart headStart) const {
    if (parent.plies < kHabitPlies) {
      for (auto* branch : branches) {
        branch->priority = headStart(*branch) + atAGlance(*branch);
      }
      return;
    }
    const bool advised = parent.plies >= G::kNetworkPlies;
    const std::size_t set = Weights::habitSet(parent.attacker(), parent.target > 0, advised);
    const Traits traits(parent.node, weights_->habits[set]);
    for (auto* branch : branches) {
      branch->priority =
          headStart(*branch) + byHole_[set][firstBit(branch->move)] + traits.of(*branch);
    }
    if (advised) {
      advise(parent, branches);
    }
  }

 private:
  static constexpr int kNetworkScale = 8;
  /// Nearer the deadline than this, the habits save no nodes over `atAGlance`.
  static constexpr int kHabitPlies = 8;

  static int atAGlance(const Branch<G>& branch) {
    constexpr int kLine = 40;
    constexpr int kThreat = 200;
    return kLine * LineIndex<G>::through(branch.move).size() +
           kThreat * std::popcount(branch.firstThreats);
  }

  template <typename Branches>
  [[gnu::noinline, gnu::flatten]] void advise(const Branch<G>& parent, Branches branches) const {
    const Network<G> network(*weights_, parent);
    for (Branch<G>* branch : branches) {
      branch->priority += kNetworkScale * network.priority(*branch);
    }
  }

  /// The habits that depend on the discs, with what they need worked out once for all moves.
  class Traits {
   public:
    Traits(const Node<G>& node, const Habits& habits)
        : habits_(habits),
          ownLines_(node.moverLines - node.waiterLines - LineIndex<G>::upright()),
          enemyLines_(node.waiterLines - node.moverLines - LineIndex<G>::upright()),
          enemyPairs_(enemyLines_ & node.withTwo),
          unclaimedLines_(unclaimedLines(node)),
          usable_(~(node.waiterThreats << 1)),
          wellPlaced_(wellPlacedHoles(node) & usable_ & ~node.moverThreats),
          discs_(node.discs),
          marked_{node.moverThreats >> 1,
                  node.moverThreats >> 2,
                  node.waiterThreats >> 2,
                  node.mover << 1 & kBelowTop & kBelowTop >> 1,
                  node.mover << 1 & node.mover << 2 & kBelowTop,
                  node.waiter << 1 & node.waiter << 2 & kBelowTop} {}

    [[nodiscard]] int of(const Branch<G>& branch) const {
      const LineSet lines = LineIndex<G>::through(branch.move);
      int worth = (habits_[OwnLine] * countAcross(lines, ownLines_) +
                   habits_[EnemyLine] * countAcross(lines, enemyLines_)) >>
                  1;
      worth += habits_[EnemyPair] * countAcross(lines, enemyPairs_) +
               habits_[UnclaimedLine] * (lines & unclaimedLines_).size();
      worth += each(Threat, branch.firstThreats & usable_) + each(Reply, branch.replies);
      for (std::size_t mark = 0; mark < marked_.size(); ++mark) {
        worth += each(UnderOwnThreat + mark, branch.move & marked_[mark]);
      }
      const Node<G>& end = branch.node;
      return worth +
             each(WellPlacedThreat,
                  (branch.sameSide ? end.moverThreats : end.waiterThreats) & wellPlaced_) +
             habits_[Forcing] * static_cast<int>(end.discs > discs_ + 1) +
             habits_[KeepsTheMove] * static_cast<int>(branch.sameSide);
    }

   private:
    static constexpr Bitboard64 kBelowTop = G::kHoles & G::kHoles >> 1;

    /// How many `lines` are in a set with no upright ones. On 7x6, one word holds such a set.
    static int countAcross(LineSet lines, LineSet across) {
      return LineIndex<G>::kAcrossCount < 64 ? std::popcount(lines.low() & across.low())
                                             : (lines & across).size();
    }

    /// The lines that red could still complete if gold always answered on top.
    static LineSet unclaimedLines(const Node<G>& node) {
      const Bitboard64 claimed = node.empty() & G::kTopParityRows & ~node.reachable();
      return LineIndex<G>::all() - node.linesOf(node.discs % 2 != 0) -
             LineIndex<G>::touching(claimed);
    }

    /// The holes that fall to the mover if the board fills up in turn and the waiter does not win
    /// beneath them.
    static Bitboard64 wellPlacedHoles(const Node<G>& node) {
      const Bitboard64 waiters =
          (G::kCells - node.discs) % 2 == 0 ? G::kTopParityRows : ~G::kTopParityRows;
      return ~(waiters | holesAbove(G::kSize, node.waiterThreats & waiters));
    }

    [[nodiscard]] int each(std::size_t habit, Bitboard64 holes) const {
      return habits_[habit] * std::popcount(holes);
    }

    const Habits& habits_;
    LineSet ownLines_;
    LineSet enemyLines_;
    LineSet enemyPairs_;
    LineSet unclaimedLines_;
    Bitboard64 usable_;
    Bitboard64 wellPlaced_;
    int discs_;
    /// The moves with each trait from `UnderOwnThreat` to `OnEnemyPair`.
    std::array<Bitboard64, OnEnemyPair - UnderOwnThreat + 1> marked_;
  };

  static int worthOfHole(const Habits& habits, int bit) {
    const int column = bit / G::kStride;
    const int row = bit % G::kStride;
    const int fromRight = G::kColumns - 1 - column;
    const auto fromCentre = static_cast<std::size_t>(std::abs(column - fromRight) / 2);
    return habits[Centre + fromCentre] + habits[Leftward] * fromRight / 4 +
           habits[Height] * row / 2 + habits[TopParity] * ((G::kRows - row) % 2);
  }

  const Weights* weights_;
  std::array<std::array<int, 64>, Weights::kHabitSets> byHole_{};
};

}  // namespace four::search
