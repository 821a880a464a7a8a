#include "page/review/ledger.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <tuple>
#include <vector>

namespace four::review {
namespace {

using protocol::ScoreRange;

/// How many times longer the turns of the columns that matter most are.
constexpr int kFavour = 4;

/// A grade that has the exact scores of the position and of the move can learn nothing more.
bool isFinal(const protocol::Assessment& grade, int played) {
  return grade.score && grade.scores[static_cast<std::size_t>(played)];
}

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

void Ledger::learn(const Position& position, const protocol::Assessment& assessment) {
  ScoreRange best{-kMaxCells, -kMaxCells};
  for (const int column : position.legalColumns()) {
    narrow(position.after(column), -assessment.value(column));
    const ScoreRange move = value(position, column);
    best = {std::max(best.low, move.low), std::max(best.high, move.high)};
  }
  narrow(position, best);
}

void Ledger::learn(const protocol::ProofRequest& request, const protocol::Proof& proof) {
  ++entries_[request.game.position().key()].rounds;
  narrow(request.game.position(), request.known & proof.known);
}

ScoreRange Ledger::value(const Position& position, int column) const {
  return -entryOf(position.after(column)).range & ScoreRange{.high = entryOf(position).range.high};
}

std::optional<protocol::AssessRequest> Ledger::revision(const protocol::AssessRequest& request,
                                                        const protocol::Assessment* answer) const {
  if (answer == nullptr || (request.played && isFinal(*answer, *request.played))) {
    return std::nullopt;
  }
  protocol::AssessRequest again = request;
  again.tacticsOnly = true;
  again.known.resize(static_cast<std::size_t>(request.game.position().size().columns));
  bool behind = false;
  for (const int column : request.game.position().legalColumns()) {
    const ScoreRange known = value(request.game.position(), column);
    again.known[static_cast<std::size_t>(column)] = known;
    behind = behind || stageOf(known) > stageOf(answer->value(column));
  }
  return behind ? std::optional(again) : std::nullopt;
}

std::optional<protocol::AssessRequest> Ledger::revision(const protocol::GameReview& grades) const {
  for (int index = grades.game().moveCount() - 1; index >= 0; --index) {
    const protocol::Assessment* grade = grades.assessment(index);
    // This runs after every event, and most grades are final.
    if (grade == nullptr || isFinal(*grade, grades.game().move(index))) {
      continue;
    }
    if (auto again = revision(grades.gradedBy(index), grade)) {
      return again;
    }
  }
  return std::nullopt;
}

std::optional<protocol::ProofRequest> Ledger::nextRound(const GameRecord& game, int best,
                                                        std::optional<int> played) const {
  const Position& position = game.position();
  const auto place = [&](int column) {
    const bool favoured = column == best || column == played;
    const int rounds = entryOf(position.after(column)).rounds / (favoured ? kFavour : 1);
    return std::tuple(stageOf(value(position, column)),
                      std::bit_width(static_cast<unsigned>(rounds)), !favoured,
                      std::abs((2 * column) + 1 - position.size().columns));
  };
  std::vector<int> open = position.legalColumns();
  std::erase_if(open, [&](int column) {
    return value(position, column).exact() || position.after(column).isOver();
  });
  if (open.empty()) {
    return std::nullopt;
  }
  const int column = std::ranges::min(open, {}, place);
  const GameRecord next = game.after(column);
  return protocol::ProofRequest{next, -value(position, column), entryOf(next.position()).rounds};
}

Ledger::Entry Ledger::entryOf(const Position& position) const {
  const auto entry = entries_.find(position.key());
  return entry == entries_.end() ? Entry() : entry->second;
}

void Ledger::narrow(const Position& position, ScoreRange range) {
  Entry& entry = entries_[position.key()];
  const Stage before = stageOf(entry.range);
  entry.range = entry.range & range;
  if (stageOf(entry.range) != before) {
    entry.rounds = 0;
  }
}

}  // namespace four::review
