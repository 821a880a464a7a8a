#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/rules/game_record.hpp"
#include "engine/search/book.hpp"
#include "tools/book/score_log.hpp"

namespace four::tools::book {

struct Resources {
  int threads = 1;
  /// Shared out between the threads. The larger, the more each position gains from the others.
  std::size_t tableBytes = std::size_t{1} << 30;
  /// Told how many positions are solved and how many there are, by one thread at a time.
  std::function<void(std::size_t, std::size_t)> onProgress = [](std::size_t, std::size_t) {};
};

/// A line to each unfinished position that follows from `root`, by number of discs, up to `discs`.
/// A reflected pair appears once, and relatives stand close together.
std::vector<std::vector<GameRecord>> layersFrom(const GameRecord& root, int discs);

/// Scores the positions that `lines` reach, solving those that `log` lacks and adding them to it.
std::vector<search::Book::Entry> solveAll(std::span<const GameRecord> lines, ScoreLog& log,
                                          const Resources& resources);

/// Scores every unfinished position that follows from `root` with up to `discs` discs: the deepest
/// by search, and the others by minimax from them.
std::vector<search::Book::Entry> scoreOpenings(const GameRecord& root, int discs, ScoreLog& log,
                                               const Resources& resources);

}  // namespace four::tools::book
