#include "tools/repertoire/checker.hpp"

#include <algorithm>
#include <iterator>

#include "core/notation/moves.hpp"
#include "engine/coach/service.hpp"

namespace four::tools::repertoire {

Checker::Checker(const levels::Repertoire& repertoire, const Limits& limits)
    : repertoire_(&repertoire),
      limits_(limits),
      live_(coach::Service::kTableBytes),
      judge_(limits.tableBytes) {}

// NOLINTNEXTLINE(misc-no-recursion): one call for each turn.
void Checker::walk(const GameRecord& line) {
  if (!walked_.insert(levels::sharedKey(line.position())).second) {
    return;
  }
  for (const GameRecord& next : check(line)) {
    walk(next);
  }
  // Last, so that the table holds the proofs of the positions that follow.
  checkNothingBetter(line);
}

void Checker::sample(GameRecord line, Random& random) {
  for (auto next = check(line); !next.empty(); next = check(line)) {
    std::vector<GameRecord> stored;
    std::ranges::copy_if(next, std::back_inserter(stored), [&](const GameRecord& each) {
      return repertoire_->find(each.position()).has_value();
    });
    line = random.pick(stored.empty() ? next : stored);
  }
}

/// Returns Perfect's next turns, or none if the live search's own proof covers them.
std::vector<GameRecord> Checker::check(const GameRecord& line) {
  const std::optional<levels::Decision> decision = decide(line);
  if (!decision) {
    return {};
  }
  if (repertoire_->find(line.position())) {
    ++report_.entries;
  } else if (decision->outcome == Outcome::Win || line.moveCount() >= limits_.followedDiscs) {
    return {};
  }
  const GameRecord moved = line.after(decision->column);
  Outcome worst = moved.isOver() && !moved.winner() ? Outcome::Draw : Outcome::Win;
  std::vector<GameRecord> next;
  for (const int reply : moved.position().legalColumns()) {
    const GameRecord answered = moved.after(reply);
    worst = std::min(worst, outcomeAfterReply(answered).value_or(decision->outcome));
    if (!answered.isOver()) {
      next.push_back(answered);
    }
  }
  if (worst != decision->outcome) {
    fault(line, "its move leads to a " + std::string(nameOf(worst)) + ", not a " +
                    std::string(nameOf(decision->outcome)));
  }
  return next;
}

void Checker::checkNothingBetter(const GameRecord& line) {
  const std::optional<levels::Decision> entry = repertoire_->find(line.position());
  if (limits_.tableBytes == 0 || !entry || entry->outcome == Outcome::Win) {
    return;
  }
  search::Budget budget = search::Budget::unlimited();
  if (judge_.reaches(line.position(), entry->outcome == Outcome::Draw ? 1 : 0, budget) != false) {
    fault(line, "another move does better than a " + std::string(nameOf(entry->outcome)));
  }
}

std::optional<levels::Decision> Checker::decide(const GameRecord& line) {
  if (const auto entry = repertoire_->find(line.position())) {
    return entry;
  }
  const auto [decided, isNew] = decidedLive_.try_emplace(line.position().key());
  if (isNew) {
    search::Budget budget{limits_.liveNodes};
    decided->second = levels::LiveSearch(live_, line.position()).decide(budget);
    ++report_.liveSearches;
    report_.dearestLiveSearch =
        std::max(report_.dearestLiveSearch, limits_.liveNodes - budget.nodes);
    if (!decided->second) {
      fault(line, "it has no entry, and the live search cannot settle it");
    }
  }
  return decided->second;
}

std::optional<Outcome> Checker::outcomeAfterReply(const GameRecord& line) {
  if (line.isOver()) {
    return line.winner() ? Outcome::Loss : Outcome::Draw;
  }
  const std::optional<levels::Decision> decision = decide(line);
  return decision ? std::optional(decision->outcome) : std::nullopt;
}

void Checker::fault(const GameRecord& line, const std::string& what) {
  report_.faults.push_back(notation::formatMoves(line) + ": " + what);
}

}  // namespace four::tools::repertoire
