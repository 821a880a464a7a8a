#include "page/analysis/wording.hpp"

#include <algorithm>
#include <cstddef>

#include "core/text/message.hpp"

namespace four::analysis {
namespace {

MessageKey chipKey(std::optional<Outcome> outcome) {
  if (!outcome) {
    return "value.unknown";
  }
  if (outcome == Outcome::Draw) {
    return "value.draw";
  }
  return outcome == Outcome::Win ? "value.win" : "value.loss";
}

MessageKey spokenKey(protocol::ScoreRange value) {
  const auto outcome = value.outcome();
  if (outcome == Outcome::Win) {
    return value.exact() ? "value.spoken.win" : "value.spoken.win.untimed";
  }
  if (outcome == Outcome::Loss) {
    return value.exact() ? "value.spoken.loss" : "value.spoken.loss.untimed";
  }
  return outcome ? "value.spoken.draw" : "value.spoken.unknown";
}

MessageKey gradeKey(protocol::Grade grade) {
  switch (grade) {
    case protocol::Grade::Best:
      return "grade.best";
    case protocol::Grade::Good:
      return "grade.good";
    case protocol::Grade::SlowerWin:
      return "grade.slower-win";
    case protocol::Grade::MissedWin:
      return "grade.missed-win";
    case protocol::Grade::LosingMove:
      return "grade.losing-move";
    case protocol::Grade::Unknown:
      break;
  }
  return "grade.unknown";
}

}  // namespace

std::vector<screen::ColumnValue> columnValues(const Position& position,
                                              const protocol::Assessment* assessment) {
  std::vector<screen::ColumnValue> values(static_cast<std::size_t>(position.size().columns));
  if (assessment == nullptr) {
    return values;
  }
  for (const int column : position.legalColumns()) {
    screen::ColumnValue& value = values[static_cast<std::size_t>(column)];
    const auto score = assessment->scores[static_cast<std::size_t>(column)];
    value.top = say(chipKey(assessment->value(column).outcome()));
    if (score && *score != 0) {
      value.bottom = say("value.turns", {{"turns", turnsToWin(position, *score)}});
    }
    // The best is shown in green, which a loss must never be.
    value.best = score && score == assessment->score && *score >= 0;
  }
  return values;
}

Message describeValues(const Position& position, const protocol::Assessment* assessment) {
  if (assessment == nullptr) {
    return {};
  }
  if (std::ranges::none_of(assessment->known,
                           [](auto value) { return value.outcome().has_value(); })) {
    return say("value.spoken.none");
  }
  Message text = say("value.spoken.lead", {{"side", position.sideToMove()}});
  for (const int column : position.legalColumns()) {
    const protocol::ScoreRange value = assessment->value(column);
    const int turns = turnsToWin(position, value.exact().value_or(0));
    text = joinSentences(text, say(spokenKey(value), {{"column", column + 1}, {"turns", turns}}));
  }
  return text;
}

screen::Card describeBest(const protocol::Assessment& values) {
  return {say(values.score ? "study.best" : "study.guess", {{"column", values.best + 1}}),
          values.text};
}

Message describeState(const GameRecord& game) {
  if (game.endedBy(Ending::Cause::Time)) {
    return say("play.timeout", {{"who", game.loser().value_or(Side::Red)}});
  }
  if (game.endedBy(Ending::Cause::Resignation)) {
    return say("review.state.resigned", {{"side", game.loser().value_or(Side::Red)}});
  }
  if (const auto winner = game.winner()) {
    return say("review.state.won", {{"side", *winner}});
  }
  return say(game.isOver() ? "review.state.drawn" : "review.state.open",
             {{"side", game.position().sideToMove()}});
}

Message titleOf(const Position& before, const protocol::Assessment& move) {
  if (move.mistake) {
    return say(isMissedWin(move.reason) ? "grade.missed-win" : "grade.mistake");
  }
  const int score = move.score.value_or(0);
  if (score < 0 && turnsToWin(before, score) <= protocol::kShortTurns) {
    return say("grade.too-late");
  }
  return say(move.reason == protocol::Reason::WeakerDefence ? "grade.weaker"
                                                            : gradeKey(move.grade));
}

}  // namespace four::analysis
