#include "page/friend/game_screen.hpp"

#include <string>
#include <vector>

#include "core/notation/link.hpp"
#include "page/friend/terms_wording.hpp"
#include "page/friend/wording.hpp"

namespace four::friends {
namespace {

screen::Action action(std::string_view id, MessageKey label, bool enabled = true,
                      bool primary = false) {
  return {std::string(id), say(label), enabled, primary};
}

/// The score of the match, or else the player's over all their games with this friend.
Message detailOf(const Correspondence& correspondence, Side side, const profile::Tally& score) {
  const Replica& replica = correspondence.replica;
  const Letter& letter = replica.letter;
  const bool own = replica.side() == side;
  // The friend's plate shows whether they are there, so the player's has both counts.
  const bool online = replica.role() && correspondence.connection() == Connection::Online;
  if (online && !own) {
    return say(correspondence.friendIsHere() ? "friend.plate.here" : "friend.plate.away");
  }
  if (const auto& length = letter.terms().length) {
    const auto points = letter.score(side == letter.sideOf(Role::Host) ? Role::Host : Role::Guest);
    return online ? say("friend.plate.score", {{"own", pointsOf(*length, points)},
                                               {"theirs", pointsOf(*length, points.reversed())}})
                  : describePoints(*length, points);
  }
  if (online && score.games() > 0) {
    return say("friend.plate.score", {{"own", score.wins}, {"theirs", score.losses}});
  }
  const int wins = own ? score.wins : score.losses;
  return replica.role() && wins > 0 ? say("friend.plate.wins", {{"count", wins}}) : titleOf(side);
}

screen::Plate plateOf(const Correspondence& correspondence, Side side,
                      const profile::Tally& score) {
  const Replica& replica = correspondence.replica;
  const Scoresheet& sheet = replica.letter.sheet;
  const Player& player = replica.letter.playerOf(side);
  const bool lit = sheet.isOver() ? sheet.record().winner() == side : sheet.writer() == side;
  if (player.key.empty()) {
    return {side, say("friend.plate.free"), titleOf(side), lit};
  }
  return {side, replica.side() == side ? say("friend.plate.you") : titleOf(player),
          replica.letter.hasGuest() ? detailOf(correspondence, side, score) : titleOf(side), lit};
}

screen::Banner bannerOf(const Correspondence& correspondence, const profile::Tally& score) {
  const Replica& replica = correspondence.replica;
  const Letter& letter = replica.letter;
  const GameRecord game = letter.sheet.record();
  auto winner = game.winner();
  if (const auto outcome = letter.matchOutcome(Role::Host)) {
    const Side side = letter.sideOf(outcome == Outcome::Win ? Role::Host : Role::Guest);
    winner = outcome == Outcome::Draw ? std::nullopt : std::optional(side);
  }
  screen::Banner banner{.title = headlineOf(correspondence),
                        .news = describeScore(letter, replica.role()),
                        .won = winner && winner == replica.side(),
                        .disc = winner,
                        .caption = describeResult(letter, std::nullopt),
                        .link = notation::linkTo(game) + "&replay"};
  if (replica.role() && !letter.terms().length) {
    banner.news = say(
        "friend.score",
        {{"own", score.wins}, {"theirs", score.losses}, {"name", titleOf(correspondence.rival())}});
  }
  return banner;
}

/// What a player can do about the last move.
std::vector<screen::Action> secondThoughts(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  if (replica.can(Command::Swap)) {
    return {action("take-red", "swap.action.take")};
  }
  if (!replica.letter.terms().allowsTakeBacks()) {
    return {};
  }
  // With a relay, a move may leave at any moment.
  const bool byLink = correspondence.connection() == Connection::None;
  if (byLink && replica.can(Command::Undo)) {
    return {action("undo", "friend.action.undo")};
  }
  if (replica.letter.hasGuest()) {
    return {action("ask", "friend.action.ask", replica.can(Command::Ask))};
  }
  if (byLink && replica.letter.starter() == Role::Host) {
    return {action("undo", "friend.action.undo", false)};
  }
  return {};
}

std::vector<screen::Action> actionsOf(const Correspondence& correspondence) {
  const Replica& replica = correspondence.replica;
  const bool over = replica.letter.sheet.isOver();
  if (!replica.role()) {
    if (!replica.letter.hasGuest()) {
      return {action("join", "friend.action.join", true, true)};
    }
    return {action("copy", "friend.action.copy", !correspondence.link.empty()),
            action("review", "friend.action.review", over, over)};
  }
  std::vector actions = secondThoughts(correspondence);
  if (!replica.letter.hasGuest()) {
    actions.push_back(action("qr", "friend.action.qr"));
    actions.push_back(action("invite", "friend.action.invite", true,
                             isLive(correspondence) || !replica.canMove()));
    return actions;
  }
  if (replica.can(Command::Grant)) {
    return {action("refuse", "friend.action.refuse"),
            action("grant", "friend.action.grant", true, true)};
  }
  const bool urgent = needsLink(correspondence);
  screen::Action send = action("send", "friend.action.send", true, urgent);
  if (correspondence.connection() != Connection::None) {
    send.label = say("friend.action.sendLink");
  }
  if (over) {
    const bool between = replica.letter.isBetweenGames();
    const bool open = replica.can(between ? Command::Next : Command::Rematch);
    return {action("review", "friend.action.review"),
            between ? action("nextGame", "match.action.next", open, open && !urgent)
                    : action("rematch", "friend.action.rematch", open, open && !urgent),
            send};
  }
  actions.push_back(action("resign", "friend.action.resign"));
  actions.push_back(send);
  return actions;
}

}  // namespace

screen::Screen screenOf(const Correspondence& correspondence, const profile::Tally& score) {
  const Replica& replica = correspondence.replica;
  const Scoresheet& sheet = replica.letter.sheet;
  const Side first = replica.side().value_or(replica.letter.sideOf(Role::Host));

  screen::Screen screen;
  screen.title = say(replica.letter.hasGuest() ? "friend.title.game" : "friend.title.invitation");
  if (const auto& length = replica.letter.terms().length; length && replica.letter.hasGuest()) {
    screen.title = titleOfGame(*length, replica.letter.earlier.games() + 1);
  }
  screen.headerAction = action("paste", "friend.action.paste");
  screen.plates = {plateOf(correspondence, first, score),
                   plateOf(correspondence, opponent(first), score)};
  screen.scene.game = sheet.record();
  screen.scene.headline = headlineOf(correspondence);
  screen.scene.acceptsDrop = replica.canMove();
  screen.scene.celebrate = replica.side() && screen.scene.game.winner() == replica.side();
  screen.card = {latestEvent(correspondence), adviceFor(correspondence)};
  if (sheet.isOver()) {
    screen.banner = bannerOf(correspondence, score);
  }
  if (correspondence.lags()) {
    screen.card.actions = {action("catchUp", "friend.action.catchUp")};
  } else if (replica.letter.hasGuest()) {
    screen.card.actions = {replica.role() ? action("elsewhere", "friend.action.elsewhere")
                                          : action("mine", "friend.action.mine")};
  }
  screen.actions = actionsOf(correspondence);
  return screen;
}

}  // namespace four::friends
