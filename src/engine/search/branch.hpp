#pragma once

#include <bit>

#include "engine/search/follow_up.hpp"
#include "engine/search/horizon.hpp"
#include "engine/search/proof.hpp"

namespace four::search {

/// Where a move leads once the forced moves after it are played out. A side with one safe move has
/// no choice, so the score is that of the position after it, and no node is spent in between.
///
///     W M M 1 2 .     The mover's 1 forces the waiter's 2, and the mover is to move again.
template <typename G>
struct Branch {
  Node<G> node;
  Bitboard64 move = 0;
  Bitboard64 firstThreats = 0;  ///< The threats of the side that made the move, just after it.
  Bitboard64 replies = 0;       ///< The safe moves in `node`.
  int target = 0;               ///< The score that the mover in `node` aims at.
  int plies = 0;                ///< The moves from `node` to the last one that can win in time.
  int priority = 0;             ///< Higher is tried sooner.
  bool sameSide = false;        ///< Whether the side that made the move is to move again.

  /// The start of a search. Requires a game that is not over and cannot be won with the next disc.
  static Branch root(const Node<G>& node, int target) {
    const int plies = target > 0 ? 2 * (node.winIn(0) - target) + 1 : 2 * (node.winIn(1) + target);
    return {.node = node, .replies = node.safeMoves(), .target = target, .plies = plies};
  }

  /// Becomes the branch for one of the parent's replies.
  [[gnu::always_inline]] void follow(const Branch& parent, Bitboard64 reply) {
    move = reply;
    node.play(parent.node, reply);
    firstThreats = node.waiterThreats;
    replies = node.safeMoves();
    while (std::has_single_bit(replies)) {
      node.play(node, replies);
      replies = node.safeMoves();
    }
    const int length = node.discs - parent.node.discs;
    sameSide = length % 2 == 0;
    target = sameSide ? parent.target : 1 - parent.target;
    plies = parent.plies - length;
  }

  /// The side that has to win; the other only has to hold out.
  [[nodiscard]] Side attacker() const {
    return (node.discs % 2 == 0) == (target > 0) ? Side::Red : Side::Gold;
  }

  [[nodiscard]] bool isNearTheEnd() const { return replies == 0 || plies <= kHorizonPlies; }

  /// Whether there is a bound on `node` that needs no search. Requires that `follow` made it.
  [[gnu::always_inline]] bool settle(ProvenBound& bound) const {
    if (isNearTheEnd()) {
      bound = boundNearTheEnd();
      return true;
    }
    return FollowUp<G>::denies(node, target, bound);
  }

  [[nodiscard, gnu::noinline, gnu::flatten]] ProvenBound boundNearTheEnd() const {
    if (target <= 0 && plies <= 0) {
      return {{}, -node.winIn(1)};
    }
    if (replies == 0) {
      return {Proof::ofSafeMoves(node), -node.winIn(1)};
    }
    if (plies > 2) {
      Proof proof;
      const bool reaches =
          target > 0 ? winsInTwo(node, replies, proof) : holdsForTwo(node, replies, proof);
      return {proof, reaches ? target : target - 1};
    }
    if (target > 0) {
      return {Proof::ofNoWinNow(node), node.winIn(2)};
    }
    return {Proof::ofNoWinNow(node.after(lowestOf(replies))).before(Lines::through(replies)),
            -node.winIn(3)};
  }

  /// The score of the move, given that of `node`.
  [[nodiscard]] int scoreOfMove(int score) const { return sameSide ? score : -score; }

  /// The proof of a bound on `node`, as a proof about the move from `parent`.
  [[nodiscard, gnu::always_inline]] Proof proofOfMove(const Node<G>& parent,
                                                      const ProvenBound& bound) const {
    const bool proverMoves = (bound.score >= target) == sameSide;
    if (node.discs > parent.discs + 1) {
      return proofOfForcedMoves(parent, bound.proof, proverMoves);
    }
    return bound.proof.before(Lines::through(proverMoves ? move : 0));
  }

 private:
  using Lines = LineIndex<G>;

  /// Plays the moves again, to add what made each of the other side's a forced one.
  [[nodiscard, gnu::noinline, gnu::flatten]] Proof proofOfForcedMoves(const Node<G>& parent,
                                                                      const Proof& atTheEnd,
                                                                      bool proverMoves) const {
    LineSet proverLines = Lines::through(proverMoves ? move : 0);
    Proof proof;
    Node<G> step = parent.after(move);
    while (true) {
      const Bitboard64 forced = step.safeMoves();
      proverMoves = !proverMoves;
      if (proverMoves) {
        proverLines |= Lines::through(forced);
      } else {
        const bool blocks = (forced & step.waiterThreats) != 0;
        proof |= (blocks ? Proof::ofBlock(step) : Proof::ofSafeMoves(step)).before(proverLines);
      }
      if (step.discs + 1 == node.discs) {
        return proof |= atTheEnd.before(proverLines);
      }
      step.play(step, forced);
    }
  }
};

}  // namespace four::search
