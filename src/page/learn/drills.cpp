#include "page/learn/drills.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <set>
#include <utility>

#include "core/notation/link.hpp"
#include "page/learn/tries.hpp"

namespace four::learn {
namespace {

std::string keyOf(const profile::Mistake& mistake) {
  return std::to_string(mistake.game) + "." + std::to_string(mistake.before.moveCount());
}

}  // namespace

std::vector<Drill> drillsOf(const profile::Store& store, int today) {
  auto tries = triesOf(store);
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
  noteTry(store, keyOf(mistake), day, right);
}

std::string linkToDrill(const GameRecord& game) {
  return "puzzle=mistakes&" + notation::linkTo(game);
}

}  // namespace four::learn
