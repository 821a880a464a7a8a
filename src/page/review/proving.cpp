#include "page/review/proving.hpp"

#include <string>
#include <utility>

#include "page/review/wording.hpp"

namespace four::review {
namespace {

/// After about half a minute with nothing to show, a player wonders whether it is worth waiting.
constexpr int kPatientRounds = 60;

}  // namespace

bool Proving::serve(border::Call& call) {
  return call.serve(ProofCalls{}, [this](const HideProof& given) { hidden_ = given.hidden; });
}

std::optional<protocol::ProofRequest> Proving::wanted(const GameRecord& shown,
                                                      const protocol::Assessment* values,
                                                      std::optional<int> played) const {
  if (stopped_ || hidden_ || values == nullptr) {
    return std::nullopt;
  }
  return ledger_.nextRound(shown, values->best, played);
}

void Proving::receive(const protocol::ProofRequest& request, const protocol::Proof& proof) {
  ledger_.learn(request, proof);
  ++rounds_;
  fruitlessRounds_ = stageOf(proof.known) > stageOf(request.known) ? 0 : fruitlessRounds_ + 1;
  if (fruitlessRounds_ == kPatientRounds && !std::exchange(warned_, true)) {
    host_.notify(say("proof.slow"));
  }
}

Proving::Progress Proving::progressOf(const Position& shown) const {
  Progress progress;
  for (const int column : shown.legalColumns()) {
    const Stage stage = stageOf(ledger_.value(shown, column));
    ++progress.columns;
    progress.results += stage >= Stage::Result ? 1 : 0;
    progress.exact += stage == Stage::Exact ? 1 : 0;
  }
  return progress;
}

void Proving::show(const Position& shown, const protocol::Assessment* values,
                   screen::Screen& screen) const {
  const auto [columns, results, exact] = progressOf(shown);
  if (exact == columns || (values == nullptr && !unfinished_)) {
    return;
  }
  const std::string id = stopped_ ? "continue" : "stop";
  screen.shortcuts.push_back({id, say(stopped_ ? "proof.continue" : "proof.stop")});
  const bool timing = results == columns;
  const MessageKey status = timing ? "proof.status.turns" : "proof.status.results";
  screen.panels.emplace_back(
      ProofPanel{.status = say(stopped_ ? "proof.status.stopped" : status,
                               {{"done", timing ? exact : results}, {"total", columns}}),
                 .description = describe(shown),
                 .action = id,
                 .label = screen.shortcuts.back().label,
                 .percent = 50 * (results + exact) / columns,
                 .rounds = rounds_,
                 .hidden = hidden_});
}

Message Proving::describe(const Position& shown) const {
  const auto [columns, results, exact] = progressOf(shown);
  const bool timing = results == columns;
  return joinSentences(stopped_ ? say("proof.said.stopped") : Message(),
                       say(timing ? "proof.said.turns" : "proof.said.results",
                           {{"done", timing ? exact : results}, {"total", columns}}));
}

void Proving::announce(const GameRecord& shown, const protocol::Assessment* values) {
  host_.announce(describeValues(shown.position(), values));
  unfinished_ = values != nullptr && stageOf(shown.position(), *values) != Stage::Exact;
  if (wanted(shown, values) && !std::exchange(introduced_, true)) {
    host_.announce(say("proof.said.begun"));
  }
}

void Proving::announceRevision(const Position& shown, const protocol::Assessment& before,
                               const protocol::Assessment& after) {
  const Stage stage = stageOf(shown, after);
  unfinished_ = stage != Stage::Exact;
  if (stage > stageOf(shown, before)) {
    host_.announce(stage == Stage::Exact ? say("proof.said.done") : Message());
    host_.announce(describeValues(shown, &after));
  }
}

}  // namespace four::review
