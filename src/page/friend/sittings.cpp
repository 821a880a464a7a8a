#include "page/friend/sittings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "page/friend/letter.hpp"

namespace four::friends {
namespace {

using json::field;

/// How much a fact's revision rises for each step of the match's progress.
constexpr profile::Order kRevisionsPerStep = 64;

std::string_view textOf(const Json& object, std::string_view key) {
  return json::readString(field(object, key)).value_or("");
}

std::string writeTable(const Table& table) {
  Json object;
  object["key"] = table.key;
  object["letter"] = writeLetter(table.match);
  if (table.heard) {
    object["heard"] = writeLetter(*table.heard);
  }
  for (const std::string& stray : table.strays) {
    object["strays"].push_back(stray);
  }
  object["sent"] = table.sent;
  return json::formatJson(object);
}

std::optional<Table> readTable(const profile::Fact& fact) {
  const Json object = fact.value();
  const auto match = readLetter(textOf(object, "letter"));
  if (!match || !isToken(fact.id) || !isToken(textOf(object, "key"))) {
    return std::nullopt;
  }
  Table table{std::string(textOf(object, "key")), *match};
  if (const auto heard = readLetter(textOf(object, "heard"))) {
    table.heard = *heard;
  }
  for (const Json& stray :
       json::readArray(field(object, "strays")).value_or(std::span<const Json>())) {
    table.strays.emplace_back(json::readString(stray).value_or(""));
  }
  table.sent =
      json::readInt(field(object, "sent"), 0, std::numeric_limits<int>::max()).value_or(-1);
  return table;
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

Sittings::Sittings(profile::Store& store, std::function<profile::Time()> now)
    : store_(store), now_(std::move(now)) {
  refresh();
}

void Sittings::refresh() {
  const profile::Profile& profile = store_.profile();
  if (edition_ == profile.edition(kMatches)) {
    return;
  }
  for (const profile::Fact* fact : profile.list(kMatches)) {
    if (const auto stored = readTable(*fact)) {
      Sitting& sitting = add(fact->id, *stored);
      Table merged = *stored;
      if (sitting.owner) {
        merged.merge(sitting.table);
      }
      sitting.table = std::move(merged);
      sitting.owner = fact->owner;
      sitting.time = fact->time;
    }
  }
  for (auto& [secret, sitting] : sittings_) {
    sitting.removed = sitting.owner && profile.find(kMatches, *sitting.owner, secret) == nullptr;
    save(sitting);
  }
  edition_ = profile.edition(kMatches);
}

void Sittings::save(Sitting& sitting) {
  if (!sitting.owner || sitting.removed) {
    return;
  }
  const Table& table = sitting.table;
  const profile::Fact* last = store_.profile().trace(kMatches, *sitting.owner, sitting.secret);
  const auto stored = last != nullptr ? readTable(*last) : std::nullopt;
  // What cannot be read was deleted, or written by a later release.
  if (last != nullptr && (!stored || *stored == table)) {
    return;
  }
  // The revision follows the game rather than the clock, so that what a stale tab stores cannot
  // prevail over a later move.
  const int steps = table.match.progress() - (stored ? stored->match.progress() : 0);
  const profile::Order revision =
      (last != nullptr ? last->revision : 0) + 1 + std::max(steps, 0) * kRevisionsPerStep;
  if (!stored || steps != 0) {
    sitting.time = std::clamp(now_(), profile::Time{0}, profile::kMaxTime);
  }
  store_.adopt(kMatches, {.id = sitting.secret,
                          .owner = *sitting.owner,
                          .order = revision,
                          .revision = revision,
                          .time = sitting.time,
                          .text = writeTable(table)});
  if (table.role()) {
    if (table.match.rematches > 0) {
      record(store_, sitting.game(true));
    }
    record(store_, sitting.game());
  }
}

void Sittings::remove(Sitting& sitting) {
  store_.remove(kMatches, sitting.secret, sitting.owner);
  sitting.removed = true;
}

Sitting& Sittings::add(std::string_view secret, const Table& table) {
  const std::string name(secret);
  return sittings_.try_emplace(name, Sitting{name, table}).first->second;
}

Sitting* Sittings::find(std::string_view secret) {
  const auto entry = sittings_.find(secret);
  return entry == sittings_.end() || entry->second.removed ? nullptr : &entry->second;
}

Sitting* Sittings::findByAddress(std::string_view address) {
  for (auto& [secret, sitting] : sittings_) {
    if (!sitting.removed && sitting.address() == address) {
      return &sitting;
    }
  }
  return nullptr;
}

std::vector<Sitting*> Sittings::list() {
  refresh();
  const profile::Id player = store_.player();
  std::vector<Sitting*> own;
  for (auto& [secret, sitting] : sittings_) {
    if (sitting.owner == player && !sitting.removed) {
      const profile::Time time = sitting.time;
      own.insert(std::ranges::find_if(own, [&](const Sitting* each) { return each->time < time; }),
                 &sitting);
    }
  }
  return own;
}

bool Sittings::wasRemoved(std::string_view secret) const {
  const auto entry = sittings_.find(secret);
  const profile::Fact* fact = store_.profile().trace(kMatches, store_.player(), secret);
  return entry != sittings_.end() ? entry->second.removed : fact != nullptr && fact->deleted;
}

std::string Sittings::ownKey() const {
  const auto keys = store_.profile().list(kKeys, store_.player());
  return keys.empty() ? std::string() : keys.front()->id;
}

void Sittings::addKey(std::string_view key, std::string_view pair) {
  Json object;
  object["pair"] = pair;
  store_.add(kKeys, key, object);
}

std::optional<profile::Id> Sittings::ownerOfKey(std::string_view key) const {
  for (const profile::Fact* fact : store_.profile().list(kKeys)) {
    if (fact->id == key) {
      return fact->owner;
    }
  }
  return std::nullopt;
}

std::string Sittings::pairFor(const Sitting& sitting) const {
  const profile::Fact* fact = sitting.owner && sitting.table.role()
                                  ? store_.profile().find(kKeys, *sitting.owner, sitting.table.key)
                                  : nullptr;
  return fact == nullptr ? std::string() : std::string(textOf(fact->value(), "pair"));
}

}  // namespace four::friends
