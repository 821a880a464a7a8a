#include "page/analysis/graph.hpp"

#include <optional>

#include "page/analysis/wording.hpp"

namespace four::analysis {
namespace {

/// The height of the bar for the slowest of wins, which must still stand clear of a draw.
constexpr float kLeastLead = 0.3F;

std::optional<Side> leader(const Position& position, Outcome outcome) {
  if (outcome == Outcome::Draw) {
    return std::nullopt;
  }
  return outcome == Outcome::Win ? position.sideToMove() : opponent(position.sideToMove());
}

float signOf(std::optional<Side> side) {
  if (!side) {
    return 0;
  }
  return *side == Side::Gold ? 1 : -1;
}

std::optional<float> leadAt(const Position& position, const protocol::Assessment* assessment) {
  if (assessment == nullptr || !assessment->outcome) {
    return std::nullopt;
  }
  const int longest = position.size().cells() / 2;
  const int turns = assessment->score ? turnsToWin(position, *assessment->score) : longest;
  const float nearness = 1 - (static_cast<float>(turns) / static_cast<float>(longest));
  return signOf(leader(position, *assessment->outcome)) *
         (kLeastLead + ((1 - kLeastLead) * nearness));
}

Message describePoint(const protocol::GameReview& review, int index) {
  const Position position = review.game().positionAfter(index);
  if (index == review.game().moveCount()) {
    return say("graph.end", {{"state", describeState(review.game())}});
  }
  const protocol::Assessment* assessment = review.assessment(index);
  if (assessment == nullptr || !assessment->outcome) {
    return say("graph.unknown", {{"move", index + 1}});
  }
  const auto side = leader(position, *assessment->outcome);
  return say(side ? "graph.winning" : "graph.level",
             {{"move", index + 1}, {"side", side.value_or(Side::Red)}});
}

}  // namespace

screen::Graph drawGraph(const protocol::GameReview& review, int cursor) {
  const GameRecord& game = review.game();
  screen::Graph graph{{}, cursor, describePoint(review, cursor)};
  Position position(game.board());
  for (int index = 0; index < game.moveCount(); ++index) {
    const protocol::Assessment* assessment = review.assessment(index);
    graph.points.push_back(
        {leadAt(position, assessment), assessment != nullptr && assessment->mistake});
    position = position.after(game.move(index));
  }
  graph.points.push_back({signOf(game.winner())});
  return graph;
}

}  // namespace four::analysis
