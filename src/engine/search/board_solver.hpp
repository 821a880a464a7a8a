#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "core/rules/position.hpp"
#include "engine/search/book.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/tiered_table.hpp"
#include "engine/search/weights.hpp"

namespace four::search {

/// Answers questions about positions of one size, by null-window searches. It remembers its latest
/// answers outside the table, where nothing can crowd them out, and keeps an interrupted search, so
/// that a caller who repeats a list of questions with small budgets always gets further.
template <typename Searcher>
class BoardSolver {
 public:
  /// `weights` are for a `Searcher` that has any.
  explicit BoardSolver(std::span<TieredTable> tables, const auto&... weights)
      : search_(tables, weights...) {}
  BoardSolver(TieredTable& tables, const Weights& weights)
      : BoardSolver(std::span(&tables, 1), weights) {}

  /// The book must be for this board size.
  void setBook(const Book* book) { book_ = book; }

  /// `guess` is where to look first. It changes the time taken and never the answer.
  std::optional<int> solve(const Position& position, Budget& budget,
                           std::optional<int> guess = std::nullopt) {
    Root& root = rootFor(position);
    // Only a guess: proving it leaves the best move in the table.
    guess = guess || book_ == nullptr ? guess : book_->leastScore(position);
    while (root.bounds.lower < root.bounds.upper) {
      if (!ask(root, nextTarget(root, guess), budget)) {
        return std::nullopt;
      }
    }
    return root.bounds.lower;
  }

  std::optional<bool> reaches(const Position& position, int score, Budget& budget) {
    if (book_ != nullptr && book_->leastScore(position) >= score) {
      return true;
    }
    Root& root = rootFor(position);
    if (!root.bounds.settles(score) && !ask(root, score, budget)) {
      return std::nullopt;
    }
    return root.bounds.lower >= score;
  }

 private:
  using Node = decltype(Searcher::Question::node);

  struct Root {
    Node node;
    Bounds bounds;
    std::uint64_t key = ~std::uint64_t{0};
  };

  struct Question {
    std::uint64_t key = 0;
    int target = 0;

    bool operator==(const Question&) const = default;
  };

  /// Quick wins for either side are cheap to look for, and found by bisection. Any other score is
  /// approached step by step from a draw, since each pass then leaves the next most of its proof.
  static int nextTarget(const Root& root, std::optional<int> guess) {
    const auto [lower, upper] = root.bounds;
    if (Searcher::kDeepens) {
      return upper > -lower ? upper : lower + 1;
    }
    const int quick = root.node.winIn(0) * 2 / 3;
    if (lower >= quick || upper <= -quick) {
      return lower + (upper - lower + 1) / 2;
    }
    if (!guess && upper >= quick) {
      return quick;
    }
    if (!guess && lower <= -quick) {
      return 1 - quick;
    }
    return std::clamp(guess.value_or(1), lower + 1, upper);
  }

  [[nodiscard]] Bounds boundsWithoutSearch(const Position& position, const Node& node) const {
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
    return {-node.winIn(1), node.winIn(2)};
  }

  Root& rootFor(const Position& position) {
    const Node node = Node::from(position);
    const std::uint64_t key = position.key();
    auto root = std::ranges::find(roots_, key, &Root::key);
    if (root == roots_.end()) {
      root = roots_.begin() + static_cast<std::ptrdiff_t>(rootsSeen_++ % roots_.size());
      *root = {node, {-kMaxCells, kMaxCells}, key};
    }
    root->bounds.narrow(boundsWithoutSearch(position, node));
    return *root;
  }

  /// Narrows the root's bounds until they settle `target`; false if the budget runs out first.
  bool ask(Root& root, int target, Budget& budget) {
    const auto branch = Searcher::Question::root(root.node, target);
    std::optional<int> bound = search_.known(branch);
    if (!bound && budget.nodes > 0) {
      if (const Question question{root.key, target}; underWay_ != question) {
        search_.start(branch);
        underWay_ = question;
      }
      bound = search_.run(budget, book_);
      if (bound) {
        underWay_.reset();
      }
    }
    if (!bound) {
      return false;
    }
    root.bounds.narrow(*bound >= target ? Bounds{*bound, kMaxCells} : Bounds{-kMaxCells, *bound});
    return true;
  }

  const Book* book_ = nullptr;
  Searcher search_;
  std::optional<Question> underWay_;
  std::array<Root, 64> roots_;
  std::size_t rootsSeen_ = 0;
};

}  // namespace four::search
