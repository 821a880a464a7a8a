#include "page/friend/wording.hpp"

#include <string>

#include "page/profile/people.hpp"
#include "page/screen/activity.hpp"

namespace four::friends {
namespace {

/// A message that may speak of the other player as `{name}`.
Message about(const Correspondence& correspondence, MessageKey key) {
  return say(key, {{"name", titleOf(correspondence.rival())}});
}

bool wantsRematch(const Replica& replica, bool own) {
  const auto side = replica.side();
  const Scoresheet& sheet = replica.letter.sheet;
  return side && sheet.isOver() && sheet.declared(own ? *side : opponent(*side)).offersRematch;
}

bool hasMoved(const Letter& before, const Letter& letter) {
  return letter.rematches == before.rematches &&
         letter.sheet.position().discCount() > before.sheet.position().discCount();
}

MessageKey watchersAdvice(const Correspondence& correspondence) {
  if (!correspondence.replica.letter.hasGuest()) {
    return correspondence.replica.letter.firstSide == Side::Red ? "friend.advice.joinGold"
                                                                : "friend.advice.joinRed";
  }
  return correspondence.replica.key.empty() ? "friend.advice.watching" : "friend.advice.displaced";
}

MessageKey hostsAdvice(const Correspondence& correspondence) {
  if (isLive(correspondence)) {
    return "friend.advice.inviteLive";
  }
  if (!correspondence.replica.unsent() && !correspondence.replica.canMove()) {
    return "friend.advice.invited";
  }
  return correspondence.replica.canMove() ? "friend.advice.moveAndInvite" : "friend.advice.invite";
}

MessageKey playersAdvice(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  const Scoresheet& sheet = replica.letter.sheet;
  if (correspondence.lags()) {
    return "friend.advice.ahead";
  }
  if (correspondence.connection() == Connection::Connecting) {
    return "friend.advice.connecting";
  }
  if (awaitsChoice(replica)) {
    if (sheet.isOver() || sheet.asker()) {
      return sheet.isOver() ? "friend.advice.rematch" : "friend.advice.answer";
    }
    return correspondence.connection() == Connection::None ? "friend.advice.moveAndSend"
                                                           : "friend.advice.move";
  }
  const bool finished = sheet.isOver() && !wantsRematch(replica, true);
  if (correspondence.connection() == Connection::None) {
    return replica.unsent() ? "friend.advice.send"
           : finished       ? "friend.advice.review"
                            : "friend.advice.wait";
  }
  if (replica.delivered()) {
    const bool acted = sheet.followsMove() || sheet.asker() || sheet.isOver();
    return finished ? "friend.advice.review"
           : acted  ? "friend.advice.delivered"
                    : "friend.advice.ready";
  }
  return replica.unsent() || correspondence.friendIsHere() ? "friend.advice.sending"
                                                           : "friend.advice.stored";
}

}  // namespace

Message titleOf(const Player& player) {
  const std::string name = profile::tidyName(player.name);
  return name.empty() ? say("friend.unnamed") : verbatim(name);
}

Message headlineOf(const Correspondence& correspondence) {
  const Letter& letter = correspondence.replica.letter;
  const Scoresheet& sheet = letter.sheet;
  const auto own = correspondence.replica.side();
  const auto named = [&](MessageKey key, Side side) {
    return say(key, {{"name", titleOf(letter.playerOf(side))}});
  };
  if (const auto winner = sheet.record().winner()) {
    return winner == own ? say("friend.headline.youWin") : named("friend.headline.wins", *winner);
  }
  if (sheet.isOver()) {
    return say("friend.headline.draw");
  }
  if (own && sheet.asker()) {
    return about(correspondence,
                 sheet.asker() == own ? "friend.headline.asked" : "friend.headline.answer");
  }
  if (correspondence.replica.canMove()) {
    return say("friend.headline.yourMove");
  }
  if (!letter.hasGuest()) {
    return say(own ? "friend.headline.empty" : "friend.headline.invited");
  }
  return named("friend.headline.turn", sheet.writer());
}

Message latestEvent(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  const Scoresheet& sheet = replica.letter.sheet;
  const GameRecord game = sheet.record();
  const auto own = replica.side();
  if (correspondence.outdated || correspondence.lags()) {
    return about(correspondence,
                 correspondence.outdated ? "friend.event.outdated" : "friend.event.ahead");
  }
  if (!replica.letter.hasGuest()) {
    return about(correspondence, own ? "friend.event.invite" : "friend.event.invited");
  }
  if (!own) {
    return about(correspondence,
                 replica.key.empty() ? "friend.event.watching" : "friend.event.displaced");
  }
  if (wantsRematch(replica, true) || wantsRematch(replica, false)) {
    return about(correspondence,
                 wantsRematch(replica, true) ? "friend.event.youOffer" : "friend.event.offers");
  }
  if (game.endedBy(Ending::Cause::Resignation)) {
    return about(correspondence,
                 game.loser() == own ? "friend.event.youResigned" : "friend.event.resigned");
  }
  if (sheet.isOver()) {
    return about(correspondence, game.winner() ? "friend.event.four" : "friend.event.full");
  }
  if (const auto asker = sheet.asker()) {
    return about(correspondence, asker == own ? "friend.event.youAsk" : "friend.event.asks");
  }
  if (!sheet.log().empty() && !sheet.followsMove()) {
    return about(correspondence, sheet.log().ends_with(kRefuse) ? "friend.event.refused"
                                                                : "friend.event.takenBack");
  }
  if (const auto cell = game.lastCell()) {
    return say(
        game.position().sideToMove() == own ? "friend.event.played" : "friend.event.youPlayed",
        {{"name", titleOf(correspondence.rival())}, {"column", cell->column + 1}});
  }
  return about(correspondence, own == Side::Red ? "friend.event.youStart" : "friend.event.starts");
}

Message adviceFor(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  if (correspondence.outdated ||
      (correspondence.connection() == Connection::Offline && replica.letter.hasGuest())) {
    return about(correspondence, correspondence.outdated ? "friend.advice.outdated"
                                 : replica.role()        ? "friend.advice.offline"
                                                         : "friend.advice.offlineWatching");
  }
  if (!replica.role()) {
    return about(correspondence, watchersAdvice(correspondence));
  }
  return about(correspondence, replica.letter.hasGuest() ? playersAdvice(correspondence)
                                                         : hostsAdvice(correspondence));
}

Message titleOf(const Correspondence& correspondence) {
  const Letter& letter = correspondence.replica.letter;
  if (!letter.hasGuest()) {
    return say("friend.title.invitation");
  }
  return correspondence.replica.role()
             ? about(correspondence, "friend.title.with")
             : say("friend.title.watching",
                   {{"host", titleOf(letter.host)}, {"guest", titleOf(letter.guest)}});
}

Message summaryOf(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  if (needsLink(correspondence)) {
    return say("friend.list.unsent");
  }
  return wantsRematch(replica, true) || wantsRematch(replica, false) ? latestEvent(correspondence)
                                                                     : headlineOf(correspondence);
}

bool awaitsChoice(const Replica& replica) {
  return replica.canMove() || replica.can(Command::Grant) ||
         (wantsRematch(replica, false) && replica.can(Command::Rematch));
}

bool isLive(const Correspondence& correspondence) {
  return correspondence.connection() == Connection::Online ||
         correspondence.connection() == Connection::Connecting;
}

bool needsLink(const Correspondence& correspondence) {
  return correspondence.replica.unsent() && !awaitsChoice(correspondence.replica) &&
         !isLive(correspondence);
}

Message describeChange(const Letter& before, const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  const GameRecord game = replica.letter.sheet.record();
  const bool moved = hasMoved(before, replica.letter);
  Message text = moved ? screen::describeLastMove(game) : asSentence(latestEvent(correspondence));
  if (replica.role() == Role::Host && replica.letter.guest != before.guest) {
    text =
        joinSentences(say("friend.said.joined", {{"name", titleOf(replica.letter.guest)}}), text);
  }
  if (moved && (replica.letter.sheet.asker() || game.endedBy(Ending::Cause::Resignation))) {
    text = joinSentences(text, asSentence(latestEvent(correspondence)));
  }
  text = joinSentences(text, asSentence(headlineOf(correspondence)));
  const bool stuck = needsLink(correspondence) || correspondence.outdated ||
                     correspondence.lags() || !replica.role() || !replica.letter.hasGuest();
  return stuck ? joinSentences(text, adviceFor(correspondence)) : text;
}

Message newsOf(const Letter& before, const Correspondence& correspondence) {
  const Letter& letter = correspondence.replica.letter;
  if (!before.hasGuest() || letter.rematches != before.rematches) {
    return about(correspondence, before.hasGuest() ? "friend.said.rematch" : "friend.said.joined");
  }
  if (!hasMoved(before, letter)) {
    return asSentence(latestEvent(correspondence));
  }
  return about(correspondence, letter.sheet.isOver() ? "friend.said.ended" : "friend.said.moved");
}

Message explain(Arrival arrival, const Correspondence& correspondence) {
  switch (arrival) {
    case Arrival::News:
    case Arrival::Displaced:
      return {};
    case Arrival::Reseated:
      return about(correspondence, "friend.link.earlier");
    case Arrival::Receipt:
      return about(correspondence, "friend.link.receipt");
    case Arrival::Repeated:
      return about(correspondence, "friend.link.repeated");
    case Arrival::Old:
      return about(correspondence, "friend.link.old");
    case Arrival::Own:
      return about(correspondence, correspondence.replica.letter.hasGuest()
                                       ? "friend.link.own"
                                       : "friend.link.ownInvitation");
    case Arrival::Latecomer:
      return about(correspondence, "friend.link.latecomer");
    case Arrival::Misfit:
      return correspondence.lags() ? asSentence(about(correspondence, "friend.event.ahead"))
                                   : about(correspondence, "friend.link.misfit");
    case Arrival::Newer:
      return about(correspondence, "friend.link.newer");
    case Arrival::Stranger:
    case Arrival::Junk:
      break;
  }
  return about(correspondence, "friend.link.stranger");
}

}  // namespace four::friends
