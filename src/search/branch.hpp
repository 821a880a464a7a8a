#pragma once

#include <algorithm>

#include "search/follow_up.hpp"
#include "search/node.hpp"

namespace four::search {

/// Where a move leads once the forced moves after it are played out.
template <typename G>
struct Branch {
  Node<G> node;
  Bitboard move = 0;
  Bitboard firstThreats = 0;  ///< The threats of the side that made the move, just after it.
  Bitboard replies = 0;       ///< The safe moves in `node`.
  bool sameSide = false;      ///< Whether the side that made the move is to move again.
  int promise = 0;            ///< Higher is tried sooner.

  /// What `node` must score for the side that made the move to score `target`, or to deny it.
  [[nodiscard]] int targetFor(int target) const { return sameSide ? target : 1 - target; }

  /// Bounds on the score of `node`, as the side that made the move sees them.
  [[nodiscard]] Bounds seenFromParent(Bounds bounds) const {
    return sameSide ? bounds : Bounds{-bounds.upper, -bounds.lower};
  }

  /// Becomes the branch for a safe move, and returns bounds on the move's score that need no
  /// search. If they settle `target`, it may stop short of the last forced move.
  Bounds follow(const Node<G>& parent, Bitboard safeMove, int target) {
    move = safeMove;
    node = parent.after(safeMove);
    firstThreats = node.waiterThreats;
    for (sameSide = false;; sameSide = !sameSide) {
      replies = node.safeMoves();
      if (replies == 0) {
        return seenFromParent({-node.winIn(1), -node.winIn(1)});
      }
      Bounds bounds{-node.winIn(3), node.winIn(2)};
      if (bounds.settles(targetFor(target))) {
        return seenFromParent(bounds);
      }
      if (hasSeveral(replies)) {
        bounds.upper = std::min(bounds.upper, FollowUp<G>::upperBound(node));
        return seenFromParent(bounds);
      }
      node = node.after(replies);
    }
  }
};

}  // namespace four::search
