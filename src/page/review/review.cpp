// What a review does. review_screen.cpp has what it shows.

#include "page/review/review.hpp"

#include <cstddef>
#include <utility>

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/review/retry.hpp"
#include "page/review/summary.hpp"
#include "page/review/wording.hpp"
#include "page/screen/watch.hpp"

namespace four::review {

Review::Review(screen::Host& host, protocol::GameReview grades, std::optional<Side> player,
               const Place& place)
    : host_(host), grades_(std::move(grades)), player_(player), place_(place) {
  host_.announce(say("review.opened", {{"state", describeState(game())}}));
}

std::string Review::fragment() const {
  std::string link = notation::linkTo(game());
  if (player_) {
    link.append("&you=").append(nameOf(*player_));
  }
  return link + keysOf(place_, game());
}

const protocol::Assessment* Review::graded() const {
  if (trying()) {
    return findings_.find(lastMoveRequest(place_.shown));
  }
  return atEnd() ? nullptr : grades_.assessment(place_.cursor);
}

const protocol::Assessment* Review::values() const {
  return onSummary() ? nullptr : findings_.find(valuesRequest(place_.shown));
}

std::optional<std::vector<int>> Review::lineToWatch() const {
  const protocol::Assessment* move = graded();
  if (move == nullptr || place_.shown.isOver()) {
    return std::nullopt;
  }
  if (trying()) {
    const int tried = place_.shown.lastMove();
    return move->scores[static_cast<std::size_t>(tried)] ? std::optional(std::vector<int>())
                                                         : std::nullopt;
  }
  if (!move->line.empty()) {
    return move->line;
  }
  const int played = game().move(place_.cursor);
  if (!move->scores[static_cast<std::size_t>(played)] || place_.shown.after(played).isOver()) {
    return std::nullopt;
  }
  return std::vector{played};
}

std::optional<protocol::Request> Review::wanted() const {
  auto request = wantedForBoard();
  request = request ? request : revisionOfFinding();
  request = request ? request : proving_.ledger().revision(grades_);
  request = request || proving_.stopped() ? request : wantedLater();
  if (request) {
    return request;
  }
  return wantedProof();
}

std::optional<protocol::AssessRequest> Review::wantedForBoard() const {
  if (trying()) {
    const auto grade = findings_.missing(lastMoveRequest(place_.shown));
    return grade ? grade : findings_.missing(valuesRequest(place_.shown));
  }
  if (atEnd()) {
    return std::nullopt;
  }
  return graded() == nullptr ? grades_.requestFor(place_.cursor)
                             : findings_.missing(valuesOfGame(place_.cursor));
}

std::optional<protocol::AssessRequest> Review::revisionOfFinding() const {
  const Ledger& ledger = proving_.ledger();
  auto request = ledger.revision(valuesRequest(place_.shown), values());
  return request || !trying() ? request : ledger.revision(lastMoveRequest(place_.shown), graded());
}

std::optional<protocol::ProofRequest> Review::wantedProof() const {
  const auto played =
      trying() || atEnd() ? std::nullopt : std::optional(game().move(place_.cursor));
  return proving_.wanted(place_.shown, values(), played);
}

std::optional<protocol::AssessRequest> Review::wantedLater() const {
  auto request = grades_.next();
  // Values that are ready make stepping instant, but on a board that is not solved they cost too
  // much battery.
  if (boardOf(game().board()).solved) {
    for (int index = game().moveCount() - 1; index >= 0 && !request; --index) {
      request = findings_.missing(valuesOfGame(index));
    }
  }
  return request;
}

protocol::AssessRequest Review::valuesOfGame(int index) const {
  protocol::AssessRequest request = grades_.requestFor(index);
  request.played.reset();
  request.everyColumn = true;
  return request;
}

void Review::receive(const protocol::Reply& reply) {
  const auto asked = wanted();
  if (!asked) {
    return;
  }
  if (const auto* round = std::get_if<protocol::ProofRequest>(&*asked)) {
    proving_.receive(*round, std::get<protocol::Proof>(reply));
    return;
  }
  const auto& request = std::get<protocol::AssessRequest>(*asked);
  const auto& assessment = std::get<protocol::Assessment>(reply);
  request.known.empty() ? record(request, assessment) : revise(request, assessment);
}

void Review::record(const protocol::AssessRequest& request,
                    const protocol::Assessment& assessment) {
  const bool forBoard = wantedForBoard().has_value();
  const bool gradesGame = request.played && !(forBoard && trying());
  proving_.ledger().learn(request.game.position(), assessment);
  if (gradesGame) {
    grades_.record(request.game.moveCount(), assessment);
  } else {
    findings_.record(request, assessment);
  }

  if (forBoard) {
    announceBoard();
  }
  if (gradesGame && !grades_.next()) {
    host_.announce(spoken(summaryCard()));
  }
}

void Review::revise(const protocol::AssessRequest& request,
                    const protocol::Assessment& assessment) {
  const Message title = card().title;
  const auto turn = turningPoint(grades_);
  if (!request.played) {
    proving_.announceRevision(place_.shown.position(), *values(), assessment);
  }
  if (revisionOfFinding()) {
    findings_.record(request, assessment);
  } else {
    grades_.revise(request.game.moveCount(), assessment);
  }
  proving_.ledger().learn(request.game.position(), assessment);

  if (card().title != title) {
    host_.announce(spoken(card()));
  }
  if (turningPoint(grades_) != turn && !onSummary() && !grades_.next()) {
    host_.announce(asSentence(summaryCard().title));
  }
}

void Review::drop(int column) {
  if (!trying() && !atEnd() && column == game().move(place_.cursor)) {
    seek(place_.cursor + 1);
  } else {
    place_.shown = place_.shown.after(column);
    host_.announce(screen::describeLastMove(place_.shown));
    announceBoard();
  }
}

void Review::act(std::string_view id) {
  const GameRecord shown = place_.shown;
  if (id == "back" && shown.moveCount() > place_.cursor + 1) {
    place_.shown = shown.prefix(shown.moveCount() - 1);
    announceBoard();
  } else if (id == "back" || id == "return") {
    seek(trying() ? place_.cursor : place_.cursor - 1);
  } else if (id == "next") {
    seek(place_.cursor + 1);
  } else if (id == "show") {
    seek(turningPoint(grades_).value_or(place_.cursor));
  } else if (id == "stop" || id == "continue") {
    proving_.act(id);
    host_.announce(onSummary() ? spoken(card()) : proving_.describe(shown.position()));
  } else if (id == "retry") {
    host_.open(makeRetry(host_, grades_, player_));
  } else if (id == "watch") {
    host_.open(makeWatch(host_, screen(), lineToWatch().value_or(std::vector<int>())));
  } else if (id == "play") {
    host_.playFrom(shown);
  } else if (id == "lesson") {
    host_.follow("lesson=" + graded()->lesson);
  } else if (id == "moments") {
    host_.openDialog(screen::Dialog::Moments);
  } else if (id == "share") {
    host_.share(notation::linkTo(trying() ? shown : game()));
  }
}

void Review::seek(int index) {
  place_ = placeAt(game(), index);
  announceBoard();
}

bool Review::serve(border::Call& call) {
  return proving_.serve(call) ||
         call.serve(ScreenCalls{}, [this](const auto& each) { return on(each); });
}

Moments Review::on(const ListMoments& /*call*/) const {
  return {listMoments(grades_, player_),
          notation::linkTo(game().prefix(game().moveCount())) + "&study="};
}

void Review::on(const ShowMove& call) {
  if (call.move >= 1 && call.move <= game().moveCount()) {
    seek(call.move - 1);
  }
}

void Review::announceBoard() {
  if (wantedForBoard()) {
    return;
  }
  host_.announce(spoken(card()));
  const GameRecord& shown = place_.shown;
  if (shown.isOver()) {
    host_.announce(say("graph.end", {{"state", describeState(shown)}}));
  } else {
    proving_.announce(shown, values());
  }
}

}  // namespace four::review
