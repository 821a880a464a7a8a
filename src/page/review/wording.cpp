#include "page/review/wording.hpp"

#include <algorithm>
#include <cstddef>

#include "core/text/message.hpp"

namespace four::review {

std::vector<screen::ColumnValue> columnValues(const Position& position,
                                              const protocol::Assessment* assessment) {
  std::vector<screen::ColumnValue> values(static_cast<std::size_t>(position.size().columns));
  if (assessment == nullptr) {
    return values;
  }
  for (const int column : position.legalColumns()) {
    screen::ColumnValue& value = values[static_cast<std::size_t>(column)];
    const auto score = assessment->scores[static_cast<std::size_t>(column)];
    const auto outcome = assessment->value(column).outcome();
    value.top = say(std::string("value.").append(outcome ? nameOf(*outcome) : "unknown"));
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
    const auto outcome = value.outcome();
    const std::string key = std::string("value.spoken.")
                                .append(outcome ? nameOf(*outcome) : "unknown")
                                .append(outcome && !value.exact() ? ".untimed" : "");
    const int turns = turnsToWin(position, value.exact().value_or(0));
    text = joinSentences(text, say(key, {{"column", column + 1}, {"turns", turns}}));
  }
  return text;
}

Message describeState(const Position& position) {
  if (const auto winner = position.winner()) {
    return say("review.state.won", {{"side", *winner}});
  }
  return say(position.isOver() ? "review.state.drawn" : "review.state.open",
             {{"side", position.sideToMove()}});
}

Message titleOf(protocol::Grade grade) {
  return say(std::string("grade.").append(nameOf(grade)));
}

Message titleOf(const Position& before, const protocol::Assessment& move) {
  if (move.mistake) {
    const bool missed = move.reason.starts_with("missed-");
    return say(missed ? "grade.missed-win" : "grade.mistake");
  }
  const int score = move.score.value_or(0);
  if (score < 0 && turnsToWin(before, score) <= protocol::kShortTurns) {
    return say("grade.too-late");
  }
  return move.reason == "weaker-defence" ? say("grade.weaker") : titleOf(move.grade);
}

screen::Action reviewAction(const std::string& id, bool enabled, bool primary) {
  return {id, say("review.action." + id), enabled, primary};
}

}  // namespace four::review
