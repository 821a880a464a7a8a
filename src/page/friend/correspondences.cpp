#include "page/friend/correspondences.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <string>
#include <utility>

#include "page/friend/letter.hpp"
#include "page/profile/bin.hpp"
#include "page/profile/kinds.hpp"
#include "page/profile/people.hpp"

namespace four::friends {
namespace {

using json::field;
using profile::kCorrespondences;

/// The letters that a replica may hold besides its own, by their names in a fact.
constexpr std::array<std::pair<const char*, std::optional<Letter> Replica::*>, 3> kOtherLetters{
    {{"heard", &Replica::heard},
     {"invitation", &Replica::invitation},
     {"withdrawn", &Replica::withdrawn}}};

/// How much a fact's revision rises for each step of the correspondence's progress.
constexpr profile::Order kRevisionsPerStep = 64;

std::string_view textOf(const Json& object, std::string_view key) {
  return json::readString(field(object, key)).value_or("");
}

std::string writeReplica(const Replica& replica) {
  Json object;
  object["key"] = replica.key;
  object["letter"] = writeLetter(replica.letter);
  for (const auto& [name, member] : kOtherLetters) {
    if (const auto& letter = replica.*member) {
      object[name] = writeLetter(*letter);
    }
  }
  for (const std::string& fork : replica.forks) {
    object["strays"].push_back(fork);
  }
  object["sent"] = replica.sent;
  if (replica.entered > 0) {
    object["entered"] = replica.entered;
  }
  return json::formatJson(object);
}

std::optional<Replica> readReplica(const profile::Fact& fact) {
  const Json object = fact.value();
  const auto letter = readLetter(textOf(object, "letter"));
  if (!letter || !isToken(fact.id) || !isToken(textOf(object, "key"))) {
    return std::nullopt;
  }
  Replica replica{std::string(textOf(object, "key")), *letter};
  for (const auto& [name, member] : kOtherLetters) {
    if (const auto other = readLetter(textOf(object, name))) {
      replica.*member = *other;
    }
  }
  for (const Json& fork :
       json::readArray(field(object, "strays")).value_or(std::span<const Json>())) {
    replica.forks.emplace_back(json::readString(fork).value_or(""));
  }
  replica.sent =
      json::readInt(field(object, "sent"), 0, std::numeric_limits<int>::max()).value_or(-1);
  replica.entered = json::readInt(field(object, "entered"), 0, kMaxRematches).value_or(0);
  return replica;
}

/// A resignation can cross with a last move, or come from a guest who then loses the seat, so an
/// ending may have to be put right.
void record(profile::Store& store, const profile::PastGame& game) {
  if (const profile::Fact* fact =
          store.profile().find(profile::kHistory, game.seats.owner(), std::to_string(game.id))) {
    const auto known = profile::readPastGame(*fact);
    if (!known || known->record != game.record || known->seats != game.seats) {
      retractEnding(store, game.id, game.seats);
    }
  }
  if (game.record.isOver()) {
    recordEnding(store, game, false);
  }
}

}  // namespace

Correspondences::Correspondences(profile::Store& store, std::function<profile::Time()> now)
    : store_(store), now_(std::move(now)) {
  refresh();
}

void Correspondences::refresh() {
  const profile::Profile& profile = store_.profile();
  if (edition_ == profile.edition(kCorrespondences)) {
    return;
  }
  for (const profile::Fact* fact : profile.list(kCorrespondences)) {
    if (const auto stored = readReplica(*fact)) {
      Correspondence& correspondence = copyFor(*fact, *stored);
      Replica merged = *stored;
      if (correspondence.owner) {
        merged.merge(correspondence.replica);
      }
      correspondence.replica = std::move(merged);
      correspondence.owner = fact->owner;
      correspondence.time = fact->time;
    }
  }
  for (Correspondence& correspondence : correspondences_) {
    correspondence.removed =
        correspondence.owner &&
        profile.find(kCorrespondences, *correspondence.owner, correspondence.secret) == nullptr;
    save(correspondence);
  }
  edition_ = profile.edition(kCorrespondences);
}

Correspondence& Correspondences::copyFor(const profile::Fact& fact, const Replica& stored) {
  Correspondence* formerlyOwned = nullptr;
  for (Correspondence& each : correspondences_) {
    if (each.secret != fact.id || !each.owner) {
      continue;
    }
    if (each.owner == fact.owner) {
      return each;
    }
    // A fact changes its owner when two ids turn out to be one person.
    if (each.replica.key == stored.key &&
        store_.profile().find(kCorrespondences, *each.owner, fact.id) == nullptr) {
      formerlyOwned = &each;
    }
  }
  return formerlyOwned != nullptr ? *formerlyOwned : visit(fact.id, stored);
}

void Correspondences::nameRival(const Correspondence& correspondence, bool isNew) {
  if (!correspondence.owner || !correspondence.replica.role() ||
      !correspondence.replica.letter.hasGuest()) {
    return;
  }
  // A friend may give another name in each game, and the latest game's stands.
  const profile::Id id = correspondence.rivalId();
  if (isNew || friendName(store_.profile(), *correspondence.owner, id).empty()) {
    nameFriend(store_, *correspondence.owner, id, correspondence.rival().name);
  }
}

void Correspondences::save(Correspondence& correspondence) {
  if (!correspondence.owner || correspondence.removed) {
    return;
  }
  const Replica& replica = correspondence.replica;
  const profile::Fact* last =
      store_.profile().trace(kCorrespondences, *correspondence.owner, correspondence.secret);
  const auto stored = last != nullptr ? readReplica(*last) : std::nullopt;
  const bool known = last != nullptr;
  const profile::Order lastRevision = known ? last->revision : 0;
  // What cannot be read was deleted, or written by a later release.
  if (known && !stored) {
    return;
  }
  nameRival(correspondence, !stored || stored->letter.guest != replica.letter.guest);
  if (stored == replica) {
    return;
  }
  // The revision follows the game rather than the clock, so that what a stale tab stores cannot
  // prevail over a later move.
  const int steps = replica.letter.progress() - (stored ? stored->letter.progress() : 0);
  const profile::Order revision = lastRevision + 1 + std::max(steps, 0) * kRevisionsPerStep;
  if (!stored || steps != 0) {
    correspondence.time = std::clamp(now_(), profile::Time{0}, profile::kMaxTime);
  }
  store_.adopt(kCorrespondences, {.id = correspondence.secret,
                                  .owner = *correspondence.owner,
                                  .order = revision,
                                  .revision = revision,
                                  .time = correspondence.time,
                                  .text = writeReplica(replica)});
  if (replica.role()) {
    if (replica.letter.rematches > 0) {
      record(store_, correspondence.game(true));
    }
    record(store_, correspondence.game());
  }
}

void Correspondences::remove(std::string_view secret) {
  if (const Correspondence* own = findOwn(secret)) {
    const bool hasRival = own->replica.letter.hasGuest();
    profile::Deletion deletion(store_, store_.player());
    deletion.remove(kCorrespondences, secret);
    deletion.commit(profile::Binned::FriendGame,
                    hasRival ? profile::tidyName(own->rival().name) : std::string());
    refresh();
  }
}

Correspondence& Correspondences::visit(std::string_view secret, const Replica& replica) {
  for (Correspondence& each : correspondences_) {
    if (each.secret == secret && !each.owner) {
      return each;
    }
  }
  return correspondences_.emplace_back(Correspondence{std::string(secret), replica});
}

Correspondence* Correspondences::findOwn(std::string_view secret) {
  for (Correspondence* each : copiesOf(secret)) {
    if (each->owner == store_.player()) {
      return each;
    }
  }
  return nullptr;
}

std::vector<Correspondence*> Correspondences::copiesOf(std::string_view secret) {
  std::vector<Correspondence*> copies;
  for (Correspondence& each : correspondences_) {
    if (each.secret == secret && !each.removed) {
      copies.push_back(&each);
    }
  }
  return copies;
}

Correspondence* Correspondences::findByAddress(std::string_view address) {
  Correspondence* found = nullptr;
  for (Correspondence& each : correspondences_) {
    if (!each.removed && each.answersTo(address) &&
        (found == nullptr || each.owner == store_.player())) {
      found = &each;
    }
  }
  return found;
}

std::vector<Correspondence*> Correspondences::list() {
  refresh();
  const profile::Id player = store_.player();
  std::vector<Correspondence*> own;
  for (Correspondence& correspondence : correspondences_) {
    if (correspondence.owner == player && !correspondence.removed) {
      const profile::Time time = correspondence.time;
      own.insert(
          std::ranges::find_if(own, [&](const Correspondence* each) { return each->time < time; }),
          &correspondence);
    }
  }
  return own;
}

bool Correspondences::wasRemoved(std::string_view secret) const {
  const profile::Fact* fact = store_.profile().trace(kCorrespondences, store_.player(), secret);
  return fact != nullptr && fact->deleted;
}

void Correspondences::deliver(std::string_view secret, std::string_view from, std::string_view text,
                              const Correspondence* except) {
  for (Correspondence* each : copiesOf(secret)) {
    if (each != except) {
      each->receive(from, text);
      save(*each);
    }
  }
}

}  // namespace four::friends
