#include "page/profile/progress.hpp"

#include <charconv>

namespace four::profile {

void SolvedDays::add(const Fact& fact) {
  constexpr int kMaxDay = 100'000'000;
  int day = kMaxDay;
  std::from_chars(fact.id.data(), fact.id.data() + fact.id.size(), day);
  if (day > -kMaxDay && day < kMaxDay) {
    days.insert(day);
  }
}

Progress progressOf(const Profile& profile, Id owner) {
  Progress progress;
  for (const Fact* fact : profile.list(kLessons, owner)) {
    progress.lessons.insert(fact->id);
  }
  for (const Fact* fact : profile.list(kPuzzles, owner)) {
    progress.puzzles.insert(fact->id);
  }
  progress.days = profile.total<SolvedDays>(owner).days;
  return progress;
}

}  // namespace four::profile
