#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/rules/game_record.hpp"
#include "tools/checked.hpp"

namespace four::tools {

/// An unfinished position with the exact score of each open column.
struct ScoredColumns {
  GameRecord game;
  std::vector<std::optional<int>> scores;

  /// Reads a line as `four analyse` prints it.
  static Checked<ScoredColumns> parse(const std::string& line, BoardSize size);

  /// Whether `column` leads to as good a result (win, draw or loss) as any other.
  [[nodiscard]] bool keepsResult(int column) const;
  /// Whether any open column throws the result away.
  [[nodiscard]] bool choiceMatters() const;
};

/// Different positions of `discs` to `discs + 10` discs, in which no win or block is due. Each
/// comes from its own game of random moves that never give a four away. No level has a say in them,
/// so they stay the same when the levels change. Requires that there are well over `count` to be
/// had.
std::vector<GameRecord> samplePositions(BoardSize size, int count, int discs, std::uint64_t seed);

}  // namespace four::tools
