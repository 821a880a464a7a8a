#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "page/friend/correspondence.hpp"
#include "page/profile/store.hpp"

namespace four::friends {

// The kinds of stored fact.
inline constexpr std::string_view kCorrespondences = "matches";
using profile::kKeys;

/// Every correspondence that this tab knows, kept in step with the stored facts. A correspondence
/// is never moved or dropped, so a screen may refer to it.
class Correspondences {
 public:
  Correspondences(profile::Store& store, std::function<profile::Time()> now);

  /// Merges in what other tabs have stored, and stores whatever they lack.
  void refresh();
  /// Stores a correspondence that has an owner, and records a game that has ended.
  void save(Correspondence& correspondence);
  void remove(Correspondence& correspondence);

  /// The correspondence for `secret`, which starts as `replica` if it is new.
  Correspondence& add(std::string_view secret, const Replica& replica);
  Correspondence* find(std::string_view secret);
  Correspondence* findByAddress(std::string_view address);
  /// The present player's, the latest to change first.
  std::vector<Correspondence*> list();
  [[nodiscard]] bool wasRemoved(std::string_view secret) const;

  /// The fingerprint of the present player's key, which friends know them by. Empty if none.
  [[nodiscard]] std::string ownKey() const;
  void addKey(std::string_view key, std::string_view pair);
  [[nodiscard]] std::optional<profile::Id> ownerOfKey(std::string_view key) const;
  /// The key pair, in the form that web/friend/seal.js gave it. Empty for a watcher.
  [[nodiscard]] std::string pairFor(const Correspondence& correspondence) const;

 private:
  profile::Store& store_;
  std::function<profile::Time()> now_;
  std::map<std::string, Correspondence, std::less<>> correspondences_;
  int edition_ = -1;
};

}  // namespace four::friends
