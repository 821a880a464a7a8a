#pragma once

#include <bit>

#include "engine/search/proof.hpp"

namespace four::search {

// Exact answers for the last moves before a deadline, where a search would otherwise spend a third
// of its nodes.

/// How many moves from the deadline these reach.
constexpr int kHorizonPlies = 4;

/// Whether the mover wins with the disc after this one, whatever the reply; and the proof either
/// way. Requires three empty holes, and that it cannot win with this disc.
///
/// A disc at `c` wins if it leaves the waiter no safe move. With the mover's discs as `M` and its
/// threats as `t`, there are three ways:
///
///                     t               c t  (the top row)
///                     t               M .
///     t M M c t       c               M M
///     it makes        it uncovers     it fills the last column but one, and the
///     threats         two threats     waiter has to play under a threat
template <typename G>
bool winsInTwo(const Node<G>& node, Bitboard64 safeMoves, Proof& proof) {
  const LineSet aloft = node.template linesAloft<2>();
  const LineSet near = (node.withTwo - aloft) | (node.withThree - node.template linesAloft<3>());
  // With three columns to spare the waiter keeps a safe move, unless two lines are nearly complete.
  if ((near - node.waiterLines).size() > 1 ||
      std::popcount(node.reachable() & ~(node.moverThreats >> 1)) < 3) {
    for (; safeMoves != 0; safeMoves &= safeMoves - 1) {
      const Node<G> next = node.after(lowestOf(safeMoves));
      if (next.safeMoves() == 0) {
        proof = Proof::ofSafeMoves(next).before(LineIndex<G>::through(safeMoves));
        return true;
      }
    }
  }
  proof = {near & node.waiterLines, node.withThree - node.moverLines - aloft};
  return false;
}

/// Whether the mover has a move after which the other side does not win in two; and the proof
/// either way. Requires four empty holes, and that the mover cannot win with this disc.
///
///     . a W W b .     Against the waiter's open pair, only `a` and `b` hold.
template <typename G>
bool holdsForTwo(const Node<G>& node, Bitboard64 safeMoves, Proof& proof) {
  Proof against;
  for (; safeMoves != 0; safeMoves &= safeMoves - 1) {
    const Node<G> next = node.after(lowestOf(safeMoves));
    if (!winsInTwo(next, next.safeMoves(), proof)) {
      proof = proof.before(LineIndex<G>::through(safeMoves));
      return true;
    }
    against |= proof;
  }
  proof = against |= Proof::ofSafeMoves(node);
  return false;
}

}  // namespace four::search
