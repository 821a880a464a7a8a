#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/search/branch.hpp"

namespace four::search {

/// What the search so far says of each move: how often a disc of that colour in that hole has
/// lately reached its target, both at all and in answer to the same move.
template <typename G>
class History {
 public:
  /// What it adds to the priority of `move`.
  [[nodiscard]] int worthOf(const Branch<G>& parent, Bitboard64 move) const {
    const Records& records = bySide_[sideOf(parent)];
    const std::size_t hole = firstBit(move);
    return (records.atAll[hole] + records.inAnswerTo[firstBit(parent.move)][hole]) >> kFractionBits;
  }

  /// Notes that `move` reached the parent's target, after the moves `inVain` had not.
  void learn(const Branch<G>& parent, Bitboard64 move, Bitboard64 inVain) {
    // A first choice that works is no news.
    pull(parent, move, kMostWorth, inVain == 0 ? kSlowly : kQuickly);
    for (; inVain != 0; inVain &= inVain - 1) {
      pull(parent, inVain, -kMostWorth, kQuickly);
    }
  }

  /// The one of `moves` that last settled a node with as many discs, or else the first.
  [[nodiscard]] Bitboard64 likeliestToSettle(const Branch<G>& parent, Bitboard64 moves) const {
    const Bitboard64 again = moves & settling_[static_cast<std::size_t>(parent.node.discs)];
    return lowestOf(again != 0 ? again : moves);
  }

  /// Notes that `move` reached the parent's target with no search.
  void noteSettling(const Branch<G>& parent, Bitboard64 move) {
    settling_[static_cast<std::size_t>(parent.node.discs)] = move;
  }

 private:
  static constexpr int kFractionBits = 4;
  static constexpr int kMostWorth = 256 << kFractionBits;
  // A record goes this power of a half of the way to its goal.
  static constexpr int kQuickly = 3;
  static constexpr int kSlowly = 5;

  using ByHole = std::array<std::int16_t, 64>;
  struct Records {
    ByHole atAll{};
    std::array<ByHole, 64> inAnswerTo{};
  };

  static std::size_t sideOf(const Branch<G>& parent) {
    return static_cast<std::size_t>(parent.node.discs) % 2;
  }

  /// Moves the records of the first of `moves` towards `goal`.
  void pull(const Branch<G>& parent, Bitboard64 moves, int goal, int pace) {
    Records& records = bySide_[sideOf(parent)];
    std::int16_t& atAll = records.atAll[firstBit(moves)];
    std::int16_t& inAnswer = records.inAnswerTo[firstBit(parent.move)][firstBit(moves)];
    atAll = static_cast<std::int16_t>(atAll + ((goal - atAll) >> (pace + 1)));
    inAnswer = static_cast<std::int16_t>(inAnswer + ((goal - inAnswer) >> pace));
  }

  std::array<Records, 2> bySide_;
  std::array<Bitboard64, G::kCells> settling_{};
};

}  // namespace four::search
