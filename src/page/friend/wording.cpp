#include "page/friend/wording.hpp"

#include <string>

#include "page/profile/people.hpp"
#include "page/screen/activity.hpp"

namespace four::friends {
namespace {

/// A message that may speak of the other player as `{name}`.
Message about(const Sitting& sitting, MessageKey key) {
  return say(key, {{"name", titleOf(sitting.rival())}});
}

bool wantsRematch(const Table& table, bool own) {
  const auto side = table.side();
  const Round& round = table.match.round;
  return side && round.isOver() && round.wishes(own ? *side : opponent(*side)).again;
}

bool hasMoved(const Match& before, const Match& match) {
  return match.rematches == before.rematches &&
         match.round.position().discCount() > before.round.position().discCount();
}

MessageKey watchersAdvice(const Sitting& sitting) {
  if (!sitting.table.match.hasGuest()) {
    return sitting.table.match.firstSide == Side::Red ? "friend.advice.joinGold"
                                                      : "friend.advice.joinRed";
  }
  return sitting.table.key.empty() ? "friend.advice.watching" : "friend.advice.displaced";
}

MessageKey hostsAdvice(const Sitting& sitting) {
  if (isLive(sitting)) {
    return "friend.advice.inviteLive";
  }
  if (!sitting.table.unsent() && !sitting.table.canMove()) {
    return "friend.advice.invited";
  }
  return sitting.table.canMove() ? "friend.advice.moveAndInvite" : "friend.advice.invite";
}

MessageKey playersAdvice(const Sitting& sitting) {
  const Table& table = sitting.table;
  const Round& round = table.match.round;
  if (sitting.lags()) {
    return "friend.advice.ahead";
  }
  if (sitting.relay == Relay::Connecting) {
    return "friend.advice.connecting";
  }
  if (awaitsChoice(table)) {
    if (round.isOver() || round.asker()) {
      return round.isOver() ? "friend.advice.rematch" : "friend.advice.answer";
    }
    return sitting.relay == Relay::None ? "friend.advice.moveAndSend" : "friend.advice.move";
  }
  const bool finished = round.isOver() && !wantsRematch(table, true);
  if (sitting.relay == Relay::None) {
    return table.unsent() ? "friend.advice.send"
           : finished     ? "friend.advice.review"
                          : "friend.advice.wait";
  }
  if (table.delivered()) {
    const bool acted = round.followsMove() || round.asker() || round.isOver();
    return finished ? "friend.advice.review"
           : acted  ? "friend.advice.delivered"
                    : "friend.advice.ready";
  }
  return table.unsent() || sitting.friendIsHere() ? "friend.advice.sending"
                                                  : "friend.advice.stored";
}

}  // namespace

Message titleOf(const Player& player) {
  const std::string name = profile::tidyName(player.name);
  return name.empty() ? say("friend.unnamed") : verbatim(name);
}

Message headlineOf(const Sitting& sitting) {
  const Match& match = sitting.table.match;
  const Round& round = match.round;
  const auto own = sitting.table.side();
  const auto named = [&](MessageKey key, Side side) {
    return say(key, {{"name", titleOf(match.playerOf(side))}});
  };
  if (const auto winner = round.record().winner()) {
    return winner == own ? say("friend.headline.youWin") : named("friend.headline.wins", *winner);
  }
  if (round.isOver()) {
    return say("friend.headline.draw");
  }
  if (own && round.asker()) {
    return about(sitting,
                 round.asker() == own ? "friend.headline.asked" : "friend.headline.answer");
  }
  if (sitting.table.canMove()) {
    return say("friend.headline.yourMove");
  }
  if (!match.hasGuest()) {
    return say(own ? "friend.headline.empty" : "friend.headline.invited");
  }
  return named("friend.headline.turn", round.writer());
}

Message latestEvent(const Sitting& sitting) {
  const Table& table = sitting.table;
  const Round& round = table.match.round;
  const GameRecord game = round.record();
  const auto own = table.side();
  if (sitting.outdated || sitting.lags()) {
    return about(sitting, sitting.outdated ? "friend.event.outdated" : "friend.event.ahead");
  }
  if (!table.match.hasGuest()) {
    return about(sitting, own ? "friend.event.invite" : "friend.event.invited");
  }
  if (!own) {
    return about(sitting, table.key.empty() ? "friend.event.watching" : "friend.event.displaced");
  }
  if (wantsRematch(table, true) || wantsRematch(table, false)) {
    return about(sitting,
                 wantsRematch(table, true) ? "friend.event.youOffer" : "friend.event.offers");
  }
  if (game.endedBy(Ending::Cause::Resignation)) {
    return about(sitting,
                 game.loser() == own ? "friend.event.youResigned" : "friend.event.resigned");
  }
  if (round.isOver()) {
    return about(sitting, game.winner() ? "friend.event.four" : "friend.event.full");
  }
  if (const auto asker = round.asker()) {
    return about(sitting, asker == own ? "friend.event.youAsk" : "friend.event.asks");
  }
  if (!round.log().empty() && !round.followsMove()) {
    return about(sitting, round.log().ends_with(kRefuse) ? "friend.event.refused"
                                                         : "friend.event.takenBack");
  }
  if (const auto cell = game.lastCell()) {
    return say(
        game.position().sideToMove() == own ? "friend.event.played" : "friend.event.youPlayed",
        {{"name", titleOf(sitting.rival())}, {"column", cell->column + 1}});
  }
  return about(sitting, own == Side::Red ? "friend.event.youStart" : "friend.event.starts");
}

Message adviceFor(const Sitting& sitting) {
  const Table& table = sitting.table;
  if (sitting.outdated || (sitting.relay == Relay::Offline && table.match.hasGuest())) {
    return about(sitting, sitting.outdated ? "friend.advice.outdated"
                          : table.role()   ? "friend.advice.offline"
                                           : "friend.advice.offlineWatching");
  }
  if (!table.role()) {
    return about(sitting, watchersAdvice(sitting));
  }
  return about(sitting, table.match.hasGuest() ? playersAdvice(sitting) : hostsAdvice(sitting));
}

Message titleOf(const Sitting& sitting) {
  const Match& match = sitting.table.match;
  if (!match.hasGuest()) {
    return say("friend.title.invitation");
  }
  return sitting.table.role() ? about(sitting, "friend.title.with")
                              : say("friend.title.watching", {{"host", titleOf(match.host)},
                                                              {"guest", titleOf(match.guest)}});
}

Message summaryOf(const Sitting& sitting) {
  const Table& table = sitting.table;
  if (needsLink(sitting)) {
    return say("friend.list.unsent");
  }
  return wantsRematch(table, true) || wantsRematch(table, false) ? latestEvent(sitting)
                                                                 : headlineOf(sitting);
}

bool awaitsChoice(const Table& table) {
  return table.canMove() || table.can(Deed::Grant) ||
         (wantsRematch(table, false) && table.can(Deed::Rematch));
}

bool isLive(const Sitting& sitting) {
  return sitting.relay == Relay::Online || sitting.relay == Relay::Connecting;
}

bool needsLink(const Sitting& sitting) {
  return sitting.table.unsent() && !awaitsChoice(sitting.table) && !isLive(sitting);
}

Message describeChange(const Match& before, const Sitting& sitting) {
  const Table& table = sitting.table;
  const GameRecord game = table.match.round.record();
  const bool moved = hasMoved(before, table.match);
  Message text = moved ? screen::describeLastMove(game) : asSentence(latestEvent(sitting));
  if (table.role() == Role::Host && table.match.guest != before.guest) {
    text = joinSentences(say("friend.said.joined", {{"name", titleOf(table.match.guest)}}), text);
  }
  if (moved && (table.match.round.asker() || game.endedBy(Ending::Cause::Resignation))) {
    text = joinSentences(text, asSentence(latestEvent(sitting)));
  }
  text = joinSentences(text, asSentence(headlineOf(sitting)));
  const bool stuck = needsLink(sitting) || sitting.outdated || sitting.lags() || !table.role() ||
                     !table.match.hasGuest();
  return stuck ? joinSentences(text, adviceFor(sitting)) : text;
}

Message newsOf(const Match& before, const Sitting& sitting) {
  const Match& match = sitting.table.match;
  if (!before.hasGuest() || match.rematches != before.rematches) {
    return about(sitting, before.hasGuest() ? "friend.said.rematch" : "friend.said.joined");
  }
  if (!hasMoved(before, match)) {
    return asSentence(latestEvent(sitting));
  }
  return about(sitting, match.round.isOver() ? "friend.said.ended" : "friend.said.moved");
}

Message explain(Verdict verdict, const Sitting& sitting) {
  switch (verdict) {
    case Verdict::News:
    case Verdict::Displaced:
      return {};
    case Verdict::Receipt:
      return about(sitting, "friend.link.receipt");
    case Verdict::Repeated:
      return about(sitting, "friend.link.repeated");
    case Verdict::Old:
      return about(sitting, "friend.link.old");
    case Verdict::Own:
      return about(sitting, sitting.table.match.hasGuest() ? "friend.link.own"
                                                           : "friend.link.ownInvitation");
    case Verdict::Latecomer:
      return about(sitting, "friend.link.latecomer");
    case Verdict::Misfit:
      return about(sitting, "friend.link.misfit");
    case Verdict::Newer:
      return about(sitting, "friend.link.newer");
    case Verdict::Stranger:
    case Verdict::Junk:
      break;
  }
  return about(sitting, "friend.link.stranger");
}

}  // namespace four::friends
