// What a review shows. review.cpp has what it does.

#include <vector>

#include "core/notation/moves.hpp"
#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/analysis/graph.hpp"
#include "page/analysis/wording.hpp"
#include "page/review/review.hpp"

namespace four::review {
namespace {

bool isPlain(const std::vector<int>& line) {
  return line.size() == 1 || line.size() == 2;
}

ReviewPanel listMoves(const protocol::GameReview& review) {
  const GameRecord& game = review.game();
  ReviewPanel panel;
  for (int index = 0; index < game.moveCount(); ++index) {
    GradedMove entry{notation::formatMoves(game.prefix(index + 1)), Position::sideOfMove(index)};
    if (const protocol::Assessment* move = review.assessment(index)) {
      entry.grade = nameOf(move->grade);
      entry.gradeTitle = analysis::titleOf(game.positionAfter(index), *move);
      entry.mistake = move->mistake;
    }
    panel.moves.push_back(entry);
  }
  return panel;
}

}  // namespace

screen::Screen Review::screen() const {
  screen::Screen shown{
      .title = say("review.title"),
      .headerAction = screen::Action{"share", say("review.action.share")},
      .graph = analysis::drawGraph(grades(), cursor_.moves),
      .scene = scene(),
      .card = card(),
      .actions = {
          {"back", say("review.action.back"), cursor_.shown.moveCount() > 0},
          {"next", say("review.action.next"), !trying() && !atEnd()},
          thirdAction(),
          trying() ? screen::Action{"watch", say("review.action.watch"), lineToWatch().has_value()}
                   : retryAction()}};
  shown.panels = {listMoves(grades())};
  if (!onSummary()) {
    analysis_.proof().addTo(shown, values());
  }
  return shown;
}

screen::Scene Review::scene() const {
  const Position& shown = cursor_.shown.position();
  screen::Scene scene{.game = cursor_.shown,
                      .acceptsDrop = !shown.isOver(),
                      .values = analysis::columnValues(shown, values()),
                      .rowNumbers = !onSummary()};
  if (!trying() && !atEnd()) {
    if (const protocol::Assessment* move = graded()) {
      scene.marks = screen::ringsFor(move->marks);
    }
    scene.marks.push_back({shown.landingCell(game().move(cursor_.moves)), screen::Mark::Kind::Ghost,
                           shown.sideToMove()});
  }
  return scene;
}

screen::Card Review::card() const {
  return onSummary() ? summaryCard() : moveCard();
}

screen::Card Review::summaryCard() const {
  if (grades().next()) {
    return {
        say(gradingStopped_ ? "review.stopped" : "review.working"),
        say("review.progress", {{"done", grades().gradedCount()}, {"total", game().moveCount()}}),
        {gradingStopped_ ? screen::Action{"continue", say("review.action.continue")}
                         : screen::Action{"stop", say("review.action.stop")}}};
  }
  const protocol::Summary summary = summarise(grades(), player_);
  screen::Card card{summary.title, summary.text};
  if (turningPoint(grades())) {
    card.actions = {{"show", say("review.action.show")}};
  }
  return card;
}

screen::Card Review::moveCard() const {
  const GameRecord& line = trying() ? cursor_.shown : game();
  const int index = trying() ? line.moveCount() - 1 : cursor_.moves;
  const Side side = Position::sideOfMove(index);
  const protocol::Assessment* move = graded();
  const MessageKey key = side == player_ ? "review.move.you" : "review.move";
  screen::Card card{
      say(trying() ? "review.trial" : key,
          {{"move", index + 1},
           {"side", side},
           {"column", line.move(index) + 1},
           {"grade", move != nullptr ? analysis::titleOf(line.positionAfter(index), *move)
                                     : say("grade.pending")}}),
      move != nullptr ? move->text : say("review.thinking")};
  // A phone's card has room for one button. A four that the marks show needs no watching.
  if (trying()) {
    card.actions = {{"return", say("review.action.return")}};
  } else if (move != nullptr && move->mistake && (!lineToWatch() || isPlain(move->line))) {
    card.actions = {{"lesson", say("review.action.lesson")}};
  } else if (lineToWatch()) {
    card.actions = {{"watch", say("review.action.watch")}};
  }
  return card;
}

/// The summary's place for playing on goes to the key moves.
screen::Action Review::thirdAction() const {
  if (onSummary()) {
    return {"moments", say("review.action.moments"), !grades().next() && game().moveCount() > 0};
  }
  return {"play", say("review.action.play"), !cursor_.shown.isOver()};
}

/// It waits for every grade, unless the player has stopped the grading.
screen::Action Review::retryAction() const {
  const bool finished = !grades().next();
  const bool ready = (finished || gradingStopped_) && !grades().mistakes(player_).empty();
  screen::Action retry{"retry", say("review.action.retry"), ready, ready};
  if (ready && !finished) {
    retry.label = say("review.action.retry.partial");
  } else if (!player_) {
    retry.label = say("review.action.retry.anyone");
  }
  return retry;
}

}  // namespace four::review
