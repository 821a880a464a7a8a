#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "engine/coach/prover.hpp"

namespace four::coach {

/// Proves who wins with the levels' network choosing the winner's first few moves. The solver's
/// own choices are quick guesses, and near the root a poor one costs more than all the rest.
///
/// The network errs too, so at each of those turns its favourite races its second choice and the
/// unguided solver, with growing allowances. Like the prover, it is run again in each slice.
class Guide {
 public:
  explicit Guide(Prover& prover) : prover_(prover) {}

  /// Asks whether the side that looks like winning does, and leaves the answer with the prover.
  void proveHunch(const Position& position, search::Budget& allowance);

 private:
  // Each of these says whether the side to move scores at least `score`. `turns` is how many more
  // of the loser's turns are taken a move at a time.

  /// Expects that it does.
  std::optional<bool> attack(const Position& position, int score, int turns,
                             search::Budget& allowance);
  /// One round of the race, in which the favourite's nodes come to `nodes` in all.
  std::optional<bool> race(const Position& position, int score, int turns, std::uint64_t nodes,
                           search::Budget& allowance);
  /// Expects that it does not.
  std::optional<bool> defend(const Position& position, int score, int turns,
                             search::Budget& allowance);
  /// Leaves it to the solver, for `nodes` in all.
  std::optional<bool> ask(const Position& position, int score, std::uint64_t nodes,
                          search::Budget& allowance);

  /// Runs `prove` on what is left of `nodes`, counting all that it has had for this position.
  template <typename Prove>
  std::optional<bool> within(const Position& position, std::uint64_t nodes,
                             search::Budget& allowance, Prove prove);

  Prover& prover_;
  std::map<std::uint64_t, std::uint64_t> spent_;
};

}  // namespace four::coach
