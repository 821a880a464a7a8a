#include "page/profile/profile.hpp"

#include <algorithm>
#include <tuple>

namespace four::profile {
namespace {

/// A total order, so that every tab settles on the same copy.
bool prevails(const Fact& fact, const Fact& other) {
  const auto rank = [](const Fact& each) {
    return std::tuple(each.revision, each.revision == 0 ? -each.order : each.order, each.deleted,
                      each.time, each.text.size(), std::string_view(each.text));
  };
  return rank(fact) > rank(other);
}

}  // namespace

const Fact* Profile::trace(std::string_view kind, Id owner, std::string_view id) const {
  const auto shelf = shelves_.find(kind);
  if (shelf == shelves_.end()) {
    return nullptr;
  }
  const auto entry = shelf->second.find({owner, std::string(id)});
  return entry == shelf->second.end() ? nullptr : &entry->second;
}

const Fact* Profile::find(std::string_view kind, Id owner, std::string_view id) const {
  const Fact* fact = trace(kind, owner, id);
  return fact == nullptr || fact->deleted ? nullptr : fact;
}

std::vector<const Fact*> Profile::list(std::string_view kind, std::optional<Id> owner) const {
  // A multimap keeps equal orders in the shelf's own order, in less code than a stable sort.
  std::multimap<Order, const Fact*> ordered;
  if (const auto shelf = shelves_.find(kind); shelf != shelves_.end()) {
    const auto end = shelf->second.lower_bound({owner.value_or(kMaxId) + 1, ""});
    for (auto each = shelf->second.lower_bound({owner.value_or(0), ""}); each != end; ++each) {
      if (!each->second.deleted) {
        ordered.emplace(each->second.order, &each->second);
      }
    }
  }
  std::vector<const Fact*> facts;
  facts.reserve(ordered.size());
  for (const auto& [order, fact] : ordered) {
    facts.push_back(fact);
  }
  return facts;
}

bool Profile::knows(Id owner) const {
  return std::ranges::any_of(shelves_, [&](const auto& shelf) {
    const auto first = shelf.second.lower_bound({owner, ""});
    return isPersonal(shelf.first) && first != shelf.second.end() && first->second.owner == owner;
  });
}

void Profile::drain(const std::function<void(const std::string&, Fact)>& take) {
  for (auto& [kind, shelf] : std::exchange(shelves_, {})) {
    while (!shelf.empty()) {
      take(kind, std::move(shelf.extract(shelf.begin()).mapped()));
    }
  }
}

bool Profile::merge(std::string_view kind, Fact fact) {
  const auto [entry, isNew] = shelves_[std::string(kind)].try_emplace({fact.owner, fact.id});
  if (!isNew && !prevails(fact, entry->second)) {
    return false;
  }
  latestOrder_ = std::max({latestOrder_, fact.order, fact.revision});
  ++editions_[std::string(kind)];
  entry->second = std::move(fact);
  return true;
}

void Profile::keepLatest(std::string_view kind, std::size_t count) {
  std::vector<const Fact*> facts = list(kind);
  std::reverse(facts.begin(), facts.end());
  std::map<Id, std::size_t> counted;
  for (const Fact* fact : facts) {
    if (++counted[fact->owner] > count) {
      shelves_.find(kind)->second.erase({fact->owner, fact->id});
      ++editions_[std::string(kind)];
    }
  }
}

std::size_t Profile::size() const {
  std::size_t count = 0;
  for (const auto& [kind, shelf] : shelves_) {
    count += shelf.size();
  }
  return count;
}

int Profile::edition(std::string_view kind) const {
  const auto entry = editions_.find(kind);
  return entry == editions_.end() ? 0 : entry->second;
}

}  // namespace four::profile
