#include "page/learn/drills.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "core/notation/link.hpp"

namespace four::learn {
namespace {

constexpr std::string_view kTries = "tries";
constexpr int kMaxDay = 100'000'000;

std::string keyOf(const profile::Mistake& mistake) {
  return std::to_string(mistake.game) + "." + std::to_string(mistake.before.moveCount());
}

}  // namespace

std::vector<Drill> drillsOf(const profile::Store& store, int today) {
  std::map<std::string, course::Tries> tries;
  for (const profile::Fact* fact : store.profile().list(kTries, store.player())) {
    const Json value = fact->value();
    const auto day = json::readInt(json::field(value, "day"), -kMaxDay, kMaxDay);
    const auto right = json::readBool(json::field(value, "right"));
    if (day && right) {
      tries[fact->id.substr(0, fact->id.rfind('.'))][*day] = *right;
    }
  }

  std::vector<Drill> drills;
  std::set<std::uint64_t> seen;
  std::vector<profile::Mistake> mistakes = profile::mistakesOf(store.profile(), store.player());
  std::ranges::reverse(mistakes);
  for (profile::Mistake& mistake : mistakes) {
    if (seen.insert(mistake.before.position().key()).second) {
      const course::Schedule schedule = course::scheduleOf(tries[keyOf(mistake)], today);
      const auto dueOf = [](const Drill& drill) {
        return drill.schedule.due.value_or(std::numeric_limits<int>::max());
      };
      Drill drill{std::move(mistake), schedule};
      const auto place = std::ranges::upper_bound(drills, dueOf(drill), {}, dueOf);
      drills.insert(place, std::move(drill));
    }
  }
  return drills;
}

void noteTry(profile::Store& store, const profile::Mistake& mistake, int day, bool right) {
  Json value;
  value["day"] = day;
  value["right"] = right;
  store.add(kTries, keyOf(mistake) + "." + std::to_string(day), value);
}

std::string linkToDrill(const GameRecord& game) {
  return "puzzle=mistakes&" + notation::linkTo(game);
}

}  // namespace four::learn
