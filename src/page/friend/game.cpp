#include "page/friend/game.hpp"

#include <nlohmann/json.hpp>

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
  } else if (id == "copy" || id == "resign") {
    host_.signal(std::string("friend.").append(id), Json::object());
  } else if (id == "join" || id == "paste") {
    host_.openDialog(std::string("friend-").append(id));
  }
  for (const auto& [name, deed] : kDeeds) {
    if (id == name) {
      perform(deed);
    }
  }
}

std::optional<Json> Game::call(std::string_view name, const Json& arguments) {
  if (name == "friend.resign") {
    perform(Deed::Resign);
  } else if (name == "friend.join") {
    join(json::readString(json::field(arguments, "name")).value_or(""));
  } else {
    return std::nullopt;
  }
  return Json();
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

void Game::join(std::string_view name) {
  const Match before = sitting_.table.match;
  const std::string key = sittings_.ownKey();
  if (before.hasGuest() || !isToken(key)) {
    host_.notify(say("friend.join.late"));
    return;
  }
  profile::Store& store = host_.store();
  namePerson(store, store.player(), name);
  sitting_.table.sit({key, profile::tidyName(name)});
  sitting_.owner = store.player();
  commit(before);
}

void Game::send(std::string_view how) {
  // Once the link has left, the script hands the letter back, just as the relay does.
  Json details;
  details["from"] = sitting_.table.key;
  details["secret"] = sitting_.secret;
  details["pair"] = sittings_.pairFor(sitting_);
  details["text"] = writeLetter(sitting_.table.match);
  details["qr"] = how == "qr";
  host_.signal("friend.send", details);
}

void Game::review() {
  const Table& table = sitting_.table;
  host_.follow(table.role() ? linkToReview(sitting_.game())
                            : notation::linkTo(table.match.round.record()));
}

}  // namespace four::friends
