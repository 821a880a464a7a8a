#include "page/analysis/bounds.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

namespace four::analysis {
namespace {

using protocol::ScoreRange;

/// How many times longer the turns of the columns that matter most are.
constexpr int kFavour = 4;

}  // namespace

Stage stageOf(ScoreRange range) {
  if (range.exact()) {
    return Stage::Exact;
  }
  return range.outcome() ? Stage::Result : Stage::Estimate;
}

Stage stageOf(const Position& position, const protocol::Assessment& values) {
  Stage least = Stage::Exact;
  for (const int column : position.legalColumns()) {
    least = std::min(least, stageOf(values.value(column)));
  }
  return least;
}

void Bounds::learn(const Position& position, const protocol::Assessment& assessment) {
  ScoreRange best{-kMaxCells, -kMaxCells};
  for (const int column : position.legalColumns()) {
    narrow(position.after(column), -assessment.value(column));
    best = bestOf(best, value(position, column));
  }
  narrow(position, best);
}

void Bounds::learn(const protocol::ProofRequest& request, const protocol::Proof& proof) {
  ++entries_[request.game.position().key()].rounds;
  narrow(request.game.position(), request.known & proof.known);
}

ScoreRange Bounds::value(const Position& position, int column) const {
  return -entryOf(position.after(column)).range & ScoreRange{.high = entryOf(position).range.high};
}

std::optional<protocol::ProofRequest> Bounds::nextRound(const GameRecord& game, int best,
                                                        std::optional<int> played) const {
  const Position& position = game.position();
  const auto order = [&](int column) {
    const bool favoured = column == best || column == played;
    const int rounds = entryOf(position.after(column)).rounds / (favoured ? kFavour : 1);
    return std::tuple(stageOf(value(position, column)),
                      std::bit_width(static_cast<unsigned>(rounds)), !favoured,
                      position.size().offCentre(column));
  };
  std::vector<int> open = position.legalColumns();
  std::erase_if(open, [&](int column) {
    return value(position, column).exact() || position.after(column).isOver();
  });
  if (open.empty()) {
    return std::nullopt;
  }
  const int column = std::ranges::min(open, {}, order);
  const GameRecord next = game.after(column);
  return protocol::ProofRequest{next, -value(position, column), entryOf(next.position()).rounds};
}

Bounds::Entry Bounds::entryOf(const Position& position) const {
  const auto entry = entries_.find(position.key());
  return entry == entries_.end() ? Entry() : entry->second;
}

void Bounds::narrow(const Position& position, ScoreRange range) {
  Entry& entry = entries_[position.key()];
  const Stage before = stageOf(entry.range);
  entry.range = entry.range & range;
  if (stageOf(entry.range) != before) {
    entry.rounds = 0;
  }
}

}  // namespace four::analysis
