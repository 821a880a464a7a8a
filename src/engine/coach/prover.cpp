#include "engine/coach/prover.hpp"

#include <algorithm>
#include <cstddef>

#include "core/protocol/messages.hpp"
#include "engine/coach/repertoire_scores.hpp"

namespace four::coach {
namespace {

constexpr std::uint64_t kHunchNodes = 1500;
/// A win this near is found much sooner by asking for it than by asking for any win.
constexpr int kNearWinTurns = 6;
constexpr std::size_t kMostProofs = 10000;
/// Stands in a question for the exact score.
constexpr int kExactScore = kMaxCells;
/// And this for a live search.
constexpr int kLiveDecision = kExactScore + 1;

ScoreRange rangeByRules(const Position& position) {
  const BoardSize size = position.size();
  const int discs = position.discCount();
  if (position.isOver()) {
    const int score = position.winner() ? -winScore(size, discs - 1) : 0;
    return {score, score};
  }
  if (position.winningHoles(position.sideToMove()) != 0) {
    return {winScore(size, discs), winScore(size, discs)};
  }
  return {-winScore(size, discs + 1), winScore(size, discs + 2)};
}

}  // namespace

void Prover::beginRequest(BoardSize size, search::Budget glance) {
  if (size != size_ || proven_.size() > kMostProofs) {
    proven_.clear();
  }
  size_ = size;
  glance_ = glance;
  spent_ = 0;
  nodesSpent_.clear();
  hunches_.clear();
  live_.reset();
}

void Prover::beginSlice(search::Budget slice) {
  slice_ = slice;
  interrupted_ = false;
}

ScoreRange Prover::known(const Position& position) const {
  const auto proof = proven_.find(position.key());
  return proof == proven_.end() ? rangeByRules(position) & provenByRepertoire(position)
                                : proof->second;
}

ScoreRange Prover::known(const Position& position, int column) const {
  return -known(position.after(column));
}

void Prover::narrow(const Position& position, ScoreRange range) {
  const ScoreRange both = known(position) & range;
  proven_[position.key()] = both;
}

Hunch Prover::hunch(const Position& position, std::uint64_t nodes, search::Budget& allowance) {
  const auto [entry, fresh] = hunches_.try_emplace({position.key(), static_cast<int>(nodes)});
  if (fresh) {
    entry->second = hunchAbout(position, nodes);
    pay(entry->second.nodes, allowance);
  }
  return entry->second;
}

Hunch Prover::hunch(const Position& position) {
  search::Budget none;
  return hunch(position, kHunchNodes, none);
}

std::optional<bool> Prover::reaches(const Position& position, int score,
                                    search::Budget& allowance) {
  const auto answer = [&] { return coach::reaches(known(position), score); };
  if (!answer().has_value()) {
    pursue({position.key(), score}, allowance, [&](search::Budget& budget) {
      const auto reached = solver_.reaches(position, score, budget);
      if (reached.has_value()) {
        narrow(position, *reached ? atLeast(score) : below(score));
      }
      return reached.has_value();
    });
  }
  return answer();
}

std::optional<bool> Prover::moveReaches(const Position& position, int column, int score,
                                        search::Budget& allowance) {
  const auto refuted = reaches(position.after(column), 1 - score, allowance);
  return refuted.has_value() ? std::optional(!*refuted) : std::nullopt;
}

ScoreRange Prover::proveTactics(const Position& position) {
  search::Budget whateverItTakes = search::Budget::unlimited();
  for (int ply = 0; ply < 2 * protocol::kShortTurns; ++ply) {
    const int win = std::max(1, winScore(position.size(), position.discCount() + ply));
    reaches(position, ply % 2 == 0 ? win : 1 - win, whateverItTakes);
  }
  return known(position);
}

void Prover::askWhoWins(const Position& position, search::Budget& allowance) {
  if (known(position).outcome() || interrupted_) {
    return;
  }
  const int first = hunch(position).hopeful() ? 1 : 0;
  if (reaches(position, first, allowance).has_value()) {
    reaches(position, 1 - first, allowance);
  }
}

ScoreRange Prover::settleResult(const Position& position, search::Budget& allowance) {
  proveTactics(position);
  const int nearWin = winIn(position, kNearWinTurns);
  const int nearLoss = lossIn(position, kNearWinTurns + 1);
  search::Budget glance;
  for (const int score : {nearWin, nearLoss, 1, 0}) {
    reaches(position, score, glance);
  }
  if (allowance.nodes > 0 && !known(position).outcome() && !interrupted_) {
    reaches(position, hunch(position).hopeful() ? nearWin : nearLoss, allowance);
    askWhoWins(position, allowance);
  }
  return known(position);
}

void Prover::searchLive(const Position& position, search::Budget& allowance) {
  const auto keepsResult = [&](int column) {
    const std::optional<Outcome> outcome = known(position).outcome();
    return outcome && known(position, column).outcome() == outcome;
  };
  if (std::ranges::any_of(position.legalColumns(), keepsResult)) {
    return;
  }
  if (!live_) {
    live_.emplace(solver_, position);
  }
  pursue({position.key(), kLiveDecision}, allowance, [&](search::Budget& budget) {
    const std::optional<levels::Decision> decision = live_->decide(budget);
    if (decision) {
      narrow(position, rangeOf(decision->outcome));
      narrow(position.after(decision->column), -rangeOf(decision->outcome));
    }
    return decision.has_value();
  });
}

ScoreRange Prover::settle(const Position& position, search::Budget& allowance,
                          std::optional<int> guess) {
  // Where the allowance may well run out, who wins matters more than how soon.
  if (!boardOf(position.size()).solved) {
    settleResult(position, allowance);
  }
  if (!known(position).exact()) {
    pursue({position.key(), kExactScore}, allowance, [&](search::Budget& budget) {
      const auto score = solver_.solve(position, budget, guess);
      if (score) {
        narrow(position, {*score, *score});
      }
      return score.has_value();
    });
  }
  return proveTactics(position);
}

ScoreRange Prover::deepen(const Position& position, ScoreRange before, search::Budget& allowance) {
  narrow(position, before);
  proveTactics(position);
  if (!before.outcome()) {
    askWhoWins(position, allowance);
    return known(position);
  }
  // Step by step from a draw, since each proof leaves the next much of its work in the table.
  ScoreRange range = known(position);
  while (!range.exact() &&
         reaches(position, range.low > 0 ? range.low + 1 : range.high, allowance).has_value()) {
    range = known(position);
  }
  return range;
}

template <typename Search>
void Prover::pursue(const Question& question, search::Budget& allowance, Search search) {
  std::uint64_t& spent = nodesSpent_[question];
  const std::uint64_t limit =
      std::max(allowance.nodes, glance_.nodes - std::min(spent, glance_.nodes));
  if (interrupted_ || limit == 0) {
    return;
  }
  const std::uint64_t granted = std::min(limit, slice_.nodes);
  search::Budget budget{granted};
  const bool answered = search(budget);
  const std::uint64_t used = answered ? granted - budget.nodes : granted;
  spent += used;
  pay(used, allowance);
  interrupted_ = !answered && used < limit;
}

void Prover::pay(std::uint64_t nodes, search::Budget& allowance) {
  spent_ += nodes;
  slice_.nodes -= std::min(nodes, slice_.nodes);
  allowance.nodes -= std::min(nodes, allowance.nodes);
}

}  // namespace four::coach
