#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/course/opening.hpp"
#include "core/course/repetition.hpp"
#include "page/learn/opening_calls.hpp"
#include "page/profile/store.hpp"

namespace four::learn {

/// Where the present player stands with one line of a course.
struct LineProgress {
  /// As the course has it.
  GameRecord line;
  Knowledge knowledge = Knowledge::New;
  course::Schedule schedule;
  /// The player's lost games that followed this line further than any before it.
  int losses = 0;
  /// Whether it is next to be played as its mirror image: as in the last of those games, or else
  /// each way in turn.
  bool turned = false;

  [[nodiscard]] GameRecord toPlay() const { return turned ? line.mirrored() : line; }
};

/// In the course's order.
std::vector<LineProgress> progressIn(const course::OpeningCourse& course,
                                     const profile::Store& store, int today);

/// The line to do next: those of lost games first, and those that are due before new ones. If
/// `skipped` is one of them, the one after it, going round. Null if no other is due or new.
const LineProgress* mostPressing(const std::vector<LineProgress>& lines,
                                 const GameRecord& skipped = {});

/// Whether a line that is not new has the last move of `game`.
bool hasMet(const std::vector<LineProgress>& lines, const GameRecord& game);

// Each takes a line as the course has it.
void noteLineSeen(profile::Store& store, const GameRecord& line);
void noteLineTried(profile::Store& store, const GameRecord& line, int day, bool right);

/// The part after `#` of the link to a line.
std::string linkToLine(const GameRecord& line);

}  // namespace four::learn
