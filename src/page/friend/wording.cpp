#include "page/friend/wording.hpp"

#include <string>

#include "page/friend/terms_wording.hpp"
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
  return letter.rematches == before.rematches && !letter.sheet.log().ends_with(kSwap) &&
         letter.sheet.position().discCount() > before.sheet.position().discCount();
}

/// Whether a match waits for this player to go on, and to make the next game's first move.
bool startsNext(const Replica& replica) {
  if (!replica.letter.isBetweenGames() || !replica.can(Command::Next)) {
    return false;
  }
  Letter next = replica.letter;
  next.rematch(next.sheet);
  return next.starter() == replica.role();
}

/// For someone who could take the free seat.
Message describeInvitation(const Letter& letter) {
  const Side side = letter.sideOf(Role::Guest);
  const Message terms = describeTerms(letter.terms());
  if (letter.terms().opening == OpeningRule::Empty) {
    return joinSentences(
        terms, side == Side::Gold ? say("friend.advice.joinGold") : say("friend.advice.joinRed"));
  }
  return joinSentences(
      terms, letter.terms().opening == OpeningRule::Even ? say("even.about") : say("swap.about"));
}

/// For a player whom the game waits for.
MessageKey choosersAdvice(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  const Scoresheet& sheet = replica.letter.sheet;
  const bool byLink = correspondence.connection() == Connection::None;
  if (replica.letter.isBetweenGames()) {
    return byLink && replica.unsent() ? "friend.advice.nextAndSend" : "friend.advice.next";
  }
  if (sheet.isOver() || sheet.asker()) {
    return sheet.isOver() ? "friend.advice.rematch" : "friend.advice.answer";
  }
  if (sheet.terms().opening == OpeningRule::Swap && sheet.turns() <= 1) {
    return sheet.turns() == 0 ? "swap.before" : "swap.ask.text";
  }
  return byLink ? "friend.advice.moveAndSend" : "friend.advice.move";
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
  if (correspondence.friendWentOn) {
    return "friend.advice.nextBegun";
  }
  if (correspondence.connection() == Connection::Connecting) {
    return "friend.advice.connecting";
  }
  if (awaitsChoice(replica)) {
    return choosersAdvice(correspondence);
  }
  if (replica.can(Command::Next) && !needsLink(correspondence)) {
    return "friend.advice.next";
  }
  const bool finished =
      sheet.isOver() && !wantsRematch(replica, true) && !replica.letter.isBetweenGames();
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

/// The last turn of a game that goes on, or how it starts.
Message latestTurn(const Correspondence& correspondence, Side own) {
  const Scoresheet& sheet = correspondence.replica.letter.sheet;
  const GameRecord game = sheet.record();
  if (sheet.log().ends_with(kSwap)) {
    return about(correspondence,
                 own == Side::Red ? "friend.event.youSwapped" : "friend.event.swapped");
  }
  if (!sheet.log().empty() && !sheet.followsMove()) {
    return about(correspondence, sheet.log().ends_with(kRefuse) ? "friend.event.refused"
                                                                : "friend.event.takenBack");
  }
  if (sheet.followsMove()) {
    return say(
        game.position().sideToMove() == own ? "friend.event.played" : "friend.event.youPlayed",
        {{"name", titleOf(correspondence.rival())}, {"column", game.lastMove() + 1}});
  }
  if (game.start() > 0) {
    return say("even.title");
  }
  return about(correspondence, own == Side::Red ? "friend.event.youStart" : "friend.event.starts");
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
  if (sheet.isOver()) {
    return describeResult(letter, correspondence.replica.role());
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
  return say("friend.headline.turn", {{"name", titleOf(letter.playerOf(sheet.writer()))}});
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
  return latestTurn(correspondence, *own);
}

Message adviceFor(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  if (correspondence.outdated ||
      (correspondence.connection() == Connection::Offline && replica.letter.hasGuest())) {
    return about(correspondence, correspondence.outdated ? "friend.advice.outdated"
                                 : replica.role()        ? "friend.advice.offline"
                                                         : "friend.advice.offlineWatching");
  }
  if (!replica.letter.hasGuest()) {
    return replica.role() ? joinSentences(describeTerms(replica.letter.terms()),
                                          about(correspondence, hostsAdvice(correspondence)))
                          : describeInvitation(replica.letter);
  }
  if (!replica.role()) {
    return about(correspondence,
                 replica.key.empty() ? "friend.advice.watching" : "friend.advice.displaced");
  }
  // Catching up takes the friend's word for the score too, so the player is shown it.
  if (const auto& refused = correspondence.refused; refused && correspondence.lags()) {
    return joinSentences(about(correspondence, "friend.advice.ahead"),
                         describeScore(*refused, replica.role()));
  }
  return about(correspondence, playersAdvice(correspondence));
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
  return replica.canMove() || replica.can(Command::Grant) || startsNext(replica) ||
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
  if (game.isOver()) {
    text = joinSentences(text, describeScore(replica.letter, replica.role()));
  }
  const bool stuck = replica.can(Command::Swap) || correspondence.friendWentOn ||
                     needsLink(correspondence) || correspondence.outdated ||
                     correspondence.lags() || !replica.role() || !replica.letter.hasGuest();
  return stuck ? joinSentences(text, adviceFor(correspondence)) : text;
}

Message newsOf(const Letter& before, const Correspondence& correspondence) {
  const Letter& letter = correspondence.replica.letter;
  if (letter.rematches != before.rematches && letter.earlier.games() > 0) {
    return about(correspondence, "friend.said.next");
  }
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
