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

screen::Plate plateOf(const Sitting& sitting, Side side, const profile::Tally& score) {
  const Table& table = sitting.table;
  const Round& round = table.match.round;
  const Player& player = table.match.playerOf(side);
  const bool lit = round.isOver() ? round.record().winner() == side : round.writer() == side;
  if (player.key.empty()) {
    return {side, say("friend.plate.free"), titleOf(side), lit};
  }
  const bool own = table.side() == side;
  Message detail = titleOf(side);
  if (table.role() && table.match.hasGuest()) {
    detail = !own && sitting.relay == Relay::Online
                 ? say(sitting.friendIsHere() ? "friend.plate.here" : "friend.plate.away")
                 : say("friend.plate.wins", {{"count", own ? score.wins : score.losses}});
  }
  return {side, own ? say("friend.plate.you") : titleOf(player), detail, lit};
}

std::vector<screen::Action> actionsOf(const Sitting& sitting) {
  const Table& table = sitting.table;
  const bool over = table.match.round.isOver();
  if (!table.role()) {
    if (!table.match.hasGuest()) {
      return {action("join", "friend.action.join", true, true)};
    }
    return {action("copy", "friend.action.copy", !sitting.link.empty()),
            action("review", "friend.action.review", over, over)};
  }
  // With a relay, a move may leave at any moment.
  const bool undoes = sitting.relay == Relay::None && table.can(Deed::Undo);
  if (!table.match.hasGuest()) {
    std::vector actions{
        action("qr", "friend.action.qr"),
        action("invite", "friend.action.invite", true, isLive(sitting) || !table.canMove())};
    if (sitting.relay == Relay::None && table.match.firstSide == Side::Red) {
      actions.insert(actions.begin(), action("undo", "friend.action.undo", undoes));
    }
    return actions;
  }
  if (table.can(Deed::Grant)) {
    return {action("refuse", "friend.action.refuse"),
            action("grant", "friend.action.grant", true, true)};
  }
  const bool urgent = needsLink(sitting);
  screen::Action send = action("send", "friend.action.send", true, urgent);
  if (sitting.relay != Relay::None) {
    send.label = say("friend.action.sendLink");
  }
  if (over) {
    const bool open = table.can(Deed::Rematch);
    return {action("review", "friend.action.review"),
            action("rematch", "friend.action.rematch", open, open && !urgent), send};
  }
  return {undoes ? action("undo", "friend.action.undo")
                 : action("ask", "friend.action.ask", table.can(Deed::Ask)),
          action("resign", "friend.action.resign"), send};
}

}  // namespace

screen::Screen screenOf(const Sitting& sitting, const profile::Tally& score) {
  const Table& table = sitting.table;
  const Round& round = table.match.round;
  const Side first = table.side().value_or(table.match.sideOf(Role::Host));

  screen::Screen screen;
  screen.title = say(table.match.hasGuest() ? "friend.title.game" : "friend.title.invitation");
  screen.headerAction = action("paste", "friend.action.paste");
  screen.plates = {plateOf(sitting, first, score), plateOf(sitting, opponent(first), score)};
  screen.scene.game = round.record();
  screen.scene.headline = headlineOf(sitting);
  screen.scene.acceptsDrop = table.canMove();
  screen.scene.celebrate = table.side() && screen.scene.game.winner() == table.side();
  screen.card = {latestEvent(sitting), adviceFor(sitting)};
  if (table.role() && round.isOver() && sitting.relay == Relay::Online) {
    // The friend's plate shows whether they are there, so the score goes here.
    const Message tally =
        say("friend.score",
            {{"own", score.wins}, {"theirs", score.losses}, {"name", titleOf(sitting.rival())}});
    screen.card.text = joinSentences(tally, screen.card.text);
  }
  if (sitting.lags()) {
    screen.card.actions = {action("catchUp", "friend.action.catchUp")};
  }
  screen.actions = actionsOf(sitting);
  return screen;
}

}  // namespace four::friends
