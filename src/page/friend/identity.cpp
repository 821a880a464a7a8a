#include "page/friend/identity.hpp"

#include <nlohmann/json.hpp>

#include "page/profile/kinds.hpp"
#include "page/profile/people.hpp"

namespace four::friends {
namespace {

using profile::kKeys;

std::string memberOf(const profile::Fact* fact, std::string_view member) {
  const Json object = fact == nullptr ? Json() : fact->value();
  return std::string(json::readString(json::field(object, member)).value_or(""));
}

}  // namespace

std::string ownKey(const profile::Store& store) {
  const auto keys = store.profile().list(kKeys, store.player());
  return keys.empty() ? std::string() : keys.front()->id;
}

bool holdsKey(const profile::Store& store, std::string_view key) {
  return store.profile().find(kKeys, store.player(), key) != nullptr;
}

void addKey(profile::Store& store, std::string_view key, std::string_view pair) {
  Json object;
  object["pair"] = pair;
  store.add(kKeys, key, object);
}

std::string pairFor(const profile::Store& store, const Correspondence& correspondence) {
  if (!correspondence.owner || !correspondence.replica.role()) {
    return {};
  }
  return memberOf(store.profile().find(kKeys, *correspondence.owner, correspondence.replica.key),
                  "pair");
}

std::string nickname(const profile::Store& store) {
  const profile::Profile& profile = store.profile();
  const std::string name = nicknameOf(profile, store.player());
  return name.empty() ? personName(profile, store.player()) : name;
}

std::string useNickname(profile::Store& store, std::string_view name) {
  std::string tidy = profile::tidyName(name);
  if (!tidy.empty() && tidy != nickname(store)) {
    Json object;
    object["name"] = tidy;
    store.put(profile::kNicknames, profile::kNameId, object);
  }
  return tidy;
}

}  // namespace four::friends
