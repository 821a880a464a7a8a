#include "page/learn/drills.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>
#include <string_view>
#include <utility>

#include "core/notation/link.hpp"
#include "page/learn/tries.hpp"

namespace four::learn {
namespace {

std::string keyOf(const profile::Mistake& mistake) {
  return std::to_string(mistake.game) + "." + std::to_string(mistake.before.moveCount());
}

/// The drills that are not due today. Only one that has been tried can be among them.
class Resting final : public profile::Total {
 public:
  static constexpr std::string_view kKind = TriesMade::kKind;

  explicit Resting(screen::Host* host) : host_(host), basis_(basis()) {}

  void add(const profile::Fact& fact) override {
    const profile::Store& store = host_->store();
    const auto& mistakes = store.profile().total<profile::Mistakes>(store.player());
    const auto& tries = store.profile().total<TriesMade>(store.player());
    const std::string key = fact.id.substr(0, fact.id.rfind('.'));
    const auto game = profile::parseId(key.substr(0, key.find('.')));
    for (const profile::Mistake* mistake : mistakes.in(game.value_or(-1))) {
      if (keyOf(*mistake) != key || !mistakes.isLatest(*mistake)) {
        continue;
      }
      const course::Schedule schedule = course::scheduleOf(tries.at(key), host_->today());
      if (schedule.isDue(host_->today())) {
        schedules_.erase(mistake);
      } else {
        schedules_[mistake] = schedule;
      }
    }
  }
  [[nodiscard]] bool isStale() const override { return basis_ != basis(); }
  [[nodiscard]] const auto& schedules() const { return schedules_; }

 private:
  [[nodiscard]] std::pair<int, int> basis() const {
    return {host_->today(), host_->store().profile().edition(profile::kReviews)};
  }

  screen::Host* host_;
  std::pair<int, int> basis_;
  std::map<const profile::Mistake*, course::Schedule> schedules_;
};

}  // namespace

std::vector<Drill> drillsOf(const profile::Store& store, int today) {
  const auto& tries = store.profile().total<TriesMade>(store.player());
  const auto& mistakes = store.profile().total<profile::Mistakes>(store.player());
  std::map<int, std::vector<Drill>> byDay;
  for (auto each = mistakes.all().rbegin(); each != mistakes.all().rend(); ++each) {
    if (mistakes.isLatest(*each)) {
      const course::Schedule schedule = course::scheduleOf(tries.at(keyOf(*each)), today);
      byDay[schedule.due.value_or(std::numeric_limits<int>::max())].push_back({*each, schedule});
    }
  }
  std::vector<Drill> drills;
  for (auto& [day, some] : byDay) {
    std::ranges::move(some, std::back_inserter(drills));
  }
  return drills;
}

DrillsDue drillsDue(screen::Host& host) {
  const profile::Profile& profile = host.store().profile();
  const profile::Id player = host.store().player();
  const auto count = static_cast<int>(profile.total<profile::Mistakes>(player).positions());
  const auto& resting = profile.total<Resting>(player, &host).schedules();
  DrillsDue drills{count, count - static_cast<int>(resting.size()), {}};
  for (auto each = resting.begin(); drills.due == 0 && each != resting.end(); ++each) {
    if (const auto day = each->second.due) {
      drills.soonest = std::min(*day, drills.soonest.value_or(*day));
    }
  }
  return drills;
}

bool countDrillsOn(screen::Host& host) {
  const profile::Profile& profile = host.store().profile();
  const profile::Id player = host.store().player();
  return profile.countOn<profile::Mistakes>(player) || profile.countOn<TriesMade>(player) ||
         profile.countOn<Resting>(player, &host);
}

void noteTry(profile::Store& store, const profile::Mistake& mistake, int day, bool right) {
  noteTry(store, keyOf(mistake), day, right);
}

std::string linkToDrill(const GameRecord& game) {
  return "puzzle=mistakes&" + notation::linkTo(game);
}

}  // namespace four::learn
