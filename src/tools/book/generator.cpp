#include "tools/book/generator.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <unordered_set>

#include "core/rules/score.hpp"
#include "engine/search/grid.hpp"
#include "engine/search/solver.hpp"
#include "engine/search/threads.hpp"

namespace four::tools::book {
namespace {

/// A thread takes this many neighbours at a time, so that they meet in its table.
constexpr std::size_t kBatch = 64;

/// The median score of the solved positions that differ by the column of one top disc.
std::optional<int> guessFromNeighbours(const Position& position, const ScoreLog& log) {
  const BoardSize size = position.size();
  const Bitboard64 red = search::narrowDiscs(position, Side::Red);
  const Bitboard64 gold = search::narrowDiscs(position, Side::Gold);
  std::vector<int> scores;
  for (int from = 0; from < size.columns; ++from) {
    if (position.height(from) == 0) {
      continue;
    }
    const Bitboard64 lifted = size.bit<Bitboard64>({from, position.height(from) - 1});
    for (int to = 0; to < size.columns; ++to) {
      const Bitboard64 moved = lifted | size.bit<Bitboard64>(position.landingCell(to));
      if (to == from || position.height(to) == size.rows) {
        continue;
      }
      if (const auto score = log.find((red & lifted) != 0 ? sharedKey(size, red ^ moved, gold)
                                                          : sharedKey(size, red, gold ^ moved))) {
        scores.push_back(*score);
      }
    }
  }
  std::ranges::sort(scores);
  return scores.empty() ? std::nullopt : std::optional(scores[scores.size() / 2]);
}

int minimax(const Position& position, const search::Book& children) {
  int best = -winScore(position.size(), 0);
  for (const int column : position.legalColumns()) {
    const Position child = position.after(column);
    const int finalScore = child.winner() ? winScore(position.size(), position.discCount()) : 0;
    best = std::max(best, -children.score(child).value_or(-finalScore));
  }
  return best;
}

}  // namespace

std::vector<std::vector<GameRecord>> layersFrom(const GameRecord& root, int discs) {
  std::vector<std::vector<GameRecord>> layers{{root}};
  for (int count = root.moveCount(); count < discs; ++count) {
    std::vector<GameRecord> layer;
    std::unordered_set<std::uint64_t> seen;
    for (const GameRecord& parent : layers.back()) {
      for (const int column : parent.position().legalColumns()) {
        const GameRecord child = parent.after(column);
        if (!child.isOver() && seen.insert(sharedKey(child.position())).second) {
          layer.push_back(child);
        }
      }
    }
    layers.push_back(std::move(layer));
  }
  return layers;
}

std::vector<search::Book::Entry> solveAll(std::span<const GameRecord> lines, ScoreLog& log,
                                          const Resources& resources) {
  std::vector<search::Book::Entry> entries(lines.size());
  std::atomic<std::size_t> nextBatch = 0;
  std::mutex progressMutex;
  std::size_t solved = 0;
  const auto work = [&](search::Solver& solver) {
    for (std::size_t first = 0; (first = nextBatch.fetch_add(kBatch)) < lines.size();) {
      for (std::size_t index = first; index < std::min(first + kBatch, lines.size()); ++index) {
        const Position& position = lines[index].position();
        std::optional<int> score = log.find(sharedKey(position));
        if (!score) {
          search::Budget budget = search::Budget::unlimited();
          score = solver.solve(position, budget, guessFromNeighbours(position, log));
          log.add(lines[index], score.value());
        }
        entries[index] = {position, score.value()};
        const std::scoped_lock lock(progressMutex);
        resources.onProgress(++solved, lines.size());
      }
    }
  };
  // Made before any thread starts, so that a lack of memory reaches the caller.
  std::vector<search::Solver> solvers;
  const auto threads = static_cast<std::size_t>(resources.threads);
  // Too few positions for a batch each are solved one at a time, by all the threads together.
  const std::size_t count = lines.size() < kBatch * threads ? 1 : threads;
  while (solvers.size() < count) {
    solvers.emplace_back(resources.tableBytes / count, threads / count);
  }
  search::runTogether(count, [&](std::size_t index) { work(solvers[index]); });
  return entries;
}

std::vector<search::Book::Entry> scoreOpenings(const GameRecord& root, int discs, ScoreLog& log,
                                               const Resources& resources) {
  std::vector<std::vector<GameRecord>> layers = layersFrom(root, discs);
  std::vector<search::Book::Entry> entries = solveAll(layers.back(), log, resources);
  for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
    const search::Book deeper(entries);
    for (const GameRecord& line : layers.back()) {
      entries.push_back({line.position(), minimax(line.position(), deeper)});
    }
  }
  return entries;
}

}  // namespace four::tools::book
