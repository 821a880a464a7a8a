#include "page/analysis/long_proof.hpp"

#include <string>
#include <utility>

#include "page/analysis/calls.hpp"
#include "page/analysis/wording.hpp"

namespace four::analysis {
namespace {

/// After about half a minute with nothing to show, a player wonders whether it is worth waiting.
constexpr int kPatientRounds = 60;

bool isHopeless(const Position& shown) {
  return shown.discCount() < boardOf(shown.size()).discsToPersist;
}

}  // namespace

bool LongProof::serve(border::Call& call) {
  return call.serve(Calls{}, [this](const HideProof& given) { hidden_ = given.hidden; });
}

std::optional<protocol::ProofRequest> LongProof::nextRound(const GameRecord& shown, int best,
                                                           std::optional<int> played) const {
  return runs() && !isHopeless(shown.position()) ? bounds_.nextRound(shown, best, played)
                                                 : std::nullopt;
}

void LongProof::countRound(const protocol::ProofRequest& request, const protocol::Proof& proof) {
  ++rounds_;
  fruitlessRounds_ = stageOf(proof.known) > stageOf(request.known) ? 0 : fruitlessRounds_ + 1;
  if (fruitlessRounds_ == kPatientRounds && !std::exchange(warned_, true)) {
    host_.notify(say("proof.slow"));
  }
}

LongProof::Progress LongProof::progressOf(const Position& shown) const {
  Progress progress;
  for (const int column : shown.legalColumns()) {
    const Stage stage = stageOf(bounds_.value(shown, column));
    ++progress.columns;
    progress.results += stage >= Stage::Result ? 1 : 0;
    progress.exact += stage == Stage::Exact ? 1 : 0;
  }
  return progress;
}

void LongProof::addTo(screen::Screen& screen, const protocol::Assessment* values) const {
  const Position& shown = screen.scene.position();
  const auto [columns, results, exact] = progressOf(shown);
  if (exact == columns || isHopeless(shown) || (values == nullptr && announced_ == Stage::Exact)) {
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

Message LongProof::describe(const Position& shown) const {
  const auto [columns, results, exact] = progressOf(shown);
  const bool timing = results == columns;
  return joinSentences(stopped_ ? say("proof.said.stopped") : Message(),
                       say(timing ? "proof.said.turns" : "proof.said.results",
                           {{"done", timing ? exact : results}, {"total", columns}}));
}

void LongProof::announce(const Position& shown, const protocol::Assessment* values) {
  host_.announce(describeValues(shown, values));
  announced_ = values != nullptr ? stageOf(shown, *values) : Stage::Exact;
  const Progress progress = progressOf(shown);
  if (values != nullptr && progress.exact < progress.columns && runs() && !isHopeless(shown) &&
      !std::exchange(introduced_, true)) {
    host_.announce(say("proof.said.begun"));
  }
}

void LongProof::announceRevision(const Position& shown, const protocol::Assessment* values) {
  if (values != nullptr && stageOf(shown, *values) > announced_) {
    announced_ = stageOf(shown, *values);
    host_.announce(announced_ == Stage::Exact ? say("proof.said.done") : Message());
    host_.announce(describeValues(shown, values));
  }
}

}  // namespace four::analysis
