#pragma once

#include <cstdint>
#include <optional>

#include "core/protocol/messages.hpp"
#include "engine/search/budget.hpp"

namespace four::coach {

/// About 10 ms of the solver's work in a browser.
inline constexpr search::Budget kSlice{8'000};
/// What a question gets once its allowance is spent, and the same in a hint that is due at once.
inline constexpr search::Budget kGlance{1'800};
inline constexpr search::Budget kQuickGlance{150};

/// How much search one request may spend on each part of its answer.
struct Effort {
  /// On who wins, before any of `proof` is spent on that.
  search::Budget result;
  /// Whether `result` goes first on Perfect's live search, to which a repertoire has left this.
  bool live = false;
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
  /// On all the parts together. Each gives way to those before it, and leaves those after it a
  /// share.
  search::Budget together = search::Budget::unlimited();
  /// Whether `proof` is among the parts that give way.
  bool proofGivesWay = false;
  search::Budget glance = kGlance;
  /// The level that suggests a move when none is proven; without one, the engine's best guess.
  std::optional<Level> guesser;
  /// The network's nodes for that best guess, if it is to be a shorter one.
  std::optional<std::uint64_t> guess;
};

/// `solvable` is whether every score is within quick reach, as on a solved board with its book.
Effort effortFor(const protocol::HintRequest& request, bool solvable);
Effort effortFor(const protocol::AssessRequest& request, bool solvable);
Effort effortFor(const protocol::ProofRequest& request);

}  // namespace four::coach
