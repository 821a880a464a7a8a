#include "page/learn/feature.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include "page/learn/activities.hpp"
#include "page/learn/drills.hpp"
#include "page/learn/menus.hpp"
#include "page/learn/ratings.hpp"

namespace four::learn {
namespace {

class Learning final : public screen::Feature {
 public:
  explicit Learning(screen::Host& host) : host_(&host) {}

  screen::Opening open(const notation::Link& link) override {
    if (link.word("puzzle") == "mistakes") {
      return openDrill(link);
    }
    if (link.has("moves") || (!link.has("puzzle") && !link.has("lesson"))) {
      return screen::NotMine{};
    }
    if (!course_) {
      return screen::Needs{"course"};
    }
    return link.has("puzzle") ? openPuzzle(*course_, link) : openLesson(*course_, link);
  }

  std::optional<Json> call(std::string_view name, const Json& arguments) override {
    const Logbook logbook(host_->store());
    if (name == "learn.load") {
      return load(arguments);
    }
    if (name == "learn.daily") {
      return dailyRow(*host_);
    }
    if (name == "learn.ratings") {
      return describeRatings(logbook);
    }
    if (!course_ || !name.starts_with("learn.")) {
      return std::nullopt;
    }
    if (name == "learn.lessons") {
      return lessonsMenu(*host_, *course_);
    }
    if (name == "learn.puzzles") {
      return puzzlesMenu(*host_, *course_);
    }
    const PuzzleSet set(*course_, json::readString(json::field(arguments, "set")).value_or(""));
    if (name == "learn.sheet") {
      return setSheet(set, logbook);
    }
    if (name == "learn.page") {
      return setPage(set, logbook,
                     json::readInt(json::field(arguments, "page"), 0, set.size()).value_or(0));
    }
    if (name == "learn.set" && set.size() > 0) {
      return setMenu(set, logbook);
    }
    return std::nullopt;
  }

 private:
  /// Open lessons and puzzles refer into the course, so it is never replaced.
  bool load(const Json& files) {
    if (!course_) {
      if (auto course =
              course::parseCourse(json::readString(json::field(files, "lessons")).value_or(""),
                                  json::readString(json::field(files, "puzzles")).value_or(""))) {
        course_ = std::move(*course);
      }
    }
    return course_.has_value();
  }

  [[nodiscard]] screen::Opening openPuzzle(const course::Course& course,
                                           const notation::Link& link) const {
    auto assignment = findAssignment(*host_, course, link.word("puzzle"));
    if (!assignment) {
      return link.refuse("puzzle.unknown", "puzzle");
    }
    return makePuzzle(*host_, std::move(assignment));
  }

  [[nodiscard]] screen::Opening openLesson(const course::Course& course,
                                           const notation::Link& link) const {
    const auto lesson = std::ranges::find(course.lessons, link.word("lesson"), &course::Lesson::id);
    if (lesson == course.lessons.end()) {
      return link.refuse("lesson.unknown", "lesson");
    }
    const Logbook logbook(host_->store());
    int step = logbook.placeIn(*lesson) + 1;
    if (link.has("step")) {
      const std::string text = link.word("step");
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), step);
      if (error != std::errc() || end != text.data() + text.size() || step < 1 ||
          step > lesson->partCount()) {
        return link.refuse("lesson.unknownStep", "step");
      }
    }
    const LessonPlace place{&course, &*lesson, step - 1};
    logbook.notePlace(*lesson, place.part);
    return place.puzzle() == nullptr ? makeLesson(*host_, place)
                                     : makePuzzle(*host_, lessonAssignment(*host_, place));
  }

  [[nodiscard]] screen::Opening openDrill(const notation::Link& link) const {
    if (!link.has("moves")) {
      const std::vector<Drill> drills = drillsOf(host_->store(), host_->today());
      if (drills.empty()) {
        return Failure{say("drill.none")};
      }
      return makeDrill(*host_, drills.front().mistake.before);
    }
    const auto game = link.moves();
    if (!game) {
      return game.error();
    }
    if (game->isOver()) {
      return Failure{say("moves.over")};
    }
    return makeDrill(*host_, *game);
  }

  screen::Host* host_;
  std::optional<course::Course> course_;
};

}  // namespace

std::unique_ptr<screen::Feature> makeFeature(screen::Host& host) {
  return std::make_unique<Learning>(host);
}

}  // namespace four::learn
