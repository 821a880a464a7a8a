#pragma once

#include <optional>
#include <set>
#include <string>

#include "page/learn/course_progress.hpp"

namespace four::learn {

/// The date whose puzzle the streak wants next: today, or once that is solved, a missed yesterday.
std::optional<int> dayToSolve(const std::set<int>& solvedDays, int today);

/// The part after `#` of the link to today's puzzle or yesterday's.
std::string linkToDay(int day, int today);

/// One sentence: how long the streak is, or what would start, lengthen or save it.
Message describeStreak(const std::set<int>& solvedDays, int today);

/// A solved date for web/learn/daily.js to share. It gives away no move and no theme.
DailyResult describeResult(const CourseProgress& progress, const course::Puzzle& puzzle, int day,
                           int today);

}  // namespace four::learn
