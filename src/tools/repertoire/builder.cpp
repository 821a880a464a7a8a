#include "tools/repertoire/builder.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/coach/service.hpp"
#include "engine/levels/characters.hpp"

namespace four::tools::repertoire {
namespace {

using levels::Decision;

constexpr int kLookaheadBits = 16;
/// The network looks at each move for this share of a live search.
constexpr std::uint64_t kLooksInLiveSearch = 25;
/// How many of the moves after the first that keeps the result are compared with it,
constexpr std::ptrdiff_t kRivals = 2;
/// and for how many live searches' nodes. A dearer proof is seldom the smaller.
constexpr std::uint64_t kLiveSearchesForRival = 8;
/// Comparing them costs more than it saves where fewer entries than this are due.
constexpr int kEntriesWorthRivals = 3;
/// A finding that took fewer is quicker to find again than worth a line of the file.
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

// Depth first, so that each proof finds most of itself in the table.
// NOLINTNEXTLINE(misc-no-recursion): one call for each turn.
void Builder::visit(const GameRecord& line, Outcome atLeast) {
  const Position& position = line.position();
  if (position.isOver() || progress_->isDone(position) ||
      !visited_.insert(levels::sharedKey(position)).second) {
    return;
  }
  const std::uint64_t before = nodes();
  std::optional<Decision> decision = progress_->repertoire().find(position);
  if (!decision) {
    decision = decideLive(position);
    if (!decision) {
      decision = choose(line, atLeast);
      progress_->add({line, *decision});
    } else if (decision->outcome == Outcome::Win || line.moveCount() >= limits_.followedDiscs) {
      return;
    }
  }
  const GameRecord moved = line.after(decision->column);
  for (const int reply : distinctColumns(moved.position())) {
    visit(moved.after(reply), decision->outcome);
  }
  if (nodes() - before >= kLiveSearchesWorthKeeping * limits_.liveNodes) {
    progress_->addDone(line);
  }
}

/// A proof is taken to be the smaller if fewer of its replies need new entries.
Decision Builder::choose(const GameRecord& line, Outcome atLeast) {
  const Position& position = line.position();
  const Ranking ranking = rank(position);
  Decision best = firstKeeper(line, ranking, atLeast);
  // A side that is lost resists as the network thinks best.
  if (best.outcome == Outcome::Loss) {
    return best;
  }
  int fewest = entriesDueAfter(position.after(best.column), kMaxColumns);
  const int score = best.outcome == Outcome::Win ? 1 : 0;
  const auto rivals = std::ranges::find(ranking.columns, best.column) + 1;
  for (const int rival : std::span(rivals, std::min(kRivals, ranking.columns.end() - rivals))) {
    search::Budget budget{kLiveSearchesForRival * limits_.liveNodes};
    if (fewest < kEntriesWorthRivals ||
        solver_.reaches(position.after(rival), 1 - score, budget) != false) {
      continue;
    }
    if (const int due = entriesDueAfter(position.after(rival), fewest); due < fewest) {
      fewest = due;
      best.column = rival;
    }
  }
  return best;
}

/// It asks first for what it expects, since the question with the expected answer is the cheaper.
Decision Builder::firstKeeper(const GameRecord& line, const Ranking& ranking, Outcome atLeast) {
  const Decision lost{Outcome::Loss, ranking.columns.front()};
  if (atLeast == Outcome::Loss && !ranking.hopeful && !firstWorth(line, ranking, 0)) {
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

/// How many replies would need a new entry, up to `most`.
int Builder::entriesDueAfter(const Position& position, int most) {
  int due = 0;
  for (const int reply : distinctColumns(position)) {
    const Position next = position.after(reply);
    if (due < most && !next.isOver() && !progress_->repertoire().find(next) && !decideLive(next)) {
      ++due;
    }
  }
  return due;
}

std::optional<Decision> Builder::decideLive(const Position& position) {
  const auto [decided, isNew] = decidedLive_.try_emplace(position.key());
  if (isNew) {
    search::Budget budget{limits_.liveNodes};
    decided->second = levels::LiveSearch(live_, position).decide(budget);
  }
  return decided->second;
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
