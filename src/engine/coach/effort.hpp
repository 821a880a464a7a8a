#pragma once

#include <optional>

#include "core/protocol/messages.hpp"
#include "engine/search/budget.hpp"

namespace four::coach {

/// About 10 ms of the solver's work in a browser.
inline constexpr search::Budget kSlice{8'000};

/// How much search one request may spend on each part of its answer.
struct Effort {
  /// On who wins, before any of `proof` is spent on that.
  search::Budget result;
  /// On the position's score and a move that keeps it.
  search::Budget proof;
  /// On the reason and the line to watch.
  search::Budget detail;
  /// On the score of each column that is asked for.
  search::Budget eachColumn;
  /// On comparing moves: a hint's equals with each other, or the move played with a better one.
  search::Budget comparison;
  /// On proving another column worse than a hint's, and on the answer to it.
  search::Budget alternative = {};
  /// On the lines of best play that a hint can do without.
  search::Budget outlook = {};
  /// On a hint's `proof` and `comparison` together. Only the comparison gives way.
  search::Budget together = search::Budget::unlimited();
  /// The level that suggests a move when none is proven; without one, the engine's best guess.
  std::optional<Level> guesser;
};

/// `solvable` is whether every score is within quick reach, as on a solved board with its book.
Effort effortFor(const protocol::HintRequest& request, bool solvable);
Effort effortFor(const protocol::AssessRequest& request, bool solvable);
Effort effortFor(const protocol::ProofRequest& request);

}  // namespace four::coach
