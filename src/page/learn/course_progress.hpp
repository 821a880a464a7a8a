#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>

#include "core/course/lesson.hpp"
#include "core/course/puzzle.hpp"
#include "page/learn/calls.hpp"
#include "page/profile/store.hpp"

namespace four::learn {

/// How the first try at each puzzle went. The puzzle rating is derived from these.
inline constexpr std::string_view kAttempts = "attempts";

enum class Status : std::uint8_t { New, Skipped, Missed, Solved };

constexpr std::string_view nameOf(Status status) {
  constexpr std::array<std::string_view, 4> kNames{"new", "skipped", "missed", "solved"};
  return kNames[static_cast<std::size_t>(status)];
}

/// The present player's lessons and puzzles. It keeps nothing of its own but reads and writes the
/// store, so it is never out of date.
class CourseProgress {
 public:
  explicit CourseProgress(profile::Store& store) : store_(&store) {}

  [[nodiscard]] const profile::Profile& profile() const { return store_->profile(); }
  [[nodiscard]] profile::Id player() const { return store_->player(); }

  [[nodiscard]] bool isFinished(const course::Lesson& lesson) const;
  /// The part to go on from, counted from 0. A finished lesson starts again, unless a
  /// position in it is half played.
  [[nodiscard]] int bookmarkIn(const course::Lesson& lesson) const;
  void noteBookmark(const course::Lesson& lesson, int part) const;
  void noteFinished(const course::Lesson& lesson) const;
  /// How far a part's position has been played, if it was left unfinished.
  [[nodiscard]] std::optional<GameRecord> playOutIn(const course::Lesson& lesson, int part) const;
  void notePlayOut(const course::Lesson& lesson, int part,
                   const std::optional<GameRecord>& game) const;

  [[nodiscard]] bool isSolved(const course::Puzzle& puzzle) const;
  [[nodiscard]] Status statusOf(const course::Puzzle& puzzle) const;
  /// Grows with each skip, so the lowest is that of the puzzle skipped longest ago.
  [[nodiscard]] std::optional<profile::Order> lastSkip(const course::Puzzle& puzzle) const;
  /// Only a puzzle's first outcome is kept. `clean` means solved with no hint and no wrong move.
  void noteAttempt(const course::Puzzle& puzzle, bool clean) const;
  void noteSolved(const course::Puzzle& puzzle) const;
  void noteSkipped(const course::Puzzle& puzzle) const;

  /// The dates whose daily puzzle was solved.
  [[nodiscard]] const std::set<int>& solvedDays() const;
  [[nodiscard]] bool isSolved(int day) const;
  /// Nothing for a date solved before efforts were kept.
  [[nodiscard]] std::optional<Effort> effortOn(int day) const;
  /// Adds to a date's effort, unless its puzzle is already solved.
  void noteEffort(int day, Effort more) const;
  void noteSolved(int day) const;

 private:
  [[nodiscard]] const profile::Fact* find(std::string_view kind, std::string_view id) const;

  profile::Store* store_;
};

}  // namespace four::learn
