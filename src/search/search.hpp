#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "search/book.hpp"
#include "search/budget.hpp"
#include "search/follow_up.hpp"
#include "search/node.hpp"
#include "search/table.hpp"

namespace four {

/// One null-window search: does the side to move score at least `target`? The path is an explicit
/// stack, so the search can stop at any node and go on later with nothing lost.
///
/// A result is a bound: at least `target` and a lower bound on the score, or less and an upper one.
template <typename G>
class Search {
 public:
  /// Requires a game that is not over and cannot be won with the next disc.
  void start(const Node<G>& root, int target) {
    Frame& frame = frames_[0];
    frame.target = target;
    frame.self = {root, root.safeMoves()};
    frame.self.hash = Table::hashOf<G::kKeyBits>(root.key());
    depth_ = 0;
  }

  /// Goes on until the result is known or the budget is spent.
  std::optional<int> run(Table& table, const Book* book, Budget& budget) {
    table_ = &table;
    book_ = book;
    Frame* frame = &frames_[depth_];
    for (; budget.nodes > 0; --budget.nodes) {
      frame->nodesBefore = nodes_++;
      expand(*frame);
      while (!descend(*frame)) {
        const int result = conclude(*frame);
        if (frame == frames_.data()) {
          --budget.nodes;
          return result;
        }
        const bool sameSide = frame->self.sameSide;
        --frame;
        frame->best = std::max(frame->best, sameSide ? result : -result);
      }
      ++frame;
    }
    depth_ = static_cast<std::size_t>(frame - frames_.data());
    return std::nullopt;
  }

 private:
  /// Where a move leads once the forced replies after it are played out.
  struct Child {
    Node<G> node;
    Bitboard moves = 0;
    Table::Hash hash = 0;
    bool sameSide = false;  ///< Whether the side that made the move is to move again.
    int promise = 0;
  };

  struct Frame {
    Child self;
    int target = 0;
    int best = 0;
    std::uint64_t nodesBefore = 0;
    std::size_t waiting = 0;
    std::array<Child, G::kColumns> children;
  };

  static constexpr int targetFor(const Child& child, int target) {
    return child.sameSide ? target : 1 - target;
  }

  /// Counts `bounds` on a child towards the frame's result, if they settle it.
  static bool absorb(Frame& frame, const Child& child, Bounds bounds) {
    const Bounds ours = child.sameSide ? bounds : Bounds{-bounds.upper, -bounds.lower};
    if (!ours.settles(frame.target)) {
      return false;
    }
    frame.best = std::max(frame.best, ours.lower >= frame.target ? ours.lower : ours.upper);
    return true;
  }

  /// Plays out forced moves, and returns what can be said of the child without searching it.
  static Bounds playOut(Child& child, int target) {
    for (;; child.sameSide = !child.sameSide) {
      const Node<G>& node = child.node;
      child.moves = node.safeMoves();
      if (child.moves == 0) {
        return {-node.winIn(1), -node.winIn(1)};
      }
      Bounds bounds{-node.winIn(3), node.winIn(2)};
      if (bounds.settles(targetFor(child, target))) {
        return bounds;
      }
      if (hasSeveral(child.moves)) {
        bounds.upper = std::min(bounds.upper, FollowUp<G>::upperBound(node));
        return bounds;
      }
      child.node = node.after(child.moves);
    }
  }

  /// Lists the children that need searching, unless one settles the frame at a glance.
  void expand(Frame& frame) {
    const Node<G>& node = frame.self.node;
    frame.best = -node.winIn(1);
    frame.waiting = 0;
    std::size_t count = 0;
    for (Bitboard moves = frame.self.moves; moves != 0; moves &= moves - 1) {
      Child& child = frame.children[count];
      child.node = node.after(lowestOf(moves));
      child.sameSide = false;
      const int column = std::countr_zero(moves) / G::kStride;
      child.promise =
          16 * std::popcount(child.node.waiterThreats & ~(child.node.moverThreats << 1)) +
          std::min(column, G::kColumns - 1 - column);
      if (!absorb(frame, child, playOut(child, frame.target))) {
        child.hash = Table::hashOf<G::kKeyBits>(child.node.key());
        table_->prefetch(child.hash);
        ++count;
      } else if (frame.best >= frame.target) {
        return;
      }
    }
    for (std::size_t index = 0; index < count; ++index) {
      const Child& child = frame.children[index];
      if (!absorb(frame, child, recall(child))) {
        frame.children[frame.waiting++] = child;
      }
    }
  }

  [[nodiscard]] Bounds recall(const Child& child) const {
    const Node<G>& node = child.node;
    if (book_ != nullptr && node.discs <= book_->depth()) {
      if (const std::optional<int> score = book_->score(node.mover, node.waiter)) {
        return {*score, *score};
      }
    }
    return table_->find<G::kKeyBits>(child.hash);
  }

  /// Puts the most promising child that is still open on the stack, if the frame needs one.
  bool descend(Frame& frame) {
    while (frame.waiting > 0 && frame.best < frame.target) {
      Child* chosen = frame.children.data();
      for (std::size_t index = 1; index < frame.waiting; ++index) {
        chosen = frame.children[index].promise > chosen->promise ? &frame.children[index] : chosen;
      }
      Frame& next = (&frame)[1];
      next.self = *chosen;
      next.target = targetFor(*chosen, frame.target);
      *chosen = frame.children[--frame.waiting];
      // The search of an earlier sibling may have settled this one.
      if (!absorb(frame, next.self, table_->find<G::kKeyBits>(next.self.hash))) {
        return true;
      }
    }
    return false;
  }

  int conclude(const Frame& frame) {
    Bounds bounds;
    (frame.best >= frame.target ? bounds.lower : bounds.upper) = frame.best;
    table_->store<G::kKeyBits>(frame.self.hash, bounds, nodes_ - frame.nodesBefore);
    return frame.best;
  }

  Table* table_ = nullptr;
  const Book* book_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::size_t depth_ = 0;
  std::array<Frame, G::kCells + 1> frames_;
};

}  // namespace four
