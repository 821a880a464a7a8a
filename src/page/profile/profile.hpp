#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "page/profile/fact.hpp"
#include "page/profile/kinds.hpp"

namespace four::profile {

/// Everything that is stored; equally a change to it, a save file or an export. A kind is a plural
/// noun in small letters, such as "results". Kinds that this release does not know are kept too.
class Profile {
 public:
  /// The facts of one kind, deletions included, by owner and id.
  using Shelf = std::map<std::pair<Id, std::string>, Fact>;
  using Shelves = std::map<std::string, Shelf, std::less<>>;

  /// Null if there is none, or it was deleted. Pointers last until the profile next changes.
  [[nodiscard]] const Fact* find(std::string_view kind, Id owner, std::string_view id) const;
  /// The same, but it finds a deletion too.
  [[nodiscard]] const Fact* trace(std::string_view kind, Id owner, std::string_view id) const;
  /// The facts that are not deleted, oldest first: one owner's, or else everyone's.
  [[nodiscard]] std::vector<const Fact*> list(std::string_view kind,
                                              std::optional<Id> owner = {}) const;

  /// Whether `owner` has any fact of a personal kind, if only a deletion.
  [[nodiscard]] bool knows(Id owner) const;

  /// Takes `fact` unless the copy that is here prevails, and returns whether it did. The later
  /// revision prevails. Of two that were never revised, the one that happened first does.
  bool merge(std::string_view kind, Fact fact);
  /// Empties it, a fact at a time, so that a large one is never held twice. `take` may merge.
  void drain(const std::function<void(const std::string& kind, Fact fact)>& take);
  /// Drops all but each owner's latest `count` facts of a kind. It leaves no deletion behind, since
  /// every tab would drop the same ones.
  void keepLatest(std::string_view kind, std::size_t count);

  [[nodiscard]] const Shelves& shelves() const { return shelves_; }
  /// The number of facts, deletions included.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Order latestOrder() const { return latestOrder_; }
  /// Changes whenever a fact of this kind does, so that what is derived from them can be cached.
  [[nodiscard]] int edition(std::string_view kind) const;

  bool operator==(const Profile& other) const { return shelves_ == other.shelves_; }

 private:
  Shelves shelves_;
  std::map<std::string, int, std::less<>> editions_;
  Order latestOrder_ = 0;
};

}  // namespace four::profile
