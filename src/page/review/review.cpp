// What a review does. review_screen.cpp has what it shows.

#include "page/review/review.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/analysis/wording.hpp"
#include "page/review/grader.hpp"
#include "page/review/retry.hpp"
#include "page/screen/watch.hpp"

namespace four::review {

Review::Review(screen::Host& host, const GameRecord& game, std::optional<Side> player,
               const Cursor& cursor, profile::MoveTimes times)
    : host_(host),
      analysis_(host, game),
      player_(player),
      cursor_(cursor),
      times_(std::move(times)) {
  host_.announce(say("review.opened", {{"state", analysis::describeState(game)}}));
}

std::string Review::linkToGame() const {
  return notation::linkTo(game()) + profile::keysOfTimes(times_, game());
}

std::string Review::fragment() const {
  std::string link = linkToGame();
  if (player_) {
    link.append("&you=").append(nameOf(*player_));
  }
  return link + keysOf(cursor_, game());
}

const protocol::Assessment* Review::graded() const {
  if (trying()) {
    const GameRecord& shown = cursor_.shown;
    return analysis_.find(shown.positionAfter(shown.moveCount() - 1), shown.lastMove());
  }
  return atEnd() ? nullptr : grades().assessment(cursor_.moves);
}

const protocol::Assessment* Review::values() const {
  return onSummary() ? nullptr : analysis_.find(cursor_.shown.position());
}

const protocol::Assessment* Review::winOnTheBoard() const {
  const Position& last = game().position();
  const bool ranOut = game().ending() == Ending::timeoutOf(last.sideToMove());
  const protocol::Assessment* found = ranOut ? analysis_.find(last) : nullptr;
  return found != nullptr && found->value(found->best).low > 0 ? found : nullptr;
}

std::optional<std::vector<int>> Review::lineToWatch() const {
  const protocol::Assessment* move = graded();
  if (move == nullptr || cursor_.shown.isOver()) {
    return std::nullopt;
  }
  if (trying()) {
    const int tried = cursor_.shown.lastMove();
    return move->scores[static_cast<std::size_t>(tried)] ? std::optional(std::vector<int>())
                                                         : std::nullopt;
  }
  if (!move->line.empty()) {
    return move->line;
  }
  const int played = game().move(cursor_.moves);
  if (!move->scores[static_cast<std::size_t>(played)] || cursor_.shown.after(played).isOver()) {
    return std::nullopt;
  }
  return std::vector{played};
}

std::optional<protocol::Request> Review::wanted() const {
  return analysis_.wanted(focus(), gradingStopped_ ? std::nullopt : background());
}

analysis::Focus Review::focus() const {
  const GameRecord& shown = cursor_.shown;
  if (trying()) {
    return {protocol::AssessRequest{.game = shown.prefix(shown.moveCount() - 1),
                                    .played = shown.lastMove(),
                                    .everyColumn = false},
            analysis::valuesRequest(shown)};
  }
  if (atEnd()) {
    return {};
  }
  if (onGivenMove()) {
    return {.values = valuesOfGame(cursor_.moves)};
  }
  return {grades().requestFor(cursor_.moves), valuesOfGame(cursor_.moves)};
}

std::optional<protocol::AssessRequest> Review::background() const {
  auto request = grades().next();
  // The summary tells whoever ran out of time what they had, so that comes before the last grade.
  if (game().endedBy(Ending::Cause::Time) && grades().gradedCount() + 1 >= game().moveCount()) {
    const GameRecord last = game().prefix(game().moveCount());
    if (const auto columns = analysis_.awaited({.values = analysis::valuesRequest(last)})) {
      return columns;
    }
  }
  // Values that are ready make stepping instant, but on a board that is not solved they cost too
  // much battery.
  if (boardOf(game().board()).solved) {
    for (int index = game().moveCount() - 1; index >= game().start() && !request; --index) {
      request = analysis_.awaited({.values = valuesOfGame(index)});
    }
  }
  return request;
}

protocol::AssessRequest Review::valuesOfGame(int index) const {
  protocol::AssessRequest request = grades().requestFor(index);
  request.played.reset();
  request.everyColumn = true;
  return request;
}

void Review::receive(const protocol::Reply& reply) {
  const auto asked = wanted();
  if (!asked) {
    return;
  }
  const bool wasAwaited = analysis_.awaited(focus()).has_value();
  const bool wasGrading = grades().next().has_value();
  const Message title = card().title;
  const auto turn = turningPoint(grades());
  const std::vector<int> mistakes = grades().mistakes();

  const analysis::News news = analysis_.receive(*asked, reply);
  if (grades().mistakes() != mistakes) {
    keepMistakes(host_.store(), grades());
  }
  if (news == analysis::News::FirstAnswer) {
    if (wasAwaited) {
      announceBoard();
    }
    if (wasGrading && !grades().next()) {
      host_.announce(spoken(summaryCard()));
    }
    return;
  }
  analysis_.proof().announceRevision(cursor_.shown.position(), values());
  if (card().title != title) {
    host_.announce(spoken(card()));
  }
  if (turningPoint(grades()) != turn && !onSummary() && !grades().next()) {
    host_.announce(asSentence(summaryCard().title));
  }
}

void Review::drop(int column) {
  if (!trying() && !atEnd() && column == game().move(cursor_.moves)) {
    seek(cursor_.moves + 1);
  } else {
    cursor_.shown = cursor_.shown.after(column);
    host_.announce(screen::describeLastMove(cursor_.shown));
    announceBoard();
  }
}

void Review::act(std::string_view id) {
  const GameRecord shown = cursor_.shown;
  if (id == "back" && shown.moveCount() > cursor_.moves + 1) {
    cursor_.shown = shown.prefix(shown.moveCount() - 1);
    announceBoard();
  } else if (id == "back" || id == "return") {
    seek(trying() ? cursor_.moves : cursor_.moves - 1);
  } else if (id == "next") {
    seek(cursor_.moves + 1);
  } else if (id == "show") {
    showMoment(turningPoint(grades()).value_or(cursor_.moves));
  } else if (id == "onward") {
    showMoment(nextMoment().value_or(cursor_.moves));
  } else if (id == "stop" || id == "continue") {
    setStopped(id == "stop");
  } else if (id == "retry") {
    host_.open(makeRetry(host_, grades(), player_));
  } else if (id == "watch") {
    host_.open(makeWatch(host_, screen(), lineToWatch().value_or(std::vector<int>())));
  } else if (id == "play") {
    host_.playFrom(shown);
  } else if (id == "lesson") {
    host_.follow("lesson=" + graded()->lesson);
  } else if (id == "analyse") {
    host_.follow(notation::linkTo(game().prefix(game().moveCount())) + "&study=");
  } else if (id == "share") {
    host_.share(trying() ? notation::linkTo(shown) : linkToGame());
  }
}

void Review::setStopped(bool stopped) {
  gradingStopped_ = stopped;
  // The summary's Continue asks for the grades. In another site's page that is all that it gets.
  analysis_.proof().setStopped(stopped || (onSummary() && host_.isEmbedded()));
  host_.announce(onSummary() ? spoken(card())
                             : analysis_.proof().describe(cursor_.shown.position()));
}

std::optional<int> Review::nextMoment() const {
  if (momentsSeen_.empty() || grades().next()) {
    return std::nullopt;
  }
  for (const int index : keyMoves(grades())) {
    if (std::ranges::count(momentsSeen_, index) == 0) {
      return index;
    }
  }
  return std::nullopt;
}

void Review::showMoment(int index) {
  momentsSeen_.push_back(index);
  cursor_ = cursorAt(game(), index);
  announceBoard();
}

void Review::seek(int index) {
  // Coming back from a move that was tried is no step elsewhere.
  if (index != cursor_.moves) {
    momentsSeen_.clear();
  }
  cursor_ = cursorAt(game(), index);
  announceBoard();
}

bool Review::serve(border::Call& call) {
  return analysis_.proof().serve(call) ||
         call.serve(ScreenCalls{}, [this](const auto& each) { return on(each); });
}

void Review::on(const ShowMove& call) {
  if (call.move >= 1 && call.move <= game().moveCount()) {
    showMoment(call.move - 1);
  }
}

void Review::announceBoard() {
  if (analysis_.awaited(focus())) {
    return;
  }
  host_.announce(spoken(card()));
  const GameRecord& shown = cursor_.shown;
  if (shown.isOver()) {
    host_.announce(say("graph.end", {{"state", analysis::describeState(shown)}}));
  } else {
    analysis_.proof().announce(shown.position(), values());
  }
}

}  // namespace four::review
