#include "tools/repertoire/builder.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/coach/service.hpp"
#include "engine/levels/characters.hpp"
#include "tools/book/score_log.hpp"

namespace four::tools::repertoire {
namespace {

constexpr int kLookaheadBits = 16;
/// The network looks at each move for this share of a live search.
constexpr std::uint64_t kLooksInLiveSearch = 25;
/// How many of the moves after the first that keeps the result are compared with it,
constexpr std::ptrdiff_t kRivals = 2;
/// and for how many live searches' nodes. A dearer proof is seldom the smaller.
constexpr std::uint64_t kLiveSearchesForRival = 8;
/// A bound that took fewer is quicker to find again than worth a line of the file.
constexpr std::uint64_t kLiveSearchesWorthKeeping = 20;

/// The columns of a position, less the right half if it is its own reflection.
std::vector<int> distinctColumns(const Position& position) {
  std::vector<int> columns = position.legalColumns();
  if (position.mirrored() == position) {
    std::erase_if(columns, [&](int column) { return 2 * column >= position.size().columns; });
  }
  return columns;
}

}  // namespace

Builder::Builder(Progress& progress, const Limits& limits)
    : progress_(&progress),
      limits_(limits),
      solver_(limits.tableBytes),
      live_(coach::Service::kTableBytes),
      table_(kLookaheadBits) {}

void Builder::cover(const GameRecord& root, Side side) {
  if (root.position().sideToMove() != side) {
    for (const int reply : openReplies(root, kMaxColumns)) {
      visit(root.after(reply), false);
    }
  } else if (needsEntry(root.position())) {
    visit(root, false);
  }
}

// Depth first, so that each proof finds most of itself in the table.
// NOLINTNEXTLINE(misc-no-recursion): one call for each turn.
void Builder::visit(const GameRecord& line, bool won) {
  if (!visited_.insert(book::sharedKey(line.position())).second) {
    return;
  }
  const Entry* found = progress_->entryFor(line.position());
  const Entry& entry = found != nullptr ? *found : progress_->add(choose(line, won));
  for (const int reply : entry.openReplies) {
    visit(entry.line.after(entry.decision.column).after(reply),
          entry.decision.outcome == Outcome::Win);
  }
}

/// A proof is taken to be the smaller if fewer of its replies need new entries.
Entry Builder::choose(const GameRecord& line, bool won) {
  const Ranking ranking = rank(line.position());
  const Decision first = firstKeeper(line, ranking, won);
  Entry entry{line, first, openReplies(line.after(first.column), kMaxColumns)};
  // A side that is lost resists as the network thinks best.
  if (first.outcome == Outcome::Loss) {
    return entry;
  }
  const auto newEntries = [&](int column, const std::vector<int>& replies) {
    return std::ranges::count_if(replies, [&](int reply) {
      return progress_->entryFor(line.position().after(column).after(reply)) == nullptr;
    });
  };
  const int score = first.outcome == Outcome::Win ? 1 : 0;
  const auto rivals = std::ranges::find(ranking.columns, first.column) + 1;
  for (const int rival : std::span(rivals, std::min(kRivals, ranking.columns.end() - rivals))) {
    const auto fewest = newEntries(entry.decision.column, entry.openReplies);
    search::Budget budget{kLiveSearchesForRival * limits_.liveNodes};
    if (fewest == 0 || solver_.reaches(line.position().after(rival), 1 - score, budget) != false) {
      continue;
    }
    const std::vector<int> replies =
        openReplies(line.after(rival), static_cast<std::size_t>(fewest));
    if (newEntries(rival, replies) < fewest) {
      entry = {line, {first.outcome, rival}, replies};
    }
  }
  return entry;
}

/// It asks first for what it expects, since the question with the expected answer is the cheaper.
Decision Builder::firstKeeper(const GameRecord& line, const Ranking& ranking, bool won) {
  const Decision lost{Outcome::Loss, ranking.columns.front()};
  if (!won && !ranking.hopeful && !firstWorth(line, ranking, 0)) {
    return lost;
  }
  for (const int score : {1, 0}) {
    if (const auto column = firstWorth(line, ranking, score)) {
      return {outcomeOf(score), *column};
    }
  }
  return lost;
}

// NOLINTBEGIN(misc-no-recursion): one call of each for each disc.
std::optional<int> Builder::firstWorth(const GameRecord& line, const Ranking& ranking, int score) {
  for (const int column : ranking.columns) {
    if (!reaches(line.after(column), 1 - score)) {
      return column;
    }
  }
  return std::nullopt;
}

bool Builder::reaches(const GameRecord& line, int score) {
  const protocol::ScoreRange known = progress_->known(line.position());
  if (score <= known.low || known.high < score) {
    return score <= known.low;
  }
  const std::uint64_t before = solver_.nodes();
  search::Budget budget{limits_.nodesAtOnce};
  const std::optional<bool> atOnce = solver_.reaches(line.position(), score, budget);
  const bool reached =
      atOnce.has_value() ? *atOnce : firstWorth(line, rank(line.position()), score).has_value();
  if (solver_.nodes() - before >= kLiveSearchesWorthKeeping * limits_.liveNodes) {
    progress_->addBound(line, score, reached);
  }
  return reached;
}
// NOLINTEND(misc-no-recursion)

/// It stops short once `most` of them have no entry yet.
std::vector<int> Builder::openReplies(const GameRecord& line, std::size_t most) {
  std::vector<int> replies;
  std::size_t fresh = 0;
  for (const int reply : distinctColumns(line.position())) {
    const Position next = line.position().after(reply);
    if (fresh < most && needsEntry(next)) {
      replies.push_back(reply);
      fresh += progress_->entryFor(next) == nullptr ? 1U : 0U;
    }
  }
  return replies;
}

bool Builder::needsEntry(const Position& position) {
  if (position.isOver() || progress_->entryFor(position) != nullptr) {
    return !position.isOver();
  }
  const auto [settled, isNew] = settledLive_.try_emplace(book::sharedKey(position));
  if (isNew) {
    settled->second = searchLive(live_, position, {limits_.liveNodes}).has_value();
  }
  return !settled->second;
}

Builder::Ranking Builder::rank(const Position& position) {
  std::vector<std::pair<int, int>> byValue;
  for (const int column : distinctColumns(position)) {
    byValue.emplace_back(judge(position.after(column)), column);
  }
  std::ranges::sort(byValue);
  Ranking ranking{.hopeful = byValue.front().first < 0};
  for (const auto& [value, column] : byValue) {
    ranking.columns.push_back(column);
  }
  return ranking;
}

/// For the side to move.
// NOLINTNEXTLINE(misc-no-recursion): one call for each forced move.
int Builder::judge(const Position& position) {
  if (position.isOver()) {
    return position.winner() ? -levels::kBeyondValues : 0;
  }
  levels::Foresight foresight = levels::bestForesight(position.size());
  foresight.nodes = 1 + limits_.liveNodes / kLooksInLiveSearch;
  Random random(position.key());
  levels::Lookahead lookahead(table_, position, foresight, random);
  const auto [column, value] = lookahead.finish();
  // A forced move is not searched, and so has no value of its own.
  return lookahead.hasChoice() || value != 0 ? value : -judge(position.after(column));
}

}  // namespace four::tools::repertoire
