#include "page/friend/game_activity.hpp"

#include <utility>

#include "core/notation/link.hpp"
#include "page/friend/game_screen.hpp"
#include "page/friend/identity.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/wording.hpp"
#include "page/profile/people.hpp"
#include "page/profile/result_totals.hpp"

namespace four::friends {
namespace {

constexpr int kReplayPauseMs = 400;

}  // namespace

screen::Screen GameActivity::screen() const {
  const Replica& replica = correspondence_.replica;
  const profile::Profile& profile = host_.store().profile();
  if (const int edition = profile.edition(profile::kResults);
      replica.role() && replica.letter.hasGuest() &&
      std::exchange(scoreEdition_, edition) != edition) {
    score_ = tallyOf(profile, correspondence_.owner.value_or(0),
                     profile::Seat::away(correspondence_.rivalId()), replica.letter.board());
  }
  screen::Screen screen = screenOf(correspondence_.asShown(), score_);
  screen::Scene& scene = screen.scene;
  // A link can open the game of someone here who is not the present player.
  if (const auto owner = correspondence_.owner;
      owner && owner != host_.store().player() && replica.role()) {
    screen.plates.front().name = titleOfPerson(profile, *owner);
  }
  if (correspondence_.removed) {
    scene.acceptsDrop = false;
    screen.card = {say("friend.event.removed"), {}};
    screen.actions.clear();
  } else if (replay_ && scene.game.moveCount() > scene.game.start()) {
    screen.banner.reset();
    scene.game = scene.game.prefix(scene.game.moveCount() - 1);
    scene.acceptsDrop = false;
    screen.tickAfterMs = kReplayPauseMs;
  }
  return screen;
}

void GameActivity::drop(int column) {
  const Letter before = correspondence_.replica.letter;
  replay_ = false;
  correspondence_.replica.move(column);
  commit(before);
}

void GameActivity::act(std::string_view id) {
  replay_ = false;
  if (id == "send" || id == "invite" || id == "qr") {
    send(id);
  } else if (id == "catchUp") {
    catchUp();
  } else if (id == "review") {
    review();
  } else if (id == "elsewhere") {
    moveSeat();
  } else if (id == "mine") {
    host_.signal(ExplainMoving{});
  } else if (id == "share") {
    host_.openDialog(screen::Dialog::Result);
  } else if (id == "copy") {
    host_.signal(CopyLink{});
  } else if (id == "resign") {
    host_.signal(ConfirmResignation{});
  } else if (id == "join" || id == "paste") {
    host_.openDialog(id == "join" ? screen::Dialog::FriendJoin : screen::Dialog::FriendPaste);
  }
  for (const auto& [name, command] : kCommands) {
    if (id == name) {
      perform(command);
    }
  }
}

bool GameActivity::serve(border::Call& call) {
  return call.serve(ScreenCalls{}, [this](const auto& each) { on(each); });
}

void GameActivity::perform(Command command) {
  // The game may have moved on while a dialog was open.
  if (correspondence_.replica.can(command)) {
    const Letter before = correspondence_.replica.letter;
    correspondence_.replica.perform(command);
    commit(before);
  }
}

void GameActivity::catchUp() {
  Replica& replica = correspondence_.replica;
  const Letter before = replica.letter;
  if (const auto theirs = std::exchange(correspondence_.refused, {})) {
    replica.catchUp(*theirs);
    commit(before);
  }
}

void GameActivity::commit(const Letter& before) {
  correspondences_.save(correspondence_);
  host_.announce(describeChange(before, correspondence_.asShown()));
}

void GameActivity::on(const Join& call) {
  const Letter before = correspondence_.replica.letter;
  const std::string key = ownKey(host_.store());
  if (before.hasGuest() || !isToken(key)) {
    host_.notify(say("friend.join.late"));
    return;
  }
  profile::Store& store = host_.store();
  correspondence_.replica.sit({key, useNickname(store, call.name), host_.now()});
  correspondence_.owner = store.player();
  commit(before);
}

void GameActivity::send(std::string_view how) {
  correspondence_.replica.confirmSeat();
  correspondences_.save(correspondence_);
  host_.signal(SendLink{correspondence_.secret, pairFor(host_.store(), correspondence_),
                        correspondence_.replica.key, writeLetter(correspondence_.replica.letter),
                        how == "qr"});
}

void GameActivity::moveSeat() {
  Replica& replica = correspondence_.replica;
  replica.confirmSeat();
  correspondences_.save(correspondence_);
  host_.signal(MoveSeat{correspondence_.secret, pairFor(host_.store(), correspondence_),
                        replica.key, writeLetter(replica.letter), !replica.unsent()});
}

void GameActivity::review() {
  const Replica& replica = correspondence_.replica;
  host_.follow(replica.role() ? linkToReview(correspondence_.game(replica.lingers()))
                              : notation::linkTo(replica.letter.sheet.record()));
}

}  // namespace four::friends
