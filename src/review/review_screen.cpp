// What a review shows. review.cpp has what it does.

#include "review/review.hpp"
#include "review/summary.hpp"
#include "review/wording.hpp"
#include "text/catalogue.hpp"

namespace four {

Screen Review::screen() const {
  if (retry_) {
    return retry_->screen();
  }
  Action retry = reviewAction("retry", !mistakesOf(grades_, player_).empty());
  retry.primary = retry.enabled;
  if (!player_) {
    retry.label = say("review.action.retry.anyone");
  }
  return {.title = say("review.title"),
          .headerAction = reviewAction("share"),
          .graph = drawGraph(grades_, cursor_),
          .scene = scene(),
          .card = card(),
          .actions = {reviewAction("back", shown_.discCount() > 0),
                      reviewAction("next", !trying() && !atEnd()), thirdAction(), retry}};
}

Scene Review::scene() const {
  Scene scene{.position = shown_,
              .acceptsDrop = !shown_.isOver(),
              .values = columnValues(shown_, findings_.find(valuesRequest(shown_)))};
  if (!trying() && !atEnd()) {
    if (const Assessment* graded = grades_.assessment(cursor_)) {
      scene.marks = ringsFor(graded->marks);
    }
    scene.marks.push_back(
        {shown_.landingCell(grades_.game().move(cursor_)), Mark::Kind::Ghost, shown_.sideToMove()});
  }
  return scene;
}

Card Review::card() const {
  if (trying()) {
    return trialCard();
  }
  return atEnd() ? summaryCard() : moveCard();
}

Card Review::summaryCard() const {
  if (retryResult_) {
    return *retryResult_;
  }
  if (grades_.next()) {
    return {say(stopped_ ? "review.stopped" : "review.working"),
            say("review.progress", {{"done", grades_.gradedCount()}, {"total", cursor_}}),
            {reviewAction(stopped_ ? "continue" : "stop")}};
  }
  Card summary = summarise(grades_, player_);
  if (turningPoint(grades_)) {
    summary.actions = {reviewAction("show")};
  }
  return summary;
}

Card Review::moveCard() const {
  const Assessment* graded = grades_.assessment(cursor_);
  const Side side = shown_.sideToMove();
  return {say(side == player_ ? "review.move.you" : "review.move",
              {{"move", cursor_ + 1},
               {"side", titleOf(side)},
               {"column", grades_.game().move(cursor_) + 1},
               {"grade", graded != nullptr ? titleOf(graded->grade) : say("grade.pending")}}),
          graded != nullptr ? graded->text : say("review.thinking")};
}

Card Review::trialCard() const {
  const Assessment* graded = findings_.find(lastMoveRequest(shown_));
  return {say("review.trial",
              {{"side", titleOf(opponent(shown_.sideToMove()))},
               {"column", shown_.move(shown_.discCount() - 1) + 1},
               {"grade", graded != nullptr ? titleOf(graded->grade) : say("grade.pending")}}),
          graded != nullptr ? graded->text : say("review.thinking"),
          {reviewAction("return")}};
}

/// Nobody can play on from the final position, so there the place goes to what comes next.
Action Review::thirdAction() const {
  if (atEnd() && source_ == Source::Pasted) {
    return reviewAction("paste");
  }
  if (atEnd() && !lessonFor(grades_, player_).empty()) {
    return reviewAction("lesson");
  }
  return reviewAction("play", !shown_.isOver());
}

}  // namespace four
