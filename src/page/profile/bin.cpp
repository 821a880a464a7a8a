#include "page/profile/bin.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "page/profile/people.hpp"
#include "page/profile/save_format.hpp"

namespace four::profile {
namespace {

constexpr Time kTimeInBin = Time{kDaysInBin} * 24 * 60 * 60 * 1000;

const Fact* findEntry(const Profile& profile, std::string_view id) {
  const auto entries = profile.list(kBin);
  const auto entry =
      std::ranges::find_if(entries, [&](const Fact* each) { return each->id == id; });
  return entry == entries.end() ? nullptr : *entry;
}

/// A revision that comes after every stored fact, read or not.
Order orderAfterAll(const Store& store) {
  store.profile().complete();
  return store.nextOrder();
}

}  // namespace

Deletion::Deletion(Store& store, Id owner)
    : store_(store), owner_(owner), revision_(orderAfterAll(store)) {}

void Deletion::remove(std::string_view kind, std::string_view id) {
  if (const Fact* fact = store_.profile().find(kind, owner_, id)) {
    before_.merge(kind, *fact);
    after_.merge(kind, {fact->id, owner_, revision_, revision_, store_.now(), true});
  }
}

void Deletion::mark(std::string_view kind, std::string_view id) {
  before_.merge(kind, {.id = std::string(id), .owner = owner_, .deleted = true});
  after_.merge(kind, {std::string(id), owner_, revision_, revision_, store_.now(), false, "{}"});
}

void Deletion::commit(Binned what, std::string_view name) {
  if (after_.size() > 0) {
    Json entry;
    entry["what"] = nameOf(what);
    entry["name"] = name;
    entry["before"] = encodeSave(std::exchange(before_, {}));
    after_.merge(kBin, {std::to_string(revision_), owner_, revision_, revision_, store_.now(),
                        false, json::formatJson(entry)});
  }
  commitForGood();
}

void Deletion::commitForGood() {
  store_.adopt(std::exchange(after_, {}));
}

std::vector<BinEntry> binOf(const Store& store) {
  std::vector<BinEntry> entries;
  for (const Fact* fact : store.profile().list(kBin)) {
    if (fact->owner != store.player() && !isRemoved(store.profile(), fact->owner)) {
      continue;
    }
    const Json entry = fact->value();
    const auto what = json::readName(json::field(entry, "what"), choicesOf(Binned{}));
    // An import may have brought the person back.
    if (what && (what == Binned::Person) == isRemoved(store.profile(), fact->owner)) {
      const std::string name(json::readString(json::field(entry, "name")).value_or(""));
      entries.insert(entries.begin(), {fact->id, fact->owner, *what, name, fact->time});
    }
  }
  return entries;
}

void restore(Store& store, std::string_view entryId) {
  const Fact* entry = findEntry(store.profile(), entryId);
  if (entry == nullptr) {
    return;
  }
  auto before = decodeSave(json::readString(json::field(entry->value(), "before")).value_or(""));
  if (!before) {
    return;
  }
  Profile restored;
  const Order now = orderAfterAll(store);
  before->facts.drain([&](const std::string& kind, Fact fact) {
    const Fact* present = store.profile().trace(kind, fact.owner, fact.id);
    if (present == nullptr || present->revision <= entry->revision) {
      fact.revision = now;
      restored.merge(kind, std::move(fact));
    }
  });
  restored.merge(kBin, {entry->id, entry->owner, now, now, store.now(), true});
  store.adopt(std::move(restored));
}

void forget(Store& store, std::string_view entryId) {
  if (const Fact* entry = findEntry(store.profile(), entryId)) {
    store.remove(kBin, entryId, entry->owner);
  }
}

void forgetOldEntries(Store& store) {
  for (const Fact* entry : store.profile().list(kBin)) {
    if (store.now() - entry->time > kTimeInBin) {
      store.remove(kBin, std::string(entry->id), entry->owner);
    }
  }
}

}  // namespace four::profile
