#pragma once

#include <bit>

#include "engine/search/proof.hpp"

namespace four::search {

/// Upper bounds on the mover's score from one simple plan of the waiter's, made of Victor Allis's
/// rules: it pairs the empty holes, and answers a disc in one hole of a pair with the other.
///
/// Pairing each column from the top down gives the waiter the upper hole of each pair (claimeven).
/// A column with an odd number of empty holes has its lowest left loose; the waiter answers one
/// such hole with another, so they must be even in number.
///
///     w ? ? w     M, W  the discs of the mover and the waiter
///     m W M m     m, w  the lower and the upper hole of a pair
///     w M W w     ?     loose, and counted as the mover's
///     m W M m     No line is all M, m and ?, so the mover can at best draw.
///
/// If they are odd, a threat of the waiter's in a lower hole of a pair puts that right: the waiter
/// pairs its column from the threat down instead, and the mover runs out of moves beneath it.
///
///     M ? ? x     t  the waiter's threat
///     W W W t     x  never filled, so the mover's top row is no line
///     M W M m
///     M W W M     Each side takes one ?, and then the mover has only m.
///
/// Three more rules answer lines that are left:
///
///                     b
///                     a           m m m m
///     M a b M         M           w W W w
///                     M
///     baseinverse:    vertical: the waiter gets       aftereven: each m needs a disc
///     the waiter      a or b, and gives up its        beneath it, and by then the
///     gets a or b     claim to the hole above b       waiter has four
template <typename G>
class FollowUp {
  using Lines = LineIndex<G>;

 public:
  /// Whether the plan keeps the mover below `target`, and if so the bound. Requires a node in
  /// which neither side has a reachable threat.
  [[gnu::always_inline]] static bool denies(const Node<G>& node, int target, ProvenBound& bound) {
    const Bitboard64 oddThreats = node.waiterThreats & ~G::kTopParityRows;
    const bool even = (G::kCells - node.discs) % 2 == 0;
    if ((oddThreats | (even ? 1U : 0U)) == 0 || target <= -kWidestMargin) {
      return false;
    }
    const Bitboard64 turned = even ? 0 : G::columnMask(columnOf(G::kSize, oddThreats));
    const Bitboard64 uppers = node.empty() & (G::kTopParityRows ^ turned);
    const Bitboard64 loose = uppers & node.reachable();
    // A loose hole on two of the mover's discs calls for a vertical, if that costs no threat.
    const Bitboard64 stack = lowestOf(loose & node.mover << 1 & node.mover << 2 & G::kHoles >> 1 &
                                      (uppers & ~node.waiterThreats) >> 2);
    Plan plan{uppers ^ loose ^ stack << 2, loose ^ stack, {}};
    const Bitboard64 threats = node.waiterThreats & plan.claimed;
    // The vertical answers only lines through both its holes. The line that ends in the lower is
    // blocked here, but the proof has to say so.
    plan.unanswered = Lines::all() - Lines::touching(plan.claimed) -
                      (Lines::through(stack) & Lines::through(stack << 1)) - Lines::above(threats) -
                      Lines::above(threats & (threats - 1));
    return (plan.unanswered - node.waiterLines).size() <= kMostLinesLeft &&
           completes(node, plan, target, bound);
  }

 private:
  // Beyond these, the plan succeeds too seldom to repay trying.
  static constexpr int kWidestMargin = 2;
  static constexpr int kMostLinesLeft = 2;

  struct Plan {
    Bitboard64 claimed = 0;  ///< The holes that the waiter is sure of.
    Bitboard64 loose = 0;    ///< The reachable holes that are in no pair yet.
    LineSet unanswered;      ///< The lines that the waiter has to have blocked already.
  };

  [[gnu::noinline, gnu::flatten]] static bool completes(const Node<G>& node, Plan& plan, int target,
                                                        ProvenBound& bound) {
    const LineSet sure = linesWithin(node, plan.claimed);
    LineSet relied = sure & node.withThree;
    while ((plan.unanswered - node.waiterLines).any()) {
      const Bitboard64 holes = Lines::holesOf((plan.unanswered - node.waiterLines).first());
      if (const LineSet sooner = linesWithin(node, plan.claimed & holesBeneath(holes));
          sooner.any()) {
        plan.unanswered -= linesAfter(Lines::holesOf(sooner.first()) & node.empty());
        relied |= LineSet::only(sooner.first());
      } else if (const Bitboard64 bases = holes & plan.loose; hasSeveral(bases)) {
        const Bitboard64 second = lowestOf(bases & (bases - 1));
        plan.unanswered -= Lines::through(bases) & Lines::through(second);
        plan.loose ^= lowestOf(bases) | second;
      } else {
        return false;
      }
    }
    bound = {{plan.unanswered, relied}, 0};
    return target > 0 || winsInTime(node, plan.claimed, target, bound);
  }

  /// The mover can delay the end only by filling every hole that is not above the waiter's line.
  static bool winsInTime(const Node<G>& node, Bitboard64 claimed, int target, ProvenBound& bound) {
    if (const Bitboard64 threats = node.waiterThreats & claimed; threats != 0) {
      bound.score = -1 - std::popcount(holesAbove(G::kSize, threats)) / 2;
      if (bound.score < target) {
        return true;
      }
    }
    const int rowsAbove = -2 * target;
    const Bitboard64 highRows = G::kSpares - (G::kSpares >> rowsAbove);
    const LineSet lines = linesWithin(node, claimed & G::kTopParityRows & ~highRows);
    if (!lines.any()) {
      return false;
    }
    bound.proof.open |= LineSet::only(lines.first());
    bound.score = target - 1;
    return true;
  }

  /// The lines that the waiter would complete with `holes`.
  static LineSet linesWithin(const Node<G>& node, Bitboard64 holes) {
    return Lines::all() - node.moverLines - Lines::touching(node.empty() & ~holes);
  }

  /// The lines that cannot be complete until all of `holes` are filled.
  static LineSet linesAfter(Bitboard64 holes) {
    LineSet lines = Lines::all();
    for (; holes != 0; holes &= holes - 1) {
      lines &= Lines::above(holes);
    }
    return lines;
  }

  /// In each column that has any of `holes`, those under the lowest.
  static Bitboard64 holesBeneath(Bitboard64 holes) {
    const Bitboard64 spares = (holes + G::kHoles) & G::kSpares;
    return (spares - (spares >> G::kRows)) & ~(holes | holesAbove(G::kSize, holes));
  }
};

}  // namespace four::search
