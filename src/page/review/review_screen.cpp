// What a review shows. review.cpp has what it does.

#include <vector>

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/review/review.hpp"
#include "page/review/summary.hpp"
#include "page/review/wording.hpp"

namespace four::review {
namespace {

bool isPlain(const std::vector<int>& line) {
  return line.size() == 1 || line.size() == 2;
}

}  // namespace

screen::Screen Review::screen() const {
  screen::Screen shown{
      .title = say("review.title"),
      .headerAction = screen::Action{"share", say("review.action.share")},
      .graph = drawGraph(grades_, place_.cursor),
      .scene = scene(),
      .card = card(),
      .actions = {
          screen::Action{"back", say("review.action.back"), place_.shown.moveCount() > 0},
          screen::Action{"next", say("review.action.next"), !trying() && !atEnd()}, thirdAction(),
          trying() ? screen::Action{"watch", say("review.action.watch"), lineToWatch().has_value()}
                   : retryAction()}};
  if (!onSummary()) {
    proving_.show(place_.shown.position(), values(), shown);
  }
  return shown;
}

screen::Scene Review::scene() const {
  const Position& shown = place_.shown.position();
  screen::Scene scene{.game = place_.shown,
                      .acceptsDrop = !shown.isOver(),
                      .values = columnValues(shown, values()),
                      .rowNumbers = true};
  if (!trying() && !atEnd()) {
    if (const protocol::Assessment* move = graded()) {
      scene.marks = screen::ringsFor(move->marks);
    }
    scene.marks.push_back({shown.landingCell(game().move(place_.cursor)), screen::Mark::Kind::Ghost,
                           shown.sideToMove()});
  }
  return scene;
}

screen::Card Review::card() const {
  return onSummary() ? summaryCard() : moveCard();
}

screen::Card Review::summaryCard() const {
  if (grades_.next()) {
    return {
        say(proving_.stopped() ? "review.stopped" : "review.working"),
        say("review.progress", {{"done", grades_.gradedCount()}, {"total", game().moveCount()}}),
        {proving_.stopped() ? screen::Action{"continue", say("review.action.continue")}
                            : screen::Action{"stop", say("review.action.stop")}}};
  }
  const protocol::Summary summary = summarise(grades_, player_);
  screen::Card card{summary.title, summary.text};
  if (turningPoint(grades_)) {
    card.actions = {screen::Action{"show", say("review.action.show")}};
  }
  return card;
}

screen::Card Review::moveCard() const {
  const GameRecord& line = trying() ? place_.shown : game();
  const int index = trying() ? line.moveCount() - 1 : place_.cursor;
  const Side side = Position::sideOfMove(index);
  const protocol::Assessment* move = graded();
  const MessageKey key = side == player_ ? "review.move.you" : "review.move";
  screen::Card card{say(trying() ? "review.trial" : key,
                        {{"move", index + 1},
                         {"side", side},
                         {"column", line.move(index) + 1},
                         {"grade", move != nullptr ? titleOf(line.positionAfter(index), *move)
                                                   : say("grade.pending")}}),
                    move != nullptr ? move->text : say("review.thinking")};
  // A phone's card has room for one button. A four that the marks show needs no watching.
  if (trying()) {
    card.actions = {screen::Action{"return", say("review.action.return")}};
  } else if (move != nullptr && move->mistake && (!lineToWatch() || isPlain(move->line))) {
    card.actions = {screen::Action{"lesson", say("review.action.lesson")}};
  } else if (lineToWatch()) {
    card.actions = {screen::Action{"watch", say("review.action.watch")}};
  }
  return card;
}

/// The summary's place for playing on goes to the list of mistakes.
screen::Action Review::thirdAction() const {
  if (onSummary()) {
    return screen::Action{"moments", say("review.action.moments"),
                          !grades_.next() && game().moveCount() > 0};
  }
  return screen::Action{"play", say("review.action.play"), !place_.shown.isOver()};
}

/// It waits for every grade, unless the player has stopped the grading.
screen::Action Review::retryAction() const {
  const bool finished = !grades_.next();
  const bool ready = (finished || proving_.stopped()) && !grades_.mistakes(player_).empty();
  screen::Action retry{"retry", say("review.action.retry"), ready, ready};
  if (ready && !finished) {
    retry.label = say("review.action.retry.partial");
  } else if (!player_) {
    retry.label = say("review.action.retry.anyone");
  }
  return retry;
}

}  // namespace four::review
