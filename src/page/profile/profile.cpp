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

Profile::Profile(const Profile& other)
    : shelves_(other.shelves()), editions_(other.editions_), latestOrder_(other.latestOrder_) {}

const Fact* Profile::trace(std::string_view kind, Id owner, std::string_view id) const {
  if (backlog_ != nullptr) {
    backlog_->fetch(kind, owner, id);
  }
  const Shelf& shelf = inMemory(kind);
  const auto entry = shelf.find({owner, std::string(id)});
  return entry == shelf.end() ? nullptr : &entry->second;
}

const Fact* Profile::find(std::string_view kind, Id owner, std::string_view id) const {
  const Fact* fact = trace(kind, owner, id);
  return fact == nullptr || fact->deleted ? nullptr : fact;
}

std::vector<const Fact*> Profile::list(std::string_view kind, std::optional<Id> owner) const {
  complete(kind);
  return owner ? inOrder(kind, *owner) : sorted(kind, 0, kMaxId);
}

/// The facts of the owners from `first` to `last`. Equal orders stay in the shelf's own order.
std::vector<const Fact*> Profile::sorted(std::string_view kind, Id first, Id last) const {
  const Shelf& shelf = inMemory(kind);
  std::vector<const Fact*> shelved;
  std::vector<std::pair<Order, std::size_t>> places;
  const auto end = shelf.lower_bound({last + 1, ""});
  for (auto each = shelf.lower_bound({first, ""}); each != end; ++each) {
    if (!each->second.deleted) {
      places.emplace_back(each->second.order, shelved.size());
      shelved.push_back(&each->second);
    }
  }
  // A heap sorts in much less code than `std::sort`.
  std::make_heap(places.begin(), places.end());
  std::sort_heap(places.begin(), places.end());
  std::vector<const Fact*> facts;
  facts.reserve(places.size());
  for (const auto& [order, index] : places) {
    facts.push_back(shelved[index]);
  }
  return facts;
}

Profile::Row& Profile::rowOf(std::string_view kind, Id owner) const {
  complete(kind);
  Row& row = rows_[{owner, std::string(kind)}];
  if (row.edition == 0) {
    row.facts = sorted(kind, owner, owner);
    row.edition = ++rowsMade_;
  }
  return row;
}

void Profile::place(std::string_view kind, const Fact& fact, bool isNew) {
  const auto entry = rows_.find({fact.owner, std::string(kind)});
  if (entry == rows_.end()) {
    return;
  }
  Row& row = entry->second;
  const auto counted = [&](const auto& sum) { return sum.second->counted_ == row.facts.size(); };
  if (!row.facts.empty() && row.facts.back() == &fact &&
      std::ranges::none_of(row.totals, counted)) {
    row.facts.pop_back();
    row.edition = ++rowsMade_;
    isNew = true;
  }
  if (isNew && !fact.deleted && (row.facts.empty() || row.facts.back()->order < fact.order)) {
    row.facts.push_back(&fact);
  } else {
    rows_.erase(entry);
  }
}

bool Profile::catchUp(std::string_view kind, Id owner, Total& sum, std::size_t most) const {
  const std::vector<const Fact*>& facts = inOrder(kind, owner);
  const std::size_t end = facts.size() - std::min(facts.size(), sum.leavesOut());
  for (; sum.counted_ < end && most > 0; --most) {
    sum.add(*facts[sum.counted_++]);
  }
  return sum.counted_ < end;
}

bool Profile::has(std::string_view kind, Id owner) const {
  complete(kind);
  const Shelf& shelf = inMemory(kind);
  return std::any_of(shelf.lower_bound({owner, ""}), shelf.lower_bound({owner + 1, ""}),
                     [](const auto& entry) { return !entry.second.deleted; });
}

bool Profile::knows(Id owner) const {
  return std::ranges::any_of(shelves_, [&](const auto& shelf) {
    const auto first = shelf.second.lower_bound({owner, ""});
    return isPersonal(shelf.first) && first != shelf.second.end() && first->second.owner == owner;
  });
}

void Profile::drain(const std::function<void(const std::string&, Fact)>& take) {
  complete();
  rows_.clear();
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
  place(kind, entry->second, isNew);
  return true;
}

void Profile::keepLatest(std::string_view kind, std::size_t count) {
  std::vector<const Fact*> facts = list(kind);
  std::reverse(facts.begin(), facts.end());
  std::map<Id, std::size_t> counted;
  for (const Fact* fact : facts) {
    if (++counted[fact->owner] > count) {
      rows_.erase({fact->owner, std::string(kind)});
      shelves_.find(kind)->second.erase({fact->owner, fact->id});
      ++editions_[std::string(kind)];
    }
  }
}

const Profile::Shelves& Profile::shelves() const {
  complete();
  return shelves_;
}

const Profile::Shelf& Profile::inMemory(std::string_view kind) const {
  static const Shelf none;
  const auto shelf = shelves_.find(kind);
  return shelf == shelves_.end() ? none : shelf->second;
}

void Profile::expect(const std::string& kind) {
  shelves_[kind];
  ++editions_[kind];
}

bool Profile::awaits(std::string_view kind) const {
  return backlog_ != nullptr && backlog_->holds(kind);
}

void Profile::complete(std::string_view kind) const {
  if (backlog_ != nullptr) {
    backlog_->fetchAll(kind);
  }
}

std::size_t Profile::size() const {
  std::size_t count = 0;
  for (const auto& [kind, shelf] : shelves()) {
    count += shelf.size();
  }
  return count;
}

int Profile::edition(std::string_view kind) const {
  const auto entry = editions_.find(kind);
  return entry == editions_.end() ? 0 : entry->second;
}

}  // namespace four::profile
