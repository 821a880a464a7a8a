#pragma once

#include <string>
#include <string_view>

#include "page/friend/correspondence.hpp"
#include "page/profile/store.hpp"

namespace four::friends {

// What distant friends know a person by: a key and a name. Each is the present player's.

/// The fingerprint of the key for new games. Empty if there is none.
std::string ownKey(const profile::Store& store);
[[nodiscard]] bool holdsKey(const profile::Store& store, std::string_view key);
void addKey(profile::Store& store, std::string_view key, std::string_view pair);
/// The seat's key pair, whoever owns it, as web/friend/seal.js gave it. Empty for a watcher.
std::string pairFor(const profile::Store& store, const Correspondence& correspondence);

/// The name last given to a friend, or else the player's own.
std::string nickname(const profile::Store& store);
/// Remembers a name for friends, and returns it tidied. The player keeps their own.
std::string useNickname(profile::Store& store, std::string_view name);

}  // namespace four::friends
