#include "page/learn/tries.hpp"

#include <nlohmann/json.hpp>

#include <string_view>

namespace four::learn {
namespace {

constexpr std::string_view kTries = "tries";
constexpr int kMaxDay = 100'000'000;

}  // namespace

std::map<std::string, course::Tries> triesOf(const profile::Store& store) {
  std::map<std::string, course::Tries> tries;
  for (const profile::Fact* fact : store.profile().list(kTries, store.player())) {
    const Json value = fact->value();
    const auto day = json::readInt(json::field(value, "day"), -kMaxDay, kMaxDay);
    const auto right = json::readBool(json::field(value, "right"));
    if (day && right) {
      tries[fact->id.substr(0, fact->id.rfind('.'))][*day] = *right;
    }
  }
  return tries;
}

void noteTry(profile::Store& store, const std::string& key, int day, bool right) {
  Json value;
  value["day"] = day;
  value["right"] = right;
  store.add(kTries, key + "." + std::to_string(day), value);
}

}  // namespace four::learn
