#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/rules/game_record.hpp"
#include "engine/search/solver.hpp"
#include "tools/checked.hpp"

namespace four::tools::bench {

struct Case {
  GameRecord game;
  std::optional<int> expected;
};

/// What a line of `four solve` says after the moves.
struct Timing {
  int score = 0;
  std::uint64_t nodes = 0;
  double microseconds = 0;
};

struct Summary {
  double meanNodes = 0;
  double meanMicroseconds = 0;
  std::size_t wrong = 0;
};

/// Reads moves that are followed by nothing, their score, or a score for each column.
Checked<Case> parseCase(const std::string& line, BoardSize size);

/// Asks `goOn` about every hundredth of a second, and returns nothing if it says no.
std::optional<Timing> timeSolve(search::Solver& solver, const Position& position,
                                const std::function<bool()>& goOn);

/// Gives the positions to a shell command, which must print `MOVES SCORE NODES MICROSECONDS` for
/// each.
Checked<std::vector<Timing>> timeCommand(const std::string& command, std::span<const Case> cases);

/// Requires one timing for each case, and at least one case.
Summary summarise(std::span<const Case> cases, std::span<const Timing> timings);

}  // namespace four::tools::bench
