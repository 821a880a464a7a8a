#include "page/learn/course_progress.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <string>

#include "core/course/rating.hpp"
#include "page/profile/progress.hpp"

namespace four::learn {
namespace {

constexpr std::string_view kBookmarks = "places";
constexpr std::string_view kSkips = "skips";
constexpr std::string_view kEfforts = "efforts";
constexpr std::string_view kPlayOuts = "playouts";
constexpr int kMostEffort = 999;

std::string playOutId(const course::Lesson& lesson, int part) {
  return lesson.id + "-" + std::to_string(part + 1);
}

}  // namespace

const profile::Fact* CourseProgress::find(std::string_view kind, std::string_view id) const {
  return profile().find(kind, player(), id);
}

bool CourseProgress::isFinished(const course::Lesson& lesson) const {
  return find(profile::kLessons, lesson.id) != nullptr;
}

int CourseProgress::bookmarkIn(const course::Lesson& lesson) const {
  const profile::Fact* bookmark = find(kBookmarks, lesson.id);
  if (bookmark == nullptr || isFinished(lesson)) {
    for (int part = lesson.partCount() - 1; part > 0; --part) {
      if (playOutIn(lesson, part)) {
        return part;
      }
    }
    return 0;
  }
  const Json value = bookmark->value();
  return json::readInt(json::field(value, "step"), 1, lesson.partCount()).value_or(1) - 1;
}

void CourseProgress::noteBookmark(const course::Lesson& lesson, int part) const {
  if (!isFinished(lesson) && part != bookmarkIn(lesson)) {
    Json value;
    value["step"] = part + 1;
    store_->put(kBookmarks, lesson.id, value);
  }
}

void CourseProgress::noteFinished(const course::Lesson& lesson) const {
  store_->add(profile::kLessons, lesson.id, Json::object());
}

std::optional<GameRecord> CourseProgress::playOutIn(const course::Lesson& lesson, int part) const {
  const profile::Fact* fact = find(kPlayOuts, playOutId(lesson, part));
  return fact == nullptr ? std::nullopt : json::readMoves(fact->value());
}

void CourseProgress::notePlayOut(const course::Lesson& lesson, int part,
                                 const std::optional<GameRecord>& game) const {
  if (game == playOutIn(lesson, part)) {
    return;
  }
  // Emptied and not deleted, since an import brings back what was deleted.
  Json value = Json::object();
  if (game) {
    json::writeRecord(value, *game);
  }
  store_->put(kPlayOuts, playOutId(lesson, part), value);
}

bool CourseProgress::isSolved(const course::Puzzle& puzzle) const {
  return find(profile::kPuzzles, puzzle.id) != nullptr;
}

Status CourseProgress::statusOf(const course::Puzzle& puzzle) const {
  if (isSolved(puzzle)) {
    return Status::Solved;
  }
  if (find(kAttempts, puzzle.id) != nullptr) {
    return Status::Missed;
  }
  return lastSkip(puzzle) ? Status::Skipped : Status::New;
}

std::optional<profile::Order> CourseProgress::lastSkip(const course::Puzzle& puzzle) const {
  const profile::Fact* skip = find(kSkips, puzzle.id);
  return skip == nullptr ? std::nullopt : std::optional(skip->order);
}

void CourseProgress::noteAttempt(const course::Puzzle& puzzle, bool clean) const {
  if (puzzle.goal == course::Goal::Convert || isSolved(puzzle)) {
    return;
  }
  // With the puzzle's rating in the fact, the player's can be worked out without the puzzles.
  Json value;
  value["clean"] = clean;
  value["rating"] = course::ratingOf(puzzle);
  store_->add(kAttempts, puzzle.id, value);
}

void CourseProgress::noteSolved(const course::Puzzle& puzzle) const {
  noteAttempt(puzzle, true);
  store_->add(profile::kPuzzles, puzzle.id, Json::object());
}

void CourseProgress::noteSkipped(const course::Puzzle& puzzle) const {
  store_->put(kSkips, puzzle.id, Json::object());
}

const std::set<int>& CourseProgress::solvedDays() const {
  return profile().total<profile::SolvedDays>(player()).days;
}

bool CourseProgress::isSolved(int day) const {
  return find(profile::kDays, std::to_string(day)) != nullptr;
}

std::optional<Effort> CourseProgress::effortOn(int day) const {
  const profile::Fact* fact = find(kEfforts, std::to_string(day));
  if (fact == nullptr) {
    return std::nullopt;
  }
  const Json value = fact->value();
  return Effort{json::readInt(json::field(value, "misses"), 0, kMostEffort).value_or(0),
                json::readInt(json::field(value, "hints"), 0, kMostEffort).value_or(0)};
}

void CourseProgress::noteEffort(int day, Effort more) const {
  if (isSolved(day)) {
    return;
  }
  const Effort before = effortOn(day).value_or(Effort{});
  Json value;
  value["misses"] = std::min(before.misses + more.misses, kMostEffort);
  value["hints"] = std::min(before.hints + more.hints, kMostEffort);
  store_->put(kEfforts, std::to_string(day), value);
}

void CourseProgress::noteSolved(int day) const {
  noteEffort(day, {});
  store_->add(profile::kDays, std::to_string(day), Json::object());
}

}  // namespace four::learn
