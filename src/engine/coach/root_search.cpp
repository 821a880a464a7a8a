#include "engine/coach/root_search.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/coach/best_play.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

/// The choice of a move leaves one part in this many of `Effort::together` for explaining it.
constexpr std::uint64_t kPartsForWords = 3;
/// Each part of the explanation gets this many nodes, however dear the move was.
constexpr std::uint64_t kLeastForWords = 8'000;

}  // namespace

RootSearch::RootSearch(Prover& prover, levels::Engine& engine, const Position& position,
                       const Effort& effort)
    : prover_(prover),
      guide_(prover),
      engine_(engine),
      position_(position),
      effort_(effort),
      columnAllowances_(kMaxColumns, effort.eachColumn) {
  prover.beginRequest(position.size(), effort.glance);
}

void RootSearch::beginSlice(search::Budget slice) {
  prover_.beginSlice(slice);
  guessing_ = false;
}

ScoreRange RootSearch::value() const {
  ScoreRange best{-kMaxCells, -kMaxCells};
  for (const int column : position_.legalColumns()) {
    best = bestOf(best, value(column));
  }
  return {std::max(best.low, prover_.known(position_).low), best.high};
}

ScoreRange RootSearch::value(int column) const {
  const ScoreRange move = prover_.known(position_, column);
  return {move.low, std::min(move.high, prover_.known(position_).high)};
}

void RootSearch::assume(const std::vector<ScoreRange>& known) {
  if (known.empty()) {
    return;
  }
  for (const int column : position_.legalColumns()) {
    prover_.narrow(position_.after(column), -known[static_cast<std::size_t>(column)]);
  }
  prover_.narrow(position_, value());
}

ScoreRange RootSearch::deepen(ScoreRange known) {
  return prover_.deepen(position_, known, effort_.proof);
}

void RootSearch::settle(int column) {
  if (!value(column).exact()) {
    prover_.settle(position_.after(column), columnAllowances_[static_cast<std::size_t>(column)]);
  }
}

Choice RootSearch::choose(std::optional<int> preferred) {
  // The move played is often a best one, and its score is known from the position after it.
  const auto likely = preferred ? value(*preferred).exact() : std::nullopt;
  const ScoreRange settled = prover_.settle(position_, effort_.proof, likely);
  auto column = findProvenMove(prover_, position_, settled, effort_.proof, preferred);
  if (!column) {
    for (const int each : position_.legalColumns()) {
      prover_.proveTactics(position_.after(each));
    }
    column = guess();
    // On a symmetrical board the mirror image of the guess is the same move.
    const bool symmetrical = position_.mirrored() == position_;
    if (symmetrical && preferred == position_.size().columns - 1 - *column) {
      column = preferred;
    }
  }
  return choiceOf(*column);
}

Choice RootSearch::trickiest() {
  if (effort_.result.nodes > 0) {
    proveResult();
  }
  if (effort_.proofGivesWay) {
    forMove(effort_.proof);
  }
  const ScoreRange settled = prover_.settle(position_, effort_.proof);
  const Choice best = choose(findEasiestMove(prover_, position_, settled, effort_.proof));
  const auto score = best.value.exact();
  if (!score || interrupted()) {
    return best;
  }
  return choiceOf(
      findTrickiestMove(prover_, position_, *score, best.column, forMove(effort_.comparison)));
}

void RootSearch::proveResult() {
  if (effort_.live) {
    prover_.searchLive(position_, effort_.result);
  }
  search::Budget glance;
  prover_.settleResult(position_, glance);
  guide_.proveHunch(position_, effort_.result);
  const ScoreRange result = prover_.settleResult(position_, effort_.result);
  // A winning move is found before the search for the exact score crowds it out of the table.
  if (!result.exact()) {
    findEasiestMove(prover_, position_, result, effort_.result);
  }
}

search::Budget& RootSearch::forMove(search::Budget& allowance) const {
  const std::uint64_t whole = effort_.together.nodes;
  const std::uint64_t most = whole - std::min(whole / kPartsForWords, effort_.alternative.nodes);
  allowance.nodes = std::min(allowance.nodes, most - std::min(most, prover_.spent()));
  return allowance;
}

search::Budget& RootSearch::forWords(search::Budget& allowance) const {
  const std::uint64_t whole = effort_.together.nodes;
  const std::uint64_t left = whole - std::min(whole, prover_.spent());
  allowance.nodes = std::min(allowance.nodes, std::max(left, kLeastForWords));
  return allowance;
}

Choice RootSearch::natural(const GameRecord& game) {
  const auto last = game.moveCount() > 0 ? std::optional(game.lastMove()) : std::nullopt;
  const auto score = prover_.settle(position_, effort_.proof).exact();
  return choose(score ? findNaturalMove(prover_, position_, *score, last, effort_.detail)
                      : std::nullopt);
}

std::optional<Choice> RootSearch::reaching(int score, int likely) {
  const auto column = interrupted()
                          ? std::nullopt
                          : findMove(prover_, position_, score, effort_.comparison, likely);
  return column ? std::optional(choiceOf(*column)) : std::nullopt;
}

Choice RootSearch::choiceOf(int column) const {
  const ScoreRange move = value(column);
  const bool best = std::ranges::all_of(position_.legalColumns(), [&](int other) {
    return other == column || value(other).high <= move.low;
  });
  if (best) {
    return {column, move, true};
  }
  const auto outcome = move.outcome();
  return {column, outcome && outcome == value().outcome() ? rangeOf(*outcome) : ScoreRange()};
}

int RootSearch::guess() {
  // The engine is asked only where the proofs leave a choice.
  std::vector<int> columns = candidates(position_);
  const ScoreRange whole = value();
  std::erase_if(columns, [&](int column) {
    const int most = value(column).high;
    return most < whole.low || (most < 0 && whole.high >= 0);
  });
  if (columns.empty()) {
    columns = candidates(position_);
  }
  if (columns.size() == 1 || prover_.interrupted()) {
    return columns.front();
  }
  if (!thought_) {
    thought_ = effort_.guesser ? engine_.guess(position_, *effort_.guesser)
                               : engine_.bestGuess(position_, effort_.guess);
  }
  const auto guessed = thought_->step();
  guessing_ = !guessed;
  return guessed && std::ranges::count(columns, *guessed) != 0 ? *guessed : columns.front();
}

Explanation RootSearch::explain(const Choice& choice) {
  return interrupted() ? Explanation{kEstimate}
                       : coach::explain(prover_, position_, choice, forWords(effort_.detail));
}

std::vector<int> RootSearch::line(int column) {
  const auto score = value(column).exact();
  if (interrupted() || !score) {
    return {};
  }
  return findBestLine(prover_, position_, column, *score, effort_.detail);
}

std::optional<int> RootSearch::refutation(int column) {
  const Position next = position_.after(column);
  if (interrupted() || next.isOver()) {
    return std::nullopt;
  }
  return findProvenMove(prover_, next, -value(column), effort_.detail);
}

bool RootSearch::fallsShort(int column, int score) {
  prover_.proveTactics(position_.after(column));
  return !prover_.moveReaches(position_, column, score, forWords(effort_.alternative))
              .value_or(true);
}

bool RootSearch::refutes(int column, int reply) {
  const Position next = position_.after(column);
  const int score = value(column).high < 0 ? 1 : 0;
  return next.canPlay(reply) &&
         prover_.moveReaches(next, reply, score, forWords(effort_.outlook)).value_or(false);
}

std::optional<int> RootSearch::answerTo(int column, int score) {
  const Position next = position_.after(column);
  const int needed = 1 - score;
  if (const auto natural = findMove(prover_, next, needed, forWords(effort_.outlook))) {
    return natural;
  }
  return findEasiestMove(prover_, next, {needed, needed}, forWords(effort_.alternative));
}

std::vector<int> RootSearch::outlook(int column) {
  if (!value(column).exact()) {
    prover_.settle(position_.after(column), forWords(effort_.outlook));
  }
  const auto score = value(column).exact();
  if (interrupted() || !score) {
    return {};
  }
  return findBestLine(prover_, position_, column, *score, forWords(effort_.outlook));
}

}  // namespace four::coach
