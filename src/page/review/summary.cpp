#include "page/review/summary.hpp"

#include <utility>

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/review/wording.hpp"

namespace four::review {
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

std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player) {
  const auto finest = finestMove(review, player);
  const auto turn = turningPoint(review);
  std::vector<Moment> moments;
  for (int index = 0; index < review.game().moveCount(); ++index) {
    const protocol::Assessment* move = review.assessment(index);
    const Side side = Position::sideOfMove(index);
    if (move == nullptr || player.value_or(side) != side || !(move->mistake || index == finest)) {
      continue;
    }
    Message grade = titleOf(review.game().positionAfter(index), *move);
    if (index == finest || index == turn) {
      grade = say(index == turn ? "grade.turning-point" : "grade.finest");
    }
    const Message title =
        say(player ? "review.move.you" : "review.move", {{"move", index + 1},
                                                         {"side", side},
                                                         {"column", review.game().move(index) + 1},
                                                         {"grade", grade}});
    moments.push_back({index + 1, title, move->text, move->lesson});
  }
  return moments;
}

}  // namespace four::review
