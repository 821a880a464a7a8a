#include "page/friend/correspondences.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "page/friend/letter.hpp"

namespace four::friends {
namespace {

using json::field;

/// How much a fact's revision rises for each step of the correspondence's progress.
constexpr profile::Order kRevisionsPerStep = 64;

std::string_view textOf(const Json& object, std::string_view key) {
  return json::readString(field(object, key)).value_or("");
}

std::string writeReplica(const Replica& replica) {
  Json object;
  object["key"] = replica.key;
  object["letter"] = writeLetter(replica.letter);
  if (replica.heard) {
    object["heard"] = writeLetter(*replica.heard);
  }
  for (const std::string& fork : replica.forks) {
    object["strays"].push_back(fork);
  }
  object["sent"] = replica.sent;
  return json::formatJson(object);
}

std::optional<Replica> readReplica(const profile::Fact& fact) {
  const Json object = fact.value();
  const auto letter = readLetter(textOf(object, "letter"));
  if (!letter || !isToken(fact.id) || !isToken(textOf(object, "key"))) {
    return std::nullopt;
  }
  Replica replica{std::string(textOf(object, "key")), *letter};
  if (const auto heard = readLetter(textOf(object, "heard"))) {
    replica.heard = *heard;
  }
  for (const Json& fork :
       json::readArray(field(object, "strays")).value_or(std::span<const Json>())) {
    replica.forks.emplace_back(json::readString(fork).value_or(""));
  }
  replica.sent =
      json::readInt(field(object, "sent"), 0, std::numeric_limits<int>::max()).value_or(-1);
  return replica;
}

/// A resignation can cross with a last move, so an ending may have to be put right.
void record(profile::Store& store, const profile::PastGame& game) {
  if (const profile::Fact* fact =
          store.profile().find(profile::kHistory, game.seats.owner(), std::to_string(game.id))) {
    const auto known = profile::readPastGame(*fact);
    if (!known || known->record != game.record) {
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
      Correspondence& correspondence = add(fact->id, *stored);
      Replica merged = *stored;
      if (correspondence.owner) {
        merged.merge(correspondence.replica);
      }
      correspondence.replica = std::move(merged);
      correspondence.owner = fact->owner;
      correspondence.time = fact->time;
    }
  }
  for (auto& [secret, correspondence] : correspondences_) {
    correspondence.removed =
        correspondence.owner &&
        profile.find(kCorrespondences, *correspondence.owner, secret) == nullptr;
    save(correspondence);
  }
  edition_ = profile.edition(kCorrespondences);
}

void Correspondences::save(Correspondence& correspondence) {
  if (!correspondence.owner || correspondence.removed) {
    return;
  }
  const Replica& replica = correspondence.replica;
  const profile::Fact* last =
      store_.profile().trace(kCorrespondences, *correspondence.owner, correspondence.secret);
  const auto stored = last != nullptr ? readReplica(*last) : std::nullopt;
  // What cannot be read was deleted, or written by a later release.
  if (last != nullptr && (!stored || *stored == replica)) {
    return;
  }
  // The revision follows the game rather than the clock, so that what a stale tab stores cannot
  // prevail over a later move.
  const int steps = replica.letter.progress() - (stored ? stored->letter.progress() : 0);
  const profile::Order revision =
      (last != nullptr ? last->revision : 0) + 1 + std::max(steps, 0) * kRevisionsPerStep;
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

void Correspondences::remove(Correspondence& correspondence) {
  store_.remove(kCorrespondences, correspondence.secret, correspondence.owner);
  correspondence.removed = true;
}

Correspondence& Correspondences::add(std::string_view secret, const Replica& replica) {
  const std::string name(secret);
  return correspondences_.try_emplace(name, Correspondence{name, replica}).first->second;
}

Correspondence* Correspondences::find(std::string_view secret) {
  const auto entry = correspondences_.find(secret);
  return entry == correspondences_.end() || entry->second.removed ? nullptr : &entry->second;
}

Correspondence* Correspondences::findByAddress(std::string_view address) {
  for (auto& [secret, correspondence] : correspondences_) {
    if (!correspondence.removed && correspondence.address() == address) {
      return &correspondence;
    }
  }
  return nullptr;
}

std::vector<Correspondence*> Correspondences::list() {
  refresh();
  const profile::Id player = store_.player();
  std::vector<Correspondence*> own;
  for (auto& [secret, correspondence] : correspondences_) {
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
  const auto entry = correspondences_.find(secret);
  const profile::Fact* fact = store_.profile().trace(kCorrespondences, store_.player(), secret);
  return entry != correspondences_.end() ? entry->second.removed : fact != nullptr && fact->deleted;
}

std::string Correspondences::ownKey() const {
  const auto keys = store_.profile().list(kKeys, store_.player());
  return keys.empty() ? std::string() : keys.front()->id;
}

void Correspondences::addKey(std::string_view key, std::string_view pair) {
  Json object;
  object["pair"] = pair;
  store_.add(kKeys, key, object);
}

std::optional<profile::Id> Correspondences::ownerOfKey(std::string_view key) const {
  for (const profile::Fact* fact : store_.profile().list(kKeys)) {
    if (fact->id == key) {
      return fact->owner;
    }
  }
  return std::nullopt;
}

std::string Correspondences::pairFor(const Correspondence& correspondence) const {
  const profile::Fact* fact =
      correspondence.owner && correspondence.replica.role()
          ? store_.profile().find(kKeys, *correspondence.owner, correspondence.replica.key)
          : nullptr;
  return fact == nullptr ? std::string() : std::string(textOf(fact->value(), "pair"));
}

}  // namespace four::friends
