#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "engine/search/branch.hpp"
#include "engine/search/proof_table.hpp"

namespace four::search {

/// One thread's two tables of proofs. Most nodes are near the leaves, and are of use only for a
/// moment, so they have a small table of their own that stays in the processor's caches.
class TieredTable {
 public:
  using Candidates = ProofTable::Candidates;

  /// Keeps within `bytes`, or twice `ProofTable::kSmallestBytes` if that is more.
  explicit TieredTable(std::size_t bytes) : TieredTable(farTable(bytes, 1)) {}

  /// The tables of several threads, which share the far one. Each has a megabyte of the `bytes`.
  static std::vector<TieredTable> forThreads(std::size_t bytes, std::size_t threads) {
    const std::shared_ptr<ProofTable> far = farTable(bytes, threads);
    if (threads > 1) {
      far->share();
    }
    std::vector<TieredTable> tables;
    while (tables.size() < threads) {
      tables.push_back(TieredTable(far));
    }
    return tables;
  }

  /// Forgets everything.
  void reset() {
    near_.reset();
    far_->reset();
  }

  [[nodiscard]] ProofTable& far() const { return *far_; }

  template <typename G>
  static bool isFar(const Branch<G>& branch) {
    return branch.plies >= kFarPlies;
  }

  template <typename G>
  [[gnu::always_inline]] void prefetch(const Branch<G>& branch) const {
    tableFor(branch).prefetchMarks(branch.node.heights);
  }

  /// Where there may be a proof that the mover `reaches` its target, or one that it does not.
  template <typename G>
  [[nodiscard, gnu::always_inline]] Candidates candidatesFor(const Branch<G>& branch,
                                                             bool reaches) const {
    return tableFor(branch).candidatesFor(branch.node.heights, reaches);
  }

  template <typename G>
  [[gnu::always_inline]] bool find(Candidates candidates, const Branch<G>& branch, bool reaches,
                                   ProvenBound& found) const {
    static_assert(LineIndex<G>::kCount <= ProofTable::kMostLines);
    const Node<G>& node = branch.node;
    if (candidates.ways == 0 ||
        !tableFor(branch).find(candidates,
                               {node.heights, reaches, reaches ? branch.target : 1 - branch.target},
                               node.linesOf(reaches), node.linesOf(!reaches), found)) {
      return false;
    }
    found.score = reaches ? found.score : -found.score;
    return true;
  }

  template <typename G>
  [[gnu::always_inline]] bool find(const Branch<G>& branch, bool reaches,
                                   ProvenBound& found) const {
    return find(candidatesFor(branch, reaches), branch, reaches, found);
  }

  /// Looks for a bound either way.
  template <typename G>
  bool find(const Branch<G>& branch, ProvenBound& found) const {
    return find(branch, true, found) || find(branch, false, found);
  }

  /// `nodes` is what the bound cost to find. A dear one is stored for the reflection too.
  template <typename G>
  void store(const Branch<G>& branch, const ProvenBound& bound, std::uint64_t nodes) {
    const bool reaches = bound.score >= branch.target;
    const int score = reaches ? bound.score : -bound.score;
    ProofTable& table = isFar(branch) ? *far_ : near_;
    table.store({branch.node.heights, reaches, score}, bound.proof, nodes);
    if (nodes >= kNodesWorthReflecting) {
      table.store({branch.node.mirrored().heights, reaches, score},
                  bound.proof.template mirrored<G>(), nodes);
    }
  }

 private:
  static constexpr int kFarPlies = 14;
  static constexpr std::uint64_t kNodesWorthReflecting = 300;

  static std::shared_ptr<ProofTable> farTable(std::size_t bytes, std::size_t threads) {
    return std::make_shared<ProofTable>(bytes -
                                        std::min(bytes, threads * ProofTable::kSmallestBytes));
  }

  explicit TieredTable(std::shared_ptr<ProofTable> far) : far_(std::move(far)) {}

  template <typename G>
  [[nodiscard]] const ProofTable& tableFor(const Branch<G>& branch) const {
    return *(isFar(branch) ? far_.get() : &near_);
  }

  ProofTable near_{ProofTable::kSmallestBytes};
  std::shared_ptr<ProofTable> far_;
};

}  // namespace four::search
