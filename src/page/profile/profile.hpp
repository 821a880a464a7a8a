#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "page/profile/fact.hpp"
#include "page/profile/kinds.hpp"
#include "page/profile/total.hpp"

namespace four::profile {

/// Stored facts that have yet to be read into a profile. An empty `kind` stands for every kind.
class Backlog {
 public:
  virtual ~Backlog() = default;

  [[nodiscard]] virtual bool holds(std::string_view kind) const = 0;
  virtual void fetch(std::string_view kind, Id owner, std::string_view id) = 0;
  virtual void fetchAll(std::string_view kind) = 0;
};

/// Everything that is stored; equally a change to it, a save file or an export. A kind is a plural
/// noun in small letters, such as "results". Kinds that this release does not know are kept too.
///
/// A question first reads what it needs of the backlog, so no answer is ever partial. Whoever must
/// not wait for that asks `awaits` or `isCounted` first.
class Profile {
 public:
  /// The facts of one kind, deletions included, by owner and id.
  using Shelf = std::map<std::pair<Id, std::string>, Fact>;
  using Shelves = std::map<std::string, Shelf, std::less<>>;

  Profile() = default;
  /// A copy has all of the facts, and so no backlog, and none of the totals.
  Profile(const Profile& other);
  Profile(Profile&&) = default;
  Profile& operator=(const Profile& other) { return *this = Profile(other); }
  Profile& operator=(Profile&&) = default;
  ~Profile() = default;

  /// Null if there is none, or it was deleted. Pointers last until the profile next changes.
  [[nodiscard]] const Fact* find(std::string_view kind, Id owner, std::string_view id) const;
  /// The same, but it finds a deletion too.
  [[nodiscard]] const Fact* trace(std::string_view kind, Id owner, std::string_view id) const;
  /// The facts that are not deleted, oldest first: one owner's, or else everyone's.
  [[nodiscard]] std::vector<const Fact*> list(std::string_view kind,
                                              std::optional<Id> owner = {}) const;
  /// One owner's without a copy, for a caller who changes nothing meanwhile.
  [[nodiscard]] const std::vector<const Fact*>& inOrder(std::string_view kind, Id owner) const {
    return rowOf(kind, owner).facts;
  }
  /// Changes whenever `inOrder` does, other than by growing at its end.
  [[nodiscard]] int orderEdition(std::string_view kind, Id owner) const {
    return rowOf(kind, owner).edition;
  }

  /// The owner's `Total` of this class, up to date. It is made from `given` if there is none, and
  /// lasts until the profile next changes.
  template <typename Sum, typename... Given>
  [[nodiscard]] const Sum& total(Id owner, const Given&... given) const {
    Sum& sum = totalSoFar<Sum>(owner, given...);
    catchUp(Sum::kKind, owner, sum, std::numeric_limits<std::size_t>::max());
    return sum;
  }
  /// Does a slice of the work of `total`. Returns whether any is left.
  template <typename Sum, typename... Given>
  [[nodiscard]] bool countOn(Id owner, const Given&... given) const {
    return catchUp(Sum::kKind, owner, totalSoFar<Sum>(owner, given...), kSlice);
  }
  /// Whether `total` would take no time to speak of.
  template <typename Sum>
  [[nodiscard]] bool isCounted(Id owner) const {
    return !awaits(Sum::kKind) &&
           inOrder(Sum::kKind, owner).size() <= totalSoFar<Sum>(owner).counted_ + 10 * kSlice;
  }

  /// Whether `owner` has a fact of this kind that is not deleted.
  [[nodiscard]] bool has(std::string_view kind, Id owner) const;
  /// Whether `owner` has any fact of a personal kind in memory, if only a deletion.
  [[nodiscard]] bool knows(Id owner) const;

  /// Takes `fact` unless the copy that is here prevails, and returns whether it did. The later
  /// revision prevails. Of two that were never revised, the one that happened first does.
  bool merge(std::string_view kind, Fact fact);
  /// Empties it, a fact at a time, so that a large one is never held twice. `take` may merge.
  void drain(const std::function<void(const std::string& kind, Fact fact)>& take);
  /// Drops all but each owner's latest `count` facts of a kind. It leaves no deletion behind, since
  /// every tab would drop the same ones.
  void keepLatest(std::string_view kind, std::size_t count);

  [[nodiscard]] const Shelves& shelves() const;
  /// The number of facts, deletions included.
  [[nodiscard]] std::size_t size() const;
  /// Of the facts in memory.
  [[nodiscard]] Order latestOrder() const { return latestOrder_; }
  /// Changes whenever a fact of this kind does, so that what is derived from them can be cached.
  [[nodiscard]] int edition(std::string_view kind) const;

  void setBacklog(Backlog* backlog) { backlog_ = backlog; }
  /// Notes that the backlog has news of this kind.
  void expect(const std::string& kind);
  /// Whether the backlog has facts of this kind, or else of any.
  [[nodiscard]] bool awaits(std::string_view kind = {}) const;
  /// Reads them now.
  void complete(std::string_view kind = {}) const;
  /// Without reading the backlog.
  [[nodiscard]] const Shelves& inMemory() const { return shelves_; }
  [[nodiscard]] const Shelf& inMemory(std::string_view kind) const;

  bool operator==(const Profile& other) const { return shelves() == other.shelves(); }

 private:
  /// In facts: a few milliseconds of the slowest total.
  static constexpr std::size_t kSlice = 100;

  /// One owner's facts of one kind in order, and their totals, each under its class's own address.
  struct Row {
    std::vector<const Fact*> facts;
    std::map<const void*, std::unique_ptr<Total>> totals;
    int edition = 0;
  };

  template <typename Sum, typename... Given>
  Sum& totalSoFar(Id owner, const Given&... given) const {
    static const char tag = 0;
    std::unique_ptr<Total>& sum = rowOf(Sum::kKind, owner).totals[&tag];
    if (!sum || sum->isStale()) {
      sum = std::make_unique<Sum>(given...);
    }
    return static_cast<Sum&>(*sum);
  }
  bool catchUp(std::string_view kind, Id owner, Total& sum, std::size_t most) const;
  Row& rowOf(std::string_view kind, Id owner) const;
  [[nodiscard]] std::vector<const Fact*> sorted(std::string_view kind, Id first, Id last) const;
  /// Keeps the row of a fact that has been stored, if that is cheap, and otherwise drops it.
  void place(std::string_view kind, const Fact& fact, bool isNew);

  Shelves shelves_;
  std::map<std::string, int, std::less<>> editions_;
  Order latestOrder_ = 0;
  Backlog* backlog_ = nullptr;
  mutable std::map<std::pair<Id, std::string>, Row> rows_;
  mutable int rowsMade_ = 0;
};

}  // namespace four::profile
