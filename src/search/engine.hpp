#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "rules/position.hpp"
#include "search/book.hpp"
#include "search/budget.hpp"
#include "search/search.hpp"
#include "search/table.hpp"

namespace four {

/// Answers questions about positions of one size, by null-window searches. It remembers its latest
/// answers outside the table, where nothing can crowd them out, and keeps an interrupted search, so
/// that a caller who repeats a list of questions with small budgets always gets further.
template <typename G>
class Engine {
 public:
  /// Takes the table over and empties it. A `book` must be for this board size.
  explicit Engine(Table& table, const Book* book = nullptr) : table_(&table), book_(book) {
    table.reset(G::kKeyBits);
  }

  void setBook(const Book* book) { book_ = book; }

  /// `guess` is where to look first. It changes the time taken and never the answer.
  std::optional<int> solve(const Position& position, Budget& budget,
                           std::optional<int> guess = std::nullopt) {
    Root& root = rootFor(position);
    while (root.bounds.lower < root.bounds.upper) {
      if (!ask(root, nextTarget(root.bounds, guess), budget)) {
        return std::nullopt;
      }
    }
    return root.bounds.lower;
  }

  std::optional<bool> reaches(const Position& position, int score, Budget& budget) {
    Root& root = rootFor(position);
    if (!root.bounds.settles(score) && !ask(root, score, budget)) {
      return std::nullopt;
    }
    return root.bounds.lower >= score;
  }

 private:
  struct Root {
    Node<G> node;
    Bounds bounds;
    std::uint64_t key = ~std::uint64_t{0};
  };

  struct Question {
    std::uint64_t key = 0;
    int target = 0;

    bool operator==(const Question&) const = default;
  };

  /// Short wins are far cheaper to rule out than long ones, so the bisection leans away from 0.
  static int nextTarget(Bounds bounds, std::optional<int> guess) {
    if (guess) {
      return std::clamp(*guess, bounds.lower + 1, bounds.upper);
    }
    const int middle = bounds.lower + (bounds.upper - bounds.lower) / 2;
    return 1 +
           (middle <= 0 ? std::min(middle, bounds.lower / 2) : std::max(middle, bounds.upper / 2));
  }

  [[nodiscard]] Bounds boundsAtAGlance(const Position& position, const Node<G>& node) const {
    if (position.isOver()) {
      const int score = position.winner() ? -node.winIn(-1) : 0;
      return {score, score};
    }
    if (node.canWinNow()) {
      return {node.winIn(0), node.winIn(0)};
    }
    if (const std::optional<int> score = book_ ? book_->score(position) : std::nullopt) {
      return {*score, *score};
    }
    Bounds bounds{-node.winIn(1), node.winIn(2)};
    bounds.narrow(table_->find<G::kKeyBits>(Table::hashOf<G::kKeyBits>(node.key())));
    return bounds;
  }

  Root& rootFor(const Position& position) {
    const Node<G> node = Node<G>::from(position);
    const std::uint64_t key = position.key();
    auto root = std::ranges::find(roots_, key, &Root::key);
    if (root == roots_.end()) {
      root = roots_.begin() + static_cast<std::ptrdiff_t>(rootsSeen_++ % roots_.size());
      *root = {node, {}, key};
    }
    root->bounds.narrow(boundsAtAGlance(position, node));
    return *root;
  }

  /// Narrows the root's bounds until they settle `target`; false if the budget runs out first.
  bool ask(Root& root, int target, Budget& budget) {
    if (budget.nodes == 0) {
      return false;
    }
    if (const Question question{root.key, target}; underWay_ != question) {
      search_.start(root.node, target);
      underWay_ = question;
    }
    const std::optional<int> bound = search_.run(*table_, book_, budget);
    if (!bound) {
      return false;
    }
    underWay_.reset();
    (*bound >= target ? root.bounds.lower : root.bounds.upper) = *bound;
    return true;
  }

  Table* table_;
  const Book* book_;
  Search<G> search_;
  std::optional<Question> underWay_;
  std::array<Root, 64> roots_;
  std::size_t rootsSeen_ = 0;
};

}  // namespace four
