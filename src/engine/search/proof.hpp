#pragma once

#include "engine/search/node.hpp"

namespace four::search {

/// All that a search relied on in showing that one side, the prover, gets some score.
///
/// The colours of the discs matter only through the lines that they close, and a search meets few
/// of those. So its result holds for every position with the same heights in which the same lines
/// are blocked and open, whatever the other discs are. The idea is Matthew Ginsberg's partition
/// search, from bridge.
///
///     . . . .     . . . .     The prover's discs are P. If the second row is the only line that
///     O P O .     P O O .     the other side ever came to fill, the proof for the left holds for
///     P O P O     O P O P     the right too: some P blocks that row in both.
struct Proof {
  LineSet blocked;  ///< Lines that must have a disc of the prover's in them.
  LineSet open;     ///< Lines that must have none of the other side's.

  /// The waiter's, that the mover cannot win with its next disc.
  template <typename G>
  [[gnu::always_inline]] static Proof ofNoWinNow(const Node<G>& node) {
    return {node.withThree - node.template linesAloft<1>(), {}};
  }

  /// The same, and that the mover has only its safe moves, because the waiter's threats stand.
  template <typename G>
  [[gnu::always_inline]] static Proof ofSafeMoves(const Node<G>& node) {
    return {ofNoWinNow(node).blocked,
            node.withThree - node.moverLines - node.template linesAloft<2>()};
  }

  /// The same where the one safe move is a block, so that no other threat matters.
  template <typename G>
  [[gnu::always_inline]] static Proof ofBlock(const Node<G>& node) {
    const LineSet due = ofNoWinNow(node).blocked;
    return {due, due - node.moverLines};
  }

  /// Relies on every line, for a result whose reasons are not known.
  static Proof ofEverything(LineSet proverLines, LineSet otherLines) {
    return {proverLines, proverLines - otherLines};
  }

  /// Whether it holds where the two sides have discs in these lines.
  [[nodiscard]] bool holdsFor(LineSet proverLines, LineSet otherLines) const {
    return !((blocked - proverLines) | (open & otherLines)).any();
  }

  /// The same proof earlier in the game, before the prover put discs in `lines`.
  [[nodiscard]] Proof before(LineSet lines) const { return {blocked - lines, open}; }

  template <typename G>
  [[nodiscard]] Proof mirrored() const {
    return {LineIndex<G>::mirrored(blocked), LineIndex<G>::mirrored(open)};
  }

  Proof& operator|=(const Proof& other) {
    blocked |= other.blocked;
    open |= other.open;
    return *this;
  }
};

/// The answer to whether the mover scores at least some target. If it does, `score` is a lower
/// bound and the mover is the prover. If not, it is an upper bound and the waiter is.
struct ProvenBound {
  Proof proof;
  int score = 0;
};

}  // namespace four::search
