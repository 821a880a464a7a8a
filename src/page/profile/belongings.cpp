#include "page/profile/belongings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "page/profile/bin.hpp"
#include "page/profile/game.hpp"
#include "page/profile/people.hpp"
#include "page/profile/progress.hpp"
#include "page/profile/result_totals.hpp"
#include "page/profile/settings.hpp"

namespace four::profile {
namespace {

constexpr std::array<std::pair<std::string_view, MessageKey>, 6> kBelongings{{
    {kResults, "owns.results"},
    {kGames, "owns.games"},
    {kCorrespondences, "owns.matches"},
    {kLessons, "owns.lessons"},
    {kPuzzles, "owns.puzzles"},
    {kStudies, "owns.studies"},
}};

/// Whether it is a game with someone else here, who is staying.
bool isShared(const Profile& profile, const Fact& fact, Id leaving) {
  const auto game = readGame(fact.value());
  if (!game || !game->seats.bothHere() || !game->isUnfinished() || !game->seats.include(leaving)) {
    return false;
  }
  const Id red = game->seats.red.person();
  return !isRemoved(profile, red == leaving ? game->seats.gold.person() : red);
}

bool hasPlayedOthersHere(const Profile& profile, Id person) {
  const auto withAnother = [&](const Rivalry& each) { return each.rival.isHere(); };
  const auto shared = [&](const Fact* fact) { return isShared(profile, *fact, person); };
  return std::ranges::any_of(profile.total<Rivalries>(person).all(), withAnother) ||
         std::ranges::any_of(profile.list(kGames), shared) ||
         !profile.list(kScores, person).empty();
}

}  // namespace

std::vector<Message> belongingsOf(const Profile& profile, Id person, bool theirsAlone) {
  const auto counts = [&](const StoredGame& stored) {
    return !theirsAlone || !isShared(profile, *stored.fact, person);
  };
  std::vector<Message> said;
  for (const auto& [kind, phrase] : kBelongings) {
    const auto count = kind == kGames
                           ? std::ranges::count_if(unfinishedGamesOf(profile, person), counts)
                           : std::ssize(profile.inOrder(kind, person));
    if (count > 0) {
      said.push_back(say(phrase, {{"count", count}}));
    }
  }
  return said;
}

bool isBlank(const Profile& profile, Id person) {
  const auto holdsWork = [&](const auto& shelf) {
    const std::string& kind = shelf.first;
    return isPersonal(kind) && kind != kSettings && kind != kPeople && kind != kGames &&
           profile.has(kind, person);
  };
  const auto begun = [](const StoredGame& stored) { return stored.game.begun(); };
  return personName(profile, person).empty() &&
         std::ranges::none_of(profile.shelves(), holdsWork) &&
         std::ranges::none_of(gamesOf(profile, person), begun);
}

void removePerson(Store& store, Id person) {
  const Profile& profile = store.profile();
  if (!isPerson(profile, person)) {
    return;
  }
  const bool blank = isBlank(profile, person);
  const bool remembered =
      hasPlayedOthersHere(profile, person) || (!blank && personName(profile, person).empty());
  Deletion deletion(store, person);
  for (const auto& [kind, shelf] : profile.shelves()) {
    for (const Fact* fact : profile.list(kind, person)) {
      const bool stays = !isPersonal(kind) || kind == kAliases || kind == kDiscards ||
                         (kind == kPeople && remembered) ||
                         (kind == kGames && isShared(profile, *fact, person));
      if (!stays) {
        deletion.remove(kind, fact->id);
      }
    }
  }
  deletion.mark(kPeople, kRemovedId);
  if (blank) {
    deletion.commitForGood();
  } else {
    deletion.commit(Binned::Person, personName(profile, person));
  }
  // Whoever now plays has not been chosen, and must not give way to the removed one's return.
  choose(store, "player", std::to_string(store.player()));
}

void resetRecords(Store& store) {
  Deletion deletion(store, store.player());
  for (const Fact* fact : store.profile().list(kResults, store.player())) {
    if (const auto result = readResult(*fact); result && result->rival.level()) {
      deletion.remove(kResults, fact->id);
    }
  }
  deletion.commit(Binned::Records, "");
}

void discardGame(Store& store, std::string_view slot) {
  for (const auto& [fact, game] : unfinishedGamesOf(store.profile(), store.player())) {
    if (fact->id == slot && game.canBeDeleted()) {
      Deletion deletion(store, store.player());
      deletion.remove(kGames, slot);
      deletion.mark(kDiscards, discardId(game));
      deletion.commit(Binned::Game, "");
      return;
    }
  }
}

}  // namespace four::profile
