// What a review shows. review.cpp has what it does.

#include <nlohmann/json.hpp>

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
      .headerAction = reviewAction("share"),
      .graph = drawGraph(grades_, place_.cursor),
      .scene = scene(),
      .card = card(),
      .actions = {reviewAction("back", place_.shown.discCount() > 0),
                  reviewAction("next", !trying() && !atEnd()), thirdAction(),
                  trying() ? reviewAction("watch", lineToWatch().has_value()) : retryAction()}};
  if (!onSummary()) {
    Json panel = Json::object();
    proving_.show(place_.shown, values(), shown, panel);
    shown.panel = json::formatJson(panel);
  }
  return shown;
}

screen::Scene Review::scene() const {
  const Position& shown = place_.shown;
  screen::Scene scene{.position = shown,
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
        say("review.progress", {{"done", grades_.gradedCount()}, {"total", game().discCount()}}),
        {reviewAction(proving_.stopped() ? "continue" : "stop")}};
  }
  const protocol::Summary summary = summarise(grades_, player_);
  screen::Card card{summary.title, summary.text};
  if (turningPoint(grades_)) {
    card.actions = {reviewAction("show")};
  }
  return card;
}

screen::Card Review::moveCard() const {
  const Position& line = trying() ? place_.shown : game();
  const int index = trying() ? line.discCount() - 1 : place_.cursor;
  const Side side = Position::sideOfMove(index);
  const protocol::Assessment* move = graded();
  const char* key = side == player_ ? "review.move.you" : "review.move";
  screen::Card card{
      say(trying() ? "review.trial" : key,
          {{"move", index + 1},
           {"side", side},
           {"column", line.move(index) + 1},
           {"grade", move != nullptr ? titleOf(line.prefix(index), *move) : say("grade.pending")}}),
      move != nullptr ? move->text : say("review.thinking")};
  // A phone's card has room for one button. A four that the marks show needs no watching.
  if (trying()) {
    card.actions = {reviewAction("return")};
  } else if (move != nullptr && move->mistake && (!lineToWatch() || isPlain(move->line))) {
    card.actions = {reviewAction("lesson")};
  } else if (lineToWatch()) {
    card.actions = {reviewAction("watch")};
  }
  return card;
}

/// The summary's place for playing on goes to the list of mistakes.
screen::Action Review::thirdAction() const {
  if (onSummary()) {
    return reviewAction("moments", !grades_.next() && game().discCount() > 0);
  }
  return reviewAction("play", !place_.shown.isOver());
}

/// It waits for every grade, unless the player has stopped the grading.
screen::Action Review::retryAction() const {
  const bool finished = !grades_.next();
  const bool ready = (finished || proving_.stopped()) && !grades_.mistakes(player_).empty();
  screen::Action retry = reviewAction("retry", ready, ready);
  if (ready && !finished) {
    retry.label = say("review.action.retry.partial");
  } else if (!player_) {
    retry.label = say("review.action.retry.anyone");
  }
  return retry;
}

}  // namespace four::review
