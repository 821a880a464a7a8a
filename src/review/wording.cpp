#include "review/wording.hpp"

#include <algorithm>
#include <cstddef>

#include "text/catalogue.hpp"

namespace four {

std::vector<ColumnValue> columnValues(const Position& position, const Assessment* assessment) {
  std::vector<ColumnValue> values(static_cast<std::size_t>(position.size().columns));
  if (assessment == nullptr) {
    return values;
  }
  for (const int column : position.legalColumns()) {
    ColumnValue& value = values[static_cast<std::size_t>(column)];
    const auto score = assessment->scores[static_cast<std::size_t>(column)];
    value.top = say(std::string("value.").append(score ? nameOf(outcomeOf(*score)) : "unknown"));
    if (score && *score != 0) {
      value.bottom = say("value.turns", {{"turns", turnsToWin(position, *score)}});
    }
    value.best = score && score == assessment->score;
  }
  return values;
}

std::string describeValues(const Position& position, const Assessment* assessment) {
  if (assessment == nullptr) {
    return {};
  }
  if (std::ranges::none_of(assessment->scores, [](auto score) { return score.has_value(); })) {
    return say("value.spoken.none");
  }
  std::string text = say("value.spoken.lead", {{"side", titleOf(position.sideToMove())}});
  for (const int column : position.legalColumns()) {
    const auto score = assessment->scores[static_cast<std::size_t>(column)];
    const std::string_view kind = score ? nameOf(outcomeOf(*score)) : "unknown";
    text = joinSentences(
        text, say(std::string("value.spoken.").append(kind),
                  {{"column", column + 1}, {"turns", turnsToWin(position, score.value_or(0))}}));
  }
  return text;
}

std::string describeState(const Position& position) {
  if (const auto winner = position.winner()) {
    return say("review.state.won", {{"side", titleOf(*winner)}});
  }
  return say(position.isOver() ? "review.state.drawn" : "review.state.open",
             {{"side", titleOf(position.sideToMove())}});
}

std::string titleOf(Grade grade) {
  return say(std::string("grade.").append(nameOf(grade)));
}

std::string spoken(const Card& card) {
  return say("review.spoken", {{"title", card.title}, {"text", card.text}});
}

Action reviewAction(const std::string& id, bool enabled, bool primary) {
  return {id, say("review.action." + id), enabled, primary};
}

}  // namespace four
