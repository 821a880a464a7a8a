#include "page/play/slot.hpp"

#include <nlohmann/json.hpp>

#include "page/profile/people.hpp"

namespace four::play {

using profile::kGames;

void Slot::open(const profile::StoredGame& stored) {
  seen_ = *stored.fact;
  game_ = stored.game;
}

const profile::Fact* Slot::stored() const {
  return host_.store().profile().trace(kGames, seen_.owner, seen_.id);
}

bool Slot::untouchedByOthers() const {
  return stored() != nullptr && stored()->text == seen_.text;
}

void Slot::keep(const profile::Game& game) {
  if (id().empty() || game != game_) {
    write(game);
  }
}

void Slot::renew() {
  if (untouchedByOthers()) {
    write(game_);
  }
}

void Slot::write(const profile::Game& game) {
  const Json value = writeGame(game);
  // Two tabs that wait for the computer both get its move.
  const bool free = untouchedByOthers() || (stored() != nullptr && stored()->value() == value);
  const bool replacesGameUnderWay =
      game_.isUnfinished() && game.seed != game_.seed && !game.follows(game_);
  profile::Store& store = host_.store();
  std::string id = seen_.id;
  if (!free || replacesGameUnderWay) {
    id = std::to_string(host_.freshId());
  } else if (seen_.owner != game.seats.owner()) {
    store.remove(kGames, id, seen_.owner);
    id = std::to_string(host_.freshId());
  }
  if (game.begun() && game.seats.bothHere()) {
    enrol(store, game.seats.red.person());
    enrol(store, game.seats.gold.person());
  }
  store.put(kGames, id, value, game.seats.owner());
  seen_ = *store.profile().trace(kGames, game.seats.owner(), id);
  game_ = game;
}

void Slot::leave() {
  if (untouchedByOthers() && !game_.isUnfinished()) {
    host_.store().remove(kGames, seen_.id, seen_.owner);
  }
  seen_ = {};
  game_ = {};
}

/// A game begun before storage opened is stored again once it is known who played it.
std::optional<profile::Game> Slot::findHeir() {
  for (const profile::Fact* fact : host_.store().profile().list(kGames)) {
    if (const auto game = fact->id == seen_.id ? profile::readGame(fact->value()) : std::nullopt) {
      open({fact, *game});
      return game;
    }
  }
  return std::nullopt;
}

std::optional<profile::Game> Slot::refresh() {
  const profile::Fact* now = stored();
  if (now == nullptr) {
    return findHeir();
  }
  if (now->deleted || untouchedByOthers()) {
    return std::nullopt;
  }
  // A copy of a match's game would be a way to take moves back.
  if (claimed_ && !game_.round.matchGoesOn) {
    // The copy keeps its place in the order: the other tab's game is the later.
    seen_.id = std::to_string(host_.freshId());
    host_.store().adopt(kGames, seen_);
    return std::nullopt;
  }
  const auto game = profile::readGame(now->value());
  if (game) {
    open({now, *game});
  }
  return game;
}

}  // namespace four::play
