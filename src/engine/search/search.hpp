#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/search/book.hpp"
#include "engine/search/branch.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/busy_table.hpp"
#include "engine/search/history.hpp"
#include "engine/search/ordering.hpp"
#include "engine/search/tiered_table.hpp"

namespace four::search {

/// One null-window search: does the side to move score at least `target`? The path is an explicit
/// stack, so the search can stop at any node and go on later with nothing lost.
///
/// A result is a bound: at least `target` and a lower bound on the score, or less and an upper one.
template <typename G>
class Search {
 public:
  /// Searches on different threads help each other if they share a busy table and a far table.
  Search(TieredTable& tables, const Weights& weights, BusyTable* busy = nullptr)
      : tables_(&tables), busy_(busy), ordering_(weights) {}
  // The frames point into one another.
  Search(const Search&) = delete;
  Search(Search&&) = delete;
  Search& operator=(const Search&) = delete;
  Search& operator=(Search&&) = delete;
  ~Search() = default;

  /// The result, if it needs no search. Any search that is under way is left as it is.
  [[nodiscard]] std::optional<int> known(const Branch<G>& root) const {
    if (root.isNearTheEnd()) {
      return root.boundNearTheEnd().score;
    }
    ProvenBound bound;
    return tables_->find(root, bound) ? std::optional(bound.score) : std::nullopt;
  }

  /// Requires a root that is not near the end.
  void start(const Branch<G>& root) {
    backUpTo(0);
    static_cast<Branch<G>&>(root_) = root;
    frames_[0].self = &root_;
  }

  /// Goes on until the result is known or the budget is spent.
  std::optional<int> run(Budget& budget, const Book* book = nullptr) {
    return run(budget, book, [](const Branch<G>&, std::uint64_t) {});
  }

  /// The same, telling `onReached` of each node that reaches its target, and what that cost.
  template <typename Observer>
  [[gnu::flatten]] std::optional<int> run(Budget& budget, const Book* book, Observer onReached) {
    book_ = book;
    bookDepth_ = book != nullptr ? book->depth() : 0;
    Frame* frame = &frames_[depth_];
    while (budget.nodes > 0) {
      --budget.nodes;
      frame->nodesBefore = nodes_++;
      expand(*frame);
      for (; !descend(*frame); --frame) {
        conclude(*frame);
        if (frame->hasReached()) {
          onReached(*frame->self, nodes_ - frame->nodesBefore);
        }
        if (frame == frames_.data()) {
          depth_ = 0;
          return frame->bound.score;
        }
        report(frame[-1], *frame->self, frame->bound);
      }
      ++frame;
    }
    depth_ = static_cast<std::size_t>(frame - frames_.data());
    return std::nullopt;
  }

  /// Gives up the part of the path that another thread has settled in the meantime.
  void catchUp() {
    ProvenBound bound;
    for (std::size_t depth = 0; depth < depth_ && isShared(*frames_[depth].self); ++depth) {
      if (tables_->find(*frames_[depth].self, bound)) {
        backUpTo(depth);
      }
    }
  }

 private:
  /// Smaller subtrees are not worth agreeing on who searches them.
  static constexpr int kSharedPlies = 18;
  /// Taken from the priority of a child that another thread is searching, which puts it last.
  static constexpr int kPutOff = 1 << 24;
  /// Added to that of a child with the heights of some proof, since more of it may be in the table.
  static constexpr int kFamiliar = 80;

  struct Child : Branch<G> {
    TieredTable::Candidates candidates;  ///< For a proof that the move reaches its parent's target.
  };

  struct Frame {
    ProvenBound bound;  ///< On the children that are settled so far.
    const Child* self = nullptr;
    std::uint64_t nodesBefore = 0;
    Bitboard64 inVain = 0;  ///< The moves that were searched and fell short.
    bool isNew = false;     ///< Whether the table lacks the bound.
    std::size_t waiting = 0;
    std::array<Child*, G::kColumns> queue{};
    std::array<Child, G::kColumns> children;

    [[nodiscard]] bool hasReached() const { return bound.score >= self->target; }
  };

  [[nodiscard]] bool isShared(const Branch<G>& branch) const {
    return busy_ != nullptr && branch.plies >= kSharedPlies;
  }

  void backUpTo(std::size_t depth) {
    for (; depth_ > depth; --depth_) {
      if (isShared(*frames_[depth_].self)) {
        busy_->remove(frames_[depth_].self->node.key());
      }
    }
  }

  /// Counts the bound on a child towards the frame's, and returns whether that settles it.
  [[gnu::always_inline]] static bool absorb(Frame& frame, const Child& child,
                                            const ProvenBound& bound) {
    const Proof proof = child.proofOfMove(frame.self->node, bound);
    const int score = child.scoreOfMove(bound.score);
    frame.bound.score = std::max(frame.bound.score, score);
    if (score >= frame.self->target) {
      frame.bound.proof = proof;
      frame.waiting = 0;
      return true;
    }
    frame.bound.proof |= proof;
    return false;
  }

  /// The same for a child that was searched, which the history learns from.
  void report(Frame& frame, const Child& child, const ProvenBound& bound) {
    if (absorb(frame, child, bound)) {
      history_.learn(*frame.self, child.move, frame.inVain);
    } else {
      frame.inVain |= child.move;
    }
  }

  /// Lists the children that need searching, unless one settles the frame without a search. Each
  /// loop starts to fetch from memory what the next will read.
  void expand(Frame& frame) {
    const Child& self = *frame.self;
    frame.waiting = 0;
    frame.inVain = 0;
    frame.isNew = !isShared(self) || !tables_->find(self, frame.bound);
    if (!frame.isNew) {
      return;
    }
    frame.bound = {{}, -Bounds::kLimit};
    ProvenBound bound;
    Child* end = frame.children.data();
    const Bitboard64 beyondBook = self.node.discs < bookDepth_ ? consultBook(frame) : self.replies;
    for (Bitboard64 moves = beyondBook; moves != 0;) {
      Child& child = *end;
      const Bitboard64 move = history_.likeliestToSettle(self, moves);
      moves ^= move;
      child.follow(self, move);
      tables_->prefetch(child);
      if (!child.settle(bound)) {
        ++end;
      } else if (absorb(frame, child, bound)) {
        history_.noteSettling(self, move);
        return;
      }
    }
    const std::span children(frame.children.data(), end);
    std::array<Child*, G::kColumns> hopeful;
    std::size_t hopes = 0;
    for (Child& child : children) {
      child.candidates = tables_->candidatesFor(child, child.sameSide);
      hopeful[hopes] = &child;
      hopes += child.candidates.ways != 0 ? 1 : 0;
      frame.queue[frame.waiting++] = &child;
    }
    for (Child* child : std::span(hopeful).first(hopes)) {
      if (tables_->find(child->candidates, *child, child->sameSide, bound)) {
        absorb(frame, *child, bound);
        return;
      }
    }
    if (frame.waiting > 1) {
      ordering_.judge(self, std::span(frame.queue).first(frame.waiting), [&](const Child& child) {
        return history_.worthOf(self, child.move) + (child.candidates.ways != 0 ? kFamiliar : 0);
      });
    }
  }

  /// Settles the moves that lead into the book, and returns those that are still worth trying.
  [[gnu::noinline]] Bitboard64 consultBook(Frame& frame) const {
    const Node<G>& node = frame.self->node;
    Bitboard64 beyond = frame.self->replies;
    for (Bitboard64 moves = beyond; moves != 0; moves &= moves - 1) {
      if (const std::optional<int> score =
              book_->score(node.waiter, node.mover | lowestOf(moves))) {
        frame.bound.score = std::max(frame.bound.score, -*score);
        const bool reached = frame.hasReached();
        frame.bound.proof = Proof::ofEverything(node.linesOf(reached), node.linesOf(!reached));
        beyond ^= lowestOf(moves);
      }
    }
    return frame.hasReached() ? 0 : beyond;
  }

  /// Puts the most promising child that is still waiting on the stack, if the frame needs one.
  bool descend(Frame& frame) {
    while (frame.waiting != 0) {
      std::size_t chosen = mostPromising(frame);
      if (busy_ != nullptr) [[unlikely]] {
        chosen = agreeOn(frame, chosen);
      }
      const Child& child = *frame.queue[chosen];
      frame.queue[chosen] = frame.queue[--frame.waiting];
      if (ProvenBound bound; tables_->find(child, !child.sameSide, bound)) {
        absorb(frame, child, bound);
        continue;
      }
      if (isShared(child)) {
        busy_->add(child.node.key());
      }
      (&frame)[1].self = &child;
      return true;
    }
    return false;
  }

  static std::size_t mostPromising(const Frame& frame) {
    std::size_t chosen = 0;
    int highest = frame.queue[0]->priority;
    for (std::size_t index = 1; index < frame.waiting; ++index) {
      const int priority = frame.queue[index]->priority;
      chosen = priority > highest ? index : chosen;
      highest = std::max(highest, priority);
    }
    return chosen;
  }

  /// All threads take a frame's first child, which most often settles it. The rest are shared out,
  /// as in Jean-Christophe Weill's ABDADA.
  std::size_t agreeOn(Frame& frame, std::size_t chosen) const {
    const bool isFirst = nodes_ == frame.nodesBefore + 1;
    while (!isFirst && frame.queue[chosen]->priority > -kPutOff / 2 &&
           isShared(*frame.queue[chosen]) && busy_->has(frame.queue[chosen]->node.key())) {
      frame.queue[chosen]->priority -= kPutOff;
      chosen = mostPromising(frame);
    }
    return chosen;
  }

  void conclude(Frame& frame) {
    const Child& self = *frame.self;
    if (frame.isNew) {
      if (!frame.hasReached()) {
        frame.bound.proof |= Proof::ofSafeMoves(self.node);
      }
      tables_->store(self, frame.bound, nodes_ - frame.nodesBefore);
    }
    if (isShared(self)) {
      busy_->remove(self.node.key());
    }
  }

  TieredTable* tables_;
  BusyTable* busy_;
  Ordering<G> ordering_;
  History<G> history_;
  const Book* book_ = nullptr;
  int bookDepth_ = 0;
  std::uint64_t nodes_ = 0;
  std::size_t depth_ = 0;
  Child root_;
  std::array<Frame, G::kCells + 1> frames_;
};

}  // namespace four::search
