#include "page/learn/daily.hpp"

#include "core/course/daily.hpp"
#include "page/learn/wording.hpp"

namespace four::learn {

std::optional<int> dayToSolve(const std::set<int>& solvedDays, int today) {
  if (!solvedDays.contains(today)) {
    return today;
  }
  return course::canMendStreak(solvedDays, today) ? std::optional(today - 1) : std::nullopt;
}

std::string linkToDay(int day, int today) {
  return day == today ? "puzzle=daily" : "puzzle=yesterday";
}

Message describeStreak(const std::set<int>& solvedDays, int today) {
  const bool solved = solvedDays.contains(today);
  if (course::canMendStreak(solvedDays, today)) {
    return say(solved ? "daily.mend" : "daily.mendBoth");
  }
  const int streak = course::dailyStreak(solvedDays, today);
  if (streak == 0) {
    return say("daily.noStreak");
  }
  return solved ? say("daily.streak", {{"count", streak}})
                : say("daily.extend", {{"count", streak + 1}});
}

DailyResult describeResult(const CourseProgress& progress, const course::Puzzle& puzzle, int day,
                           int today) {
  return {day, describeGoal(puzzle.goal, puzzle.turns),
          course::dailyStreak(progress.solvedDays(), today), "puzzle=" + puzzle.id,
          progress.effortOn(day)};
}

}  // namespace four::learn
