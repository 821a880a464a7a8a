#include "page/profile/store.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <tuple>

#include "page/profile/people.hpp"
#include "page/profile/save_format.hpp"

namespace four::profile {
namespace {

/// Some 300 KB. Browsers allow about 5 MB, and the journal is rewritten at every change.
constexpr std::size_t kMostJournalled = 2000;

std::string textOf(const Json& value) {
  assert(std::ranges::none_of(kFactMembers, [&](auto name) { return value.contains(name); }));
  return value.is_object() ? json::formatJson(value) : "{}";
}

}  // namespace

Id Store::player() const {
  const int edition =
      profile_.edition(kDevice) + profile_.edition(kFounders) + profile_.edition(kPeople);
  if (std::exchange(playerEdition_, edition) != edition) {
    player_ = presentPlayer(profile_);
  }
  return player_;
}

/// Following the clock while it runs forward puts two devices' facts in a natural order when they
/// are merged. Nothing relies on that.
Order Store::nextOrder() const {
  return std::min(std::max(now_(), profile_.latestOrder() + 1), kMaxOrder);
}

Time Store::now() const {
  return std::clamp(now_(), Time{0}, kMaxTime);
}

Fact Store::draft(std::string_view kind, std::string_view id, std::optional<Id> owner) const {
  assert(!id.empty() && id.size() <= kMaxIdLength);
  const Id whose = owner ? *owner : player();
  // It must come after any stored copy, which this brings into memory.
  std::ignore = profile_.trace(kind, whose, id);
  return {.id = std::string(id), .owner = whose, .order = nextOrder(), .time = now()};
}

void Store::add(std::string_view kind, std::string_view id, const Json& value,
                std::optional<Id> owner) {
  Fact fact = draft(kind, id, owner);
  fact.text = textOf(value);
  const Fact* known = profile_.trace(kind, fact.owner, id);
  if (known == nullptr || known->deleted) {
    fact.revision = known == nullptr ? 0 : fact.order;
    adopt(kind, fact);
  }
}

void Store::put(std::string_view kind, std::string_view id, const Json& value,
                std::optional<Id> owner) {
  Fact fact = draft(kind, id, owner);
  fact.text = textOf(value);
  fact.revision = fact.order;
  adopt(kind, fact);
}

void Store::remove(std::string_view kind, std::string_view id, std::optional<Id> owner) {
  Fact fact = draft(kind, id, owner);
  fact.revision = fact.order;
  fact.deleted = true;
  if (profile_.find(kind, fact.owner, id) != nullptr) {
    adopt(kind, fact);
  }
}

void Store::adopt(std::string_view kind, const Fact& fact) {
  assert(isKind(kind));
  if (profile_.merge(kind, fact)) {
    unsaved_.merge(kind, fact);
    ++changes_;
  }
}

bool Store::mergeUnjournalled(const std::string& kind, Fact fact) {
  const bool news = profile_.merge(kind, std::move(fact));
  if (news) {
    unjournalled_.insert(kind);
  }
  return news;
}

void Store::adopt(Profile facts) {
  const bool journalled = facts.size() <= kMostJournalled;
  facts.drain([&](const std::string& kind, Fact fact) {
    if (journalled) {
      adopt(kind, fact);
    } else if (mergeUnjournalled(kind, std::move(fact))) {
      ++changes_;
    }
  });
}

}  // namespace four::profile
