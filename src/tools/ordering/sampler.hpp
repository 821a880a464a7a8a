#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/search/search.hpp"
#include "tools/ordering/problems.hpp"

namespace four::tools::ordering {

/// A node that reaches its target, and what each move that needs searching costs there.
template <typename G>
struct Sample {
  Bitboard mover = 0;
  Bitboard waiter = 0;
  std::int32_t target = 0;
  /// By column: the nodes that prove the move good enough, or minus those spent on it in vain.
  /// The length is odd, so that the struct has no padding to write to a file.
  std::array<std::int32_t, G::kColumns | 1> costs{};

  [[nodiscard]] Problem<G> problem() const {
    return Problem<G>::root(search::Node<G>::from(mover, waiter), target);
  }
};

/// Takes samples from the solver's own searches, so that the network is taught on the nodes that
/// it will meet.
template <typename G>
class Sampler {
 public:
  explicit Sampler(const search::Weights& weights)
      : ordering_(weights), search_(tables_, weights) {}

  /// The samples from the search of one random problem, which may be none.
  std::vector<Sample<G>> sample(std::uint64_t seed);

 private:
  std::optional<Sample<G>> label(const Problem<G>& problem, std::uint64_t nodes);

  search::Ordering<G> ordering_;
  search::TieredTable tables_{std::size_t{4} << 20};
  search::Search<G> search_;
};

}  // namespace four::tools::ordering
