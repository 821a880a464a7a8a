#include "page/profile/import.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include "core/rules/random.hpp"
#include "page/profile/belongings.hpp"
#include "page/profile/game.hpp"
#include "page/profile/news.hpp"
#include "page/profile/people.hpp"
#include "page/profile/save_format.hpp"
#include "page/profile/settings.hpp"

namespace four::profile {
namespace {

Failure refusal(const SaveError& error) {
  switch (error.cause) {
    case SaveError::Cause::NotJson:
      return {say("import.notJson")};
    case SaveError::Cause::NotOurs:
      return {say("import.notOurs")};
    case SaveError::Cause::Newer:
      return {say("import.newer")};
    case SaveError::Cause::Damaged:
      break;
  }
  return {say("import.damaged", {{"part", error.part}})};
}

/// Everyone who owns a fact, or has a seat in an unfinished game.
std::set<Id> ownersIn(const Profile& file) {
  std::set<Id> owners;
  for (const auto& [kind, shelf] : file.shelves()) {
    for (const auto& [key, fact] : shelf) {
      if (isPersonal(kind) && !fact.deleted) {
        owners.insert(fact.owner);
      }
      const auto game = kind == kGames ? readGame(fact.value()) : std::nullopt;
      if (game && game->seats.bothHere()) {
        owners.insert({game->seats.red.person(), game->seats.gold.person()});
      }
    }
  }
  return owners;
}

/// Ids for the people whom an older file calls 0 and 1. The same facts always give the same.
Heirs idsFromContent(const Profile& file) {
  std::uint64_t hash = 0;
  for (const auto& [kind, shelf] : file.shelves()) {
    for (const auto& [key, fact] : shelf) {
      hash = mix(hash, static_cast<std::uint64_t>(fact.time));
      for (const char byte : fact.id) {
        hash = mix(hash, static_cast<unsigned char>(byte));
      }
    }
  }
  const Id first = 2 + static_cast<Id>(hash % (kMaxId - 2));
  return {{kFirstPerson, first}, {kSecondPerson, first + 1}};
}

}  // namespace

std::optional<Failure> checkImportSize(double bytes) {
  if (bytes > kMaxImportMegabytes * 1e6) {
    return Failure{say("import.tooBig", {{"limit", kMaxImportMegabytes}})};
  }
  if (bytes == 0) {
    return Failure{say("import.empty")};
  }
  return std::nullopt;
}

Result<Import> Import::read(std::string_view text, const Store& store) {
  if (const auto tooBig = checkImportSize(static_cast<double>(text.size()))) {
    return *tooBig;
  }
  auto save = decodeSave(text);
  if (!save || save->cutShort) {
    return refusal(save ? SaveError{SaveError::Cause::NotJson} : save.error());
  }
  const std::set<Id> owners = ownersIn(save->facts);
  if (owners.size() > kMaxImportPeople) {
    return Failure{say("import.tooMany", {{"limit", static_cast<int>(kMaxImportPeople)}})};
  }
  for (const Id owner : owners) {
    if (save->facts.trace(kPeople, owner, kNameId) == nullptr) {
      save->facts.merge(kPeople, {.id = std::string(kNameId), .owner = owner, .text = "{}"});
    }
  }
  Import import;
  import.unreadable_ = save->unreadable;
  const Heirs ids = idsFromContent(save->facts);
  const Id exportedBy = save->exportedBy.value_or(presentPlayer(save->facts));
  import.exportedBy_ = ids.contains(exportedBy) ? ids.at(exportedBy) : exportedBy;
  // So that they are listed, and numbered, as they were.
  import.file_.merge(kFounders, {.id = std::to_string(ids.at(kFirstPerson)), .text = "{}"});
  save->facts.drain([&](const std::string& kind, Fact fact) {
    if (kind != kFounders) {
      import.file_.merge(kind, handOver(kind, std::move(fact), ids));
    }
  });

  const Profile& here = store.profile();
  import.arrivals_ = arrivalsIn(import.file_, here);
  if (!import.arrivals_.empty() &&
      std::ranges::all_of(people(here), [&](Id person) { return isBlank(here, person); })) {
    const bool made =
        !isBlank(import.file_, import.exportedBy_) && isPerson(import.file_, import.exportedBy_);
    import.newcomer_ = made ? import.exportedBy_ : import.arrivals_.front().person;
  }
  return import;
}

std::optional<Id> Import::destinationOf(const Arrival& arrival) const {
  if (const auto said = said_.find(arrival.person); said != said_.end()) {
    return said->second;
  }
  return isUndecided(arrival) ? std::nullopt : arrival.twin;
}

bool Import::isUndecided(const Arrival& arrival) const {
  return arrival.match == Arrival::Match::Doubtful && !said_.contains(arrival.person);
}

void Import::send(Id person, std::optional<Id> destination) {
  const auto sent = std::ranges::find(arrivals_, person, &Arrival::person);
  if (sent == arrivals_.end() || sent->match == Arrival::Match::Certain ||
      (destination && std::ranges::count(sent->candidates, *destination) == 0)) {
    return;
  }
  for (const Arrival& other : arrivals_) {
    if (destination && destinationOf(other) == destination) {
      said_[other.person] = std::nullopt;
    }
  }
  said_[person] = destination;
}

Heirs Import::heirs(const Store& store) const {
  const Profile& here = store.profile();
  Heirs heirs;
  for (const Arrival& arrival : arrivals_) {
    // Someone who was removed here comes back under the id that the others' games know.
    const auto known = findById(file_, arrival.person, here);
    const Id own = known && isRemoved(here, *known) ? *known : arrival.person;
    heirs[arrival.person] = destinationOf(arrival).value_or(own);
  }
  for (const Fact* fact : file_.list(kPeople)) {
    if (fact->id == kRemovedId) {
      heirs[fact->owner] = findById(file_, fact->owner, here).value_or(fact->owner);
    }
  }
  // A file of nothing but settings is nobody's in particular.
  if (arrivals_.empty()) {
    heirs.emplace(exportedBy_, store.player());
  }
  return heirs;
}

bool Import::bringsSettings(const Store& store, const Heirs& heirs) const {
  const auto heir = heirs.find(exportedBy_);
  return newcomer_ || (heir != heirs.end() && heir->second == store.player());
}

Profile Import::welcomes(const Store& store, const Heirs& heirs) const {
  const Profile& here = store.profile();
  const Order now = store.nextOrder();
  Profile facts;
  Order order = now;
  for (const Id person : people(file_)) {
    if (std::ranges::count(arrivals_, person, &Arrival::person) == 0) {
      continue;
    }
    const Id heir = heirs.at(person);
    const bool returns = isRemoved(here, heir);
    if (returns) {
      facts.merge(kPeople, {std::string(kRemovedId), heir, now, now, store.now(), true});
    }
    const Fact* known = here.find(kPeople, heir, kNameId);
    // Someone who is added beside others needs a name more than they did at home.
    const Fact* nickname = file_.find(kNicknames, person, kNameId);
    const bool borrows = nickname != nullptr && known == nullptr && person != newcomer_ &&
                         personName(file_, person).empty();
    const Fact* name = borrows ? nickname : file_.find(kPeople, person, kNameId);
    const bool gainsName = personName(here, heir).empty() && !personName(file_, person).empty();
    if (known == nullptr || returns || gainsName) {
      facts.merge(kPeople, {std::string(kNameId), heir, known == nullptr ? ++order : known->order,
                            now, store.now(), false, name == nullptr ? "{}" : name->text});
    }
    if (heir != person) {
      facts.merge(kAliases, {std::to_string(person), heir, now, 0, store.now(), false, "{}"});
    }
  }
  for (const Fact* fact : file_.list(kPeople)) {
    if (isRemoved(file_, fact->owner) && !findById(file_, fact->owner, here)) {
      facts.merge(kPeople, *fact);
    }
  }
  return facts;
}

std::vector<Message> Import::changes(const Store& store) const {
  const Heirs owners = heirs(store);
  News news(store, owners, bringsSettings(store, owners));
  for (const auto& [kind, shelf] : file_.shelves()) {
    for (const auto& [key, fact] : shelf) {
      news.count(kind, fact);
    }
  }
  std::vector<Message> said = news.sentences();
  const auto added = std::ranges::count_if(arrivals_, [&](const Arrival& arrival) {
    return !destinationOf(arrival) && !isUndecided(arrival) && arrival.person != newcomer_;
  });
  if (added > 0) {
    said.insert(said.begin(), say("import.people", {{"count", added}}));
  }
  return said;
}

std::vector<std::string> Import::apply(Store& store) && {
  if (std::ranges::any_of(arrivals_, [&](const Arrival& each) { return isUndecided(each); })) {
    return {};
  }
  enrol(store, store.player());
  const std::vector<Id> before = people(store.profile());
  const Heirs owners = heirs(store);
  Profile additions = welcomes(store, owners);
  News news(store, owners, bringsSettings(store, owners));
  file_.drain(
      [&](const std::string& kind, Fact fact) { news.gather(kind, std::move(fact), additions); });
  std::vector<std::string> slots;
  for (const Fact* game : additions.list(kGames)) {
    slots.push_back(game->id);
  }
  store.adopt(std::move(additions));
  if (newcomer_) {
    choose(store, "player", std::to_string(owners.at(*newcomer_)));
    for (const Id person : before) {
      if (isBlank(store.profile(), person)) {
        removePerson(store, person);
      }
    }
  }
  return slots;
}

}  // namespace four::profile
