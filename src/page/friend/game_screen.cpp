#include "page/friend/game_screen.hpp"

#include <string>
#include <vector>

#include "page/friend/wording.hpp"

namespace four::friends {
namespace {

screen::Action action(std::string_view id, MessageKey label, bool enabled = true,
                      bool primary = false) {
  return {std::string(id), say(label), enabled, primary};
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
  const bool own = replica.side() == side;
  Message detail = titleOf(side);
  if (replica.role() && replica.letter.hasGuest()) {
    if (const int wins = own ? score.wins : score.losses; wins > 0) {
      detail = say("friend.plate.wins", {{"count", wins}});
    }
    // The friend's plate shows whether they are there, so the player's has both counts.
    if (correspondence.connection() == Connection::Online && !own) {
      detail = say(correspondence.friendIsHere() ? "friend.plate.here" : "friend.plate.away");
    } else if (correspondence.connection() == Connection::Online && score.games() > 0) {
      detail = say("friend.plate.score", {{"own", score.wins}, {"theirs", score.losses}});
    }
  }
  return {side, own ? say("friend.plate.you") : titleOf(player), detail, lit};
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
  // With a relay, a move may leave at any moment.
  const bool undoes = correspondence.connection() == Connection::None && replica.can(Command::Undo);
  if (!replica.letter.hasGuest()) {
    std::vector actions{action("qr", "friend.action.qr"),
                        action("invite", "friend.action.invite", true,
                               isLive(correspondence) || !replica.canMove())};
    if (correspondence.connection() == Connection::None && replica.letter.firstSide == Side::Red) {
      actions.insert(actions.begin(), action("undo", "friend.action.undo", undoes));
    }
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
    const bool open = replica.can(Command::Rematch);
    return {action("review", "friend.action.review"),
            action("rematch", "friend.action.rematch", open, open && !urgent), send};
  }
  return {undoes ? action("undo", "friend.action.undo")
                 : action("ask", "friend.action.ask", replica.can(Command::Ask)),
          action("resign", "friend.action.resign"), send};
}

}  // namespace

screen::Screen screenOf(const Correspondence& correspondence, const profile::Tally& score) {
  const Replica& replica = correspondence.replica;
  const Scoresheet& sheet = replica.letter.sheet;
  const Side first = replica.side().value_or(replica.letter.sideOf(Role::Host));

  screen::Screen screen;
  screen.title = say(replica.letter.hasGuest() ? "friend.title.game" : "friend.title.invitation");
  screen.headerAction = action("paste", "friend.action.paste");
  screen.plates = {plateOf(correspondence, first, score),
                   plateOf(correspondence, opponent(first), score)};
  screen.scene.game = sheet.record();
  screen.scene.headline = headlineOf(correspondence);
  screen.scene.acceptsDrop = replica.canMove();
  screen.scene.celebrate = replica.side() && screen.scene.game.winner() == replica.side();
  screen.card = {latestEvent(correspondence), adviceFor(correspondence)};
  if (replica.role() && sheet.isOver()) {
    const Message tally = say(
        "friend.score",
        {{"own", score.wins}, {"theirs", score.losses}, {"name", titleOf(correspondence.rival())}});
    screen.card.text = joinSentences(tally, screen.card.text);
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
