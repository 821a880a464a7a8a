#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rules/position.hpp"
#include "page/border/call.hpp"

// What web/review asks, and is shown.

namespace four::review {

struct LessonLink {
  Message title;
  std::string link;
  FOUR_MEMBERS(title, link)
};

struct Habit {
  /// Empty until enough games have been graded.
  Message text;
  /// The lesson on it, if there is a habit.
  std::optional<LessonLink> lesson = {};
  FOUR_MEMBERS(text, lesson)
};

struct FindHabit {
  FOUR_CALL("review.habit", Habit)
};

using FeatureCalls = border::List<FindHabit>;

/// A move that is worth going back to. It is counted from 1.
struct Moment {
  int move = 0;
  Message title;
  Message text;
  std::optional<LessonLink> lesson;
  FOUR_MEMBERS(move, title, text, lesson)
};

struct Moments {
  std::vector<Moment> moments;
  /// The link that opens the game as a study.
  std::string study;
  FOUR_MEMBERS(moments, study)
};

struct ListMoments {
  FOUR_CALL("review.moments", std::optional<Moments>)
};

struct ShowMove {
  int move = 0;
  FOUR_CALL("review.show", void, move)
};

using ScreenCalls = border::List<ListMoments, ShowMove>;

struct GradedMove {
  /// The whole way to it.
  std::string moves;
  Side side = Side::Red;
  /// As `four review` spells it, and in the review's words. Both are empty until it has come.
  std::string grade = {};
  Message gradeTitle = {};
  bool mistake = false;
  FOUR_MEMBERS(moves, side, grade, gradeTitle, mistake)
};

/// The list of the game's moves. Choosing one calls `Activity::seek` with its index.
struct ReviewPanel {
  std::vector<GradedMove> moves;
  FOUR_PACKET("review", moves)
};

using Panels = border::List<ReviewPanel>;

}  // namespace four::review
