#include "page/learn/assignment.hpp"

#include <cstddef>
#include <utility>

#include "core/course/daily.hpp"
#include "page/learn/daily.hpp"
#include "page/learn/puzzle_set.hpp"
#include "page/learn/ratings.hpp"

namespace four::learn {
namespace {

void framePuzzle(screen::Screen& screen, Message title, screen::Action help, MessageKey onward,
                 bool done) {
  screen.title = std::move(title);
  screen.headerAction = screen::Action{"share", say("puzzle.action.share")};
  screen.actions = {{"puzzles", say("puzzle.action.puzzles")},
                    std::move(help),
                    {"onward", say(done ? onward : "puzzle.action.skip"), true, done}};
}

class InSet final : public Assignment {
 public:
  InSet(screen::Host& owner, const course::Puzzle& member, PuzzleSet set)
      : Assignment(owner, member), set_(std::move(set)) {}

  [[nodiscard]] std::string fragment() const override { return set_.linkTo(puzzle()); }
  [[nodiscard]] Message opening() const override { return asSentence(title()); }
  [[nodiscard]] Message achievement() const override { return achievement_; }
  [[nodiscard]] Message solvedHeadline() const override {
    return completed_ ? say("puzzle.headline.complete") : Assignment::solvedHeadline();
  }

  void frame(screen::Screen& screen, screen::Action help) const override {
    framePuzzle(screen, title(), std::move(help),
                completed_ ? "puzzle.action.more" : "puzzle.action.next", isDone());
  }

  void act(std::string_view id) override {
    if (id != "onward" || completed_) {
      Assignment::act(id == "onward" ? "puzzles" : id);
      return;
    }
    if (!isDone()) {
      logbook().noteSkipped(puzzle());
    }
    host().follow(set_.linkTo(set_.next(logbook(), &puzzle())));
  }

  void noteSolved() override {
    if (isDone()) {
      return;
    }
    logbook().noteSolved(puzzle());
    completed_ = set_.solvedCount(logbook()) == set_.size();
    if (completed_) {
      achievement_ = say("puzzle.setComplete", {{"count", set_.size()}});
    } else if (isRated()) {
      achievement_ = say("puzzle.rating", {{"rating", puzzleRating(logbook()).value()}});
    }
  }

 private:
  [[nodiscard]] bool isRated() const { return set_.name() == PuzzleSet::kRated; }
  [[nodiscard]] Message title() const {
    return isRated()
               ? set_.title()
               : say("puzzle.title", {{"number", set_.numberOf(puzzle())}, {"total", set_.size()}});
  }

  PuzzleSet set_;
  bool completed_ = false;
  Message achievement_;
};

/// It is asked the date afresh each time, since it may be left open overnight.
class OfTheDay final : public Assignment {
 public:
  OfTheDay(screen::Host& owner, const course::Puzzle& daily, int day)
      : Assignment(owner, daily), day_(day) {}

  [[nodiscard]] std::string fragment() const override { return "puzzle=" + puzzle().id; }
  [[nodiscard]] Message opening() const override { return asSentence(title()); }
  [[nodiscard]] bool isDone() const override {
    return counts() ? logbook().isSolved(day_) : Assignment::isDone();
  }
  [[nodiscard]] Message achievement() const override {
    return describeStreak(logbook().solvedDays(), host().today());
  }

  void frame(screen::Screen& screen, screen::Action help) const override {
    framePuzzle(screen, title(), std::move(help), "puzzle.action.next", isDone());
    if (logbook().isSolved(day_)) {
      screen.headerAction = screen::Action{"result", say("daily.action.share")};
    }
  }

  void act(std::string_view id) override {
    if (id == "result") {
      host().signal(describeResult(logbook(), puzzle(), day_, host().today()));
    } else if (id == "onward") {
      const auto day = dayToSolve(logbook().solvedDays(), host().today());
      host().follow(day && day != day_ ? linkToDay(*day, host().today()) : "puzzle=rated");
    } else {
      Assignment::act(id);
    }
  }

  void noteEffort(Effort effort) override {
    Assignment::noteEffort(effort);
    logbook().noteEffort(day_, effort);
  }

  void noteSolved() override {
    logbook().noteSolved(puzzle());
    if (counts()) {
      logbook().noteSolved(day_);
    }
  }

 private:
  /// A date can be made up on the day after, and no later.
  [[nodiscard]] bool counts() const { return day_ >= host().today() - 1; }
  [[nodiscard]] Message title() const {
    if (!counts()) {
      return say("daily.earlier");
    }
    return say(day_ < host().today() ? "daily.yesterday" : "daily.title");
  }

  int day_;
};

class InLesson final : public Assignment {
 public:
  InLesson(screen::Host& owner, const LessonPlace& place)
      : Assignment(owner, *place.puzzle()), place_(place) {}

  [[nodiscard]] std::string_view kind() const override { return "lesson"; }
  [[nodiscard]] std::string fragment() const override { return place_.link(); }
  [[nodiscard]] Message opening() const override {
    return joinSentences(place_.opening(), asSentence(place_.progress()));
  }
  [[nodiscard]] Message achievement() const override {
    return place_.isLast() ? say("lesson.finished") : Message();
  }

  void frame(screen::Screen& screen, screen::Action help) const override {
    place_.frame(screen);
    screen.actions = {
        {"lessons", say("lesson.action.lessons")},
        std::move(help),
        {"onward", isDone() ? place_.onwardLabel(logbook()) : say("puzzle.action.skip"), true,
         isDone()}};
  }

  void act(std::string_view id) override {
    if (id == "restart") {
      host().follow(LessonPlace{place_.course, place_.lesson}.link());
    } else if (id == "onward") {
      // One puzzle that is too hard must not keep a lesson unfinished.
      finishIfLast();
      host().follow(place_.onwardLink(logbook()));
    } else {
      Assignment::act(id);
    }
  }

  void noteSolved() override {
    logbook().noteSolved(puzzle());
    finishIfLast();
  }

 private:
  void finishIfLast() const {
    if (place_.isLast()) {
      logbook().noteFinished(*place_.lesson);
    }
  }

  LessonPlace place_;
};

}  // namespace

void Assignment::act(std::string_view id) {
  if (id == "share") {
    host().share("puzzle=" + puzzle().id);
  } else {
    host().openDialog(id == "lessons" ? screen::Dialog::Lessons : screen::Dialog::Puzzles);
  }
}

void Assignment::noteEffort(Effort /*effort*/) {
  logbook().noteAttempt(puzzle(), false);
}

std::unique_ptr<Assignment> findAssignment(screen::Host& host, const course::Course& course,
                                           std::string_view id) {
  // A shared link names the puzzle and not the date, but it still counts for whoever opens it.
  for (const int day : {host.today(), host.today() - 1}) {
    const course::Puzzle* daily = course::dailyPuzzle(course.puzzles, day);
    if (daily != nullptr &&
        (id == daily->id || id == (day == host.today() ? "daily" : "yesterday"))) {
      return std::make_unique<OfTheDay>(host, *daily, day);
    }
  }
  const std::size_t dot = id.find('.');
  PuzzleSet set(course, id.substr(0, dot));
  const course::Puzzle* puzzle = nullptr;
  if (set.size() == 0) {
    set = PuzzleSet(course, PuzzleSet::kAll);
    puzzle = set.find(id);
  } else {
    puzzle = dot == std::string_view::npos ? &set.next(Logbook(host.store()))
                                           : set.find(id.substr(dot + 1));
  }
  return puzzle == nullptr ? nullptr : std::make_unique<InSet>(host, *puzzle, std::move(set));
}

std::unique_ptr<Assignment> lessonAssignment(screen::Host& host, const LessonPlace& place) {
  return std::make_unique<InLesson>(host, place);
}

}  // namespace four::learn
