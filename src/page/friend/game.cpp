#include "page/friend/game.hpp"

#include <utility>

#include "core/notation/link.hpp"
#include "page/friend/game_screen.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/wording.hpp"
#include "page/profile/people.hpp"

namespace four::friends {
namespace {

constexpr int kReplayPauseMs = 400;

}  // namespace

screen::Screen Game::screen() const {
  const Table& table = sitting_.table;
  const profile::Profile& profile = host_.store().profile();
  if (const int edition = profile.edition(profile::kResults);
      table.role() && table.match.hasGuest() && std::exchange(scoreEdition_, edition) != edition) {
    score_ = tallyOf(profile, sitting_.seats(), table.match.board());
  }
  screen::Screen screen = screenOf(sitting_, score_);
  screen::Scene& scene = screen.scene;
  if (sitting_.removed) {
    scene.acceptsDrop = false;
    screen.card = {say("friend.event.removed"), {}};
    screen.actions.clear();
  } else if (replay_ && scene.game.moveCount() > 0) {
    scene.game = scene.game.prefix(scene.game.moveCount() - 1);
    scene.acceptsDrop = false;
    screen.tickAfterMs = kReplayPauseMs;
  }
  return screen;
}

void Game::drop(int column) {
  const Match before = sitting_.table.match;
  replay_ = false;
  sitting_.table.move(column);
  commit(before);
}

void Game::act(std::string_view id) {
  replay_ = false;
  if (id == "send" || id == "invite" || id == "qr") {
    send(id);
  } else if (id == "catchUp") {
    catchUp();
  } else if (id == "review") {
    review();
  } else if (id == "copy") {
    host_.signal(CopyLink{});
  } else if (id == "resign") {
    host_.signal(ConfirmResignation{});
  } else if (id == "join" || id == "paste") {
    host_.openDialog(id == "join" ? screen::Dialog::FriendJoin : screen::Dialog::FriendPaste);
  }
  for (const auto& [name, deed] : kDeeds) {
    if (id == name) {
      perform(deed);
    }
  }
}

bool Game::serve(border::Call& call) {
  return call.serve(ScreenCalls{}, [this](const auto& each) { on(each); });
}

void Game::perform(Deed deed) {
  // The game may have moved on while a dialog was open.
  if (sitting_.table.can(deed)) {
    const Match before = sitting_.table.match;
    sitting_.table.perform(deed);
    commit(before);
  }
}

void Game::catchUp() {
  Table& table = sitting_.table;
  const Match before = table.match;
  if (const auto theirs = std::exchange(sitting_.refused, {})) {
    table.merge({table.key, *theirs, theirs});
    commit(before);
  }
}

void Game::commit(const Match& before) {
  sittings_.save(sitting_);
  host_.announce(describeChange(before, sitting_));
}

void Game::on(const Join& call) {
  const Match before = sitting_.table.match;
  const std::string key = sittings_.ownKey();
  if (before.hasGuest() || !isToken(key)) {
    host_.notify(say("friend.join.late"));
    return;
  }
  profile::Store& store = host_.store();
  namePerson(store, store.player(), call.name);
  sitting_.table.sit({key, profile::tidyName(call.name)});
  sitting_.owner = store.player();
  commit(before);
}

void Game::send(std::string_view how) {
  host_.signal(SendLink{sitting_.secret, sittings_.pairFor(sitting_), sitting_.table.key, writeLetter(sitting_.table.match), how == "qr"});
}

void Game::review() {
  const Table& table = sitting_.table;
  host_.follow(table.role() ? linkToReview(sitting_.game())
                            : notation::linkTo(table.match.round.record()));
}

}  // namespace four::friends
