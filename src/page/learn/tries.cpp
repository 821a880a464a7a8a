#include "page/learn/tries.hpp"

#include <nlohmann/json.hpp>

namespace four::learn {
namespace {

constexpr int kMaxDay = 100'000'000;

}  // namespace

void TriesMade::add(const profile::Fact& fact) {
  const Json value = fact.value();
  const auto day = json::readInt(json::field(value, "day"), -kMaxDay, kMaxDay);
  const auto right = json::readBool(json::field(value, "right"));
  if (day && right) {
    byKey[fact.id.substr(0, fact.id.rfind('.'))][*day] = *right;
  }
}

const course::Tries& TriesMade::at(const std::string& key) const {
  static const course::Tries none;
  const auto tries = byKey.find(key);
  return tries == byKey.end() ? none : tries->second;
}

void noteTry(profile::Store& store, const std::string& key, int day, bool right) {
  Json value;
  value["day"] = day;
  value["right"] = right;
  store.add(TriesMade::kKind, key + "." + std::to_string(day), value);
}

}  // namespace four::learn
