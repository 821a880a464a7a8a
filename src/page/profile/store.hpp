#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "page/profile/profile.hpp"

namespace four::profile {

/// The profile as this tab sees it, and the one way to change it. A change is journalled before the
/// screen that follows from it is shown. Without an `owner`, a fact is the present player's.
class Store {
 public:
  explicit Store(std::function<Time()> now) : now_(std::move(now)) {}

  [[nodiscard]] const Profile& profile() const { return profile_; }
  /// The person whose records and progress are in use.
  [[nodiscard]] Id player() const;

  /// Notes something that happens once. It does nothing if the fact is there.
  void add(std::string_view kind, std::string_view id, const Json& value,
           std::optional<Id> owner = {});
  /// Makes or replaces a fact, which moves to the end of the order.
  void put(std::string_view kind, std::string_view id, const Json& value,
           std::optional<Id> owner = {});
  void remove(std::string_view kind, std::string_view id, std::optional<Id> owner = {});

  /// Takes in a fact with its own order and revision, unless the copy that is here prevails.
  void adopt(std::string_view kind, const Fact& fact);
  /// Takes in many. Too many to journal wait for storage instead.
  void adopt(Profile facts);
  /// The revision of a change made now.
  [[nodiscard]] Order nextOrder() const;
  [[nodiscard]] Time now() const;

 private:
  friend class Archive;

  [[nodiscard]] Fact draft(std::string_view kind, std::string_view id,
                           std::optional<Id> owner) const;
  /// Takes in a fact that only the next save will store. Returns whether it was news.
  bool mergeUnjournalled(const std::string& kind, Fact fact);

  std::function<Time()> now_;
  Profile profile_;
  /// The journal: the changes that storage may not have yet.
  Profile unsaved_;
  /// The kinds that have other changes too.
  std::set<std::string, std::less<>> unjournalled_;
  int changes_ = 0;
  /// Every screen asks for the player many times. This is the edition that it was worked out for.
  mutable int playerEdition_ = -1;
  mutable Id player_ = 0;
};

}  // namespace four::profile
