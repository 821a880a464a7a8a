#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>

#include "engine/search/search.hpp"
#include "engine/search/threads.hpp"

namespace four::search {

/// A `Search` for each thread, all on the same question. The first to finish gives the result. With
/// one thread it is just that search, and visits the same nodes every time.
template <typename G>
class ParallelSearch {
 public:
  using Question = Branch<G>;
  /// See `WideSearch`.
  static constexpr bool kDeepens = false;

  /// Takes the tables over and empties them. There is a thread for each.
  ParallelSearch(std::span<TieredTable> tables, const Weights& weights)
      : far_(&tables.front().far()),
        busy_(tables.size() > 1 ? std::make_unique<BusyTable>() : nullptr) {
    for (TieredTable& table : tables) {
      table.reset();
      searches_.emplace_back(table, weights, busy_.get());
    }
  }

  [[nodiscard]] std::optional<int> known(const Branch<G>& root) const {
    return searches_.front().known(root);
  }

  void start(const Branch<G>& root) {
    for (Search<G>& search : searches_) {
      search.start(root);
    }
    nodesAlone_ = kNodesAlone;
  }

  std::optional<int> run(Budget& budget, const Book* book) {
    if (searches_.size() == 1) {
      return searches_.front().run(budget, book);
    }
    std::optional<int> result;
    while (!result && budget.nodes > 0) {
      // The shared table can grow only between rounds, so none may outlast its room.
      far_->makeRoom();
      const bool alone = nodesAlone_ > 0;
      const std::uint64_t nodes = std::min<std::uint64_t>(
          {budget.nodes, far_->capacity(), alone ? nodesAlone_ : budget.nodes});
      const Round round = runRound(alone ? 1 : searches_.size(), nodes, book);
      result = round.result;
      budget.nodes -= round.nodes;
      nodesAlone_ -= std::min(nodesAlone_, round.nodes);
    }
    return result;
  }

 private:
  /// A search that ends within this many nodes is not worth starting threads for.
  static constexpr std::uint64_t kNodesAlone = 1'000;
  /// How often a thread looks at what the others have done.
  static constexpr std::uint64_t kNodesInStint = 128;

  struct Round {
    std::optional<int> result;
    std::uint64_t nodes = 0;
  };

  Round runRound(std::size_t threads, std::uint64_t nodes, const Book* book) {
    constexpr int kNoResult = Bounds::kLimit + 1;
    std::atomic<int> result = kNoResult;
    std::atomic<std::uint64_t> handedOut = 0;
    std::atomic<std::uint64_t> spent = 0;
    runTogether(threads, [&](std::size_t thread) {
      Search<G>& search = searches_[thread];
      while (result == kNoResult) {
        const std::uint64_t first = handedOut.fetch_add(kNodesInStint);
        if (first >= nodes) {
          return;
        }
        const std::uint64_t stint = std::min(kNodesInStint, nodes - first);
        Budget budget{stint};
        search.catchUp();
        if (const std::optional<int> bound = search.run(budget, book)) {
          result = *bound;
        }
        spent += stint - budget.nodes;
      }
    });
    return {result == kNoResult ? std::nullopt : std::optional<int>(result), spent};
  }

  ProofTable* far_;
  std::unique_ptr<BusyTable> busy_;
  std::deque<Search<G>> searches_;
  std::uint64_t nodesAlone_ = 0;
};

}  // namespace four::search
