#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/rules/bitboard.hpp"
#include "core/rules/score.hpp"
#include "engine/levels/lookahead_table.hpp"
#include "engine/levels/network.hpp"
#include "engine/levels/prospects.hpp"

namespace four::levels {

/// A value is for the side to move: a judgement, or else a forced win, worth `kForced` plus its
/// score, or a forced loss, which is the negative.
inline constexpr int kForced = 2 * kLargestJudgement;
inline constexpr int kBeyondValues = kForced + kMaxCells;

constexpr bool isForced(int value) {
  return value >= kForced || value <= -kForced;
}

/// By how much less to search a move that looks `gap` worse than the best one. Spending the nodes
/// on plausible lines sees several moves further. A move that then surprises is searched in full.
constexpr int reductionFor(int gap, int depth) {
  return std::max(std::min(gap / (kJudgementUnit / 4), depth / 2), 0);
}

/// Alpha-beta search to a given depth, within a limit on nodes. A forced reply costs no depth.
class AlphaBeta {
 public:
  AlphaBeta(LookaheadTable& table, const Network& network) : table_(&table), reader_(network) {
    table.beginSearch();
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  void allow(std::uint64_t moreNodes) {
    limit_ = nodes_ + moreNodes;
    stopped_ = false;
  }
  /// If so, the last value means nothing. Asking again is cheap: finished lines are in the table.
  [[nodiscard]] bool stopped() const { return stopped_; }

  /// What a move is worth to its player, given the position `next` that it makes, in which the
  /// opponent cannot win at once. It is expected to be no better than `alpha`, and is searched less
  /// deeply and with a null window until it shows otherwise.
  template <BoardSize Size, typename Bits>
  int challenge(const LayoutIn<Bits>& next, int depth, int reduction, int alpha, int beta) {
    // The hunt for a quicker win must overlook nothing.
    if (reduction > 0 && alpha < kForced) {
      const int reduced = -search<Size>(next, depth - reduction, -alpha - 1, -alpha);
      if (reduced <= alpha || stopped_) {
        return reduced;
      }
    }
    const int value = -search<Size>(next, depth, -alpha - 1, -alpha);
    if (value <= alpha || value >= beta || stopped_) {
      return value;
    }
    return -search<Size>(next, depth, -beta, -alpha);
  }

  /// Requires that the side to move cannot win at once.
  template <BoardSize Size, typename Bits>
  int search(const LayoutIn<Bits>& layout, int depth, int alpha, int beta) {
    const Bits safe = safeHoles(reachableHoles(Size, layout.occupied()),
                                threatsOf(Size, layout.waiter, layout.mover));
    if (safe == 0 && layout.discs < Size.cells()) {
      return -kForced - winScore(Size, layout.discs + 1);
    }
    if (layout.discs >= Size.cells() - 2) {
      return 0;
    }
    if (isOneHole(safe)) {
      return -search<Size>(layout.after(safe), depth, -beta, -alpha);
    }
    if (const int best = kForced + winScore(Size, layout.discs + 2); best <= alpha) {
      return best;
    }
    if (const int worst = -kForced - winScore(Size, layout.discs + 3); worst >= beta) {
      return worst;
    }
    return choose<Size>(layout, safe, depth, alpha, beta);
  }

 private:
  using Bound = LookaheadTable::Bound;

  template <typename Bits>
  struct Move {
    Bits hole;
    int column;
    int priority;
  };
  template <BoardSize Size>
  struct Moves {
    std::array<Move<BitsFor<Size>>, Size.columns> list;
    std::size_t count = 0;
  };

  static bool settles(const LookaheadTable::Entry& entry, int depth, int alpha, int beta) {
    const bool atLeast = entry.bound != Bound::Upper;
    const bool atMost = entry.bound != Bound::Lower;
    if (entry.depth >= depth && atLeast && atMost) {
      return true;
    }
    // A forced result holds at any depth.
    return (atLeast && entry.value >= beta && (entry.depth >= depth || entry.value >= kForced)) ||
           (atMost && entry.value <= alpha && (entry.depth >= depth || entry.value <= -kForced));
  }

  template <BoardSize Size, typename Bits>
  int choose(const LayoutIn<Bits>& layout, Bits safe, int depth, int alpha, int beta) {
    const std::uint64_t key = shortened(keyOf(Size, layout.mover, layout.waiter));
    const LookaheadTable::Entry* known = table_->find(key);
    if (known != nullptr && settles(*known, depth, alpha, beta)) {
      return known->value;
    }
    if (depth == 0) {
      ++nodes_;
      const int value = reader_.judge(featuresOf<Size>(layout), layout.discs);
      if (known == nullptr) {
        table_->store(key, value, 0, -1, Bound::Exact);
      }
      return value;
    }
    if (++nodes_ > limit_) {
      stopped_ = true;
      return 0;
    }

    int best = -kBeyondValues;
    int bestColumn = known != nullptr ? known->column : -1;
    // The move that was best last time often ends the matter before the others need sorting.
    if (bestColumn >= 0) {
      const Bits hole = safe & Size.columnMask<Bits>(bestColumn);
      best = -search<Size>(layout.after(hole), depth - 1, -beta, -alpha);
      safe ^= hole;
    }
    const Moves<Size> moves =
        best < beta && !stopped_ ? sorted<Size>(layout, safe, depth) : Moves<Size>{};
    for (std::size_t index = 0; index < moves.count && best < beta && !stopped_; ++index) {
      const auto& move = moves.list[index];
      const LayoutIn<Bits> next = layout.after(move.hole);
      const int gap = std::max(moves.list[0].priority, best) - move.priority;
      const int value = bestColumn < 0 ? -search<Size>(next, depth - 1, -beta, -alpha)
                                       : challenge<Size>(next, depth - 1, reductionFor(gap, depth),
                                                         std::max(alpha, best), beta);
      if (value > best) {
        best = value;
        bestColumn = move.column;
      }
    }
    if (!stopped_) {
      const Bound fromBelow = best >= beta ? Bound::Lower : Bound::Exact;
      table_->store(key, best, depth, bestColumn, best <= alpha ? Bound::Upper : fromBelow);
    }
    return best;
  }

  /// The most promising first. Next to the leaves a judgement would cost as much as the search
  /// itself, so there a count of lines stands in for it.
  template <BoardSize Size, typename Bits>
  Moves<Size> sorted(const LayoutIn<Bits>& layout, Bits holes, int depth) {
    Moves<Size> moves;
    for (; holes != 0; holes &= holes - 1) {
      const int bit = lowestBit(holes);
      const Bits hole = Bits{1} << bit;
      const int priority = depth > 1
                               ? -search<Size>(layout.after(hole), 0, -kBeyondValues, kBeyondValues)
                               : -judgePlainly<Size>(layout.after(hole));
      std::size_t place = moves.count++;
      for (; place > 0 && moves.list[place - 1].priority < priority; --place) {
        moves.list[place] = moves.list[place - 1];
      }
      moves.list[place] = {hole, bit / Size.stride(), priority};
    }
    return moves;
  }

  template <BoardSize Size, typename Bits>
  static constexpr int judgePlainly(const LayoutIn<Bits>& layout) {
    return prospects<Size>(layout.mover, layout.waiter) -
           prospects<Size>(layout.waiter, layout.mover);
  }

  LookaheadTable* table_;
  Network::Reader reader_;
  std::uint64_t nodes_ = 0;
  std::uint64_t limit_ = 0;
  bool stopped_ = false;
};

}  // namespace four::levels
