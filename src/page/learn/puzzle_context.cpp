#include "page/learn/puzzle_context.hpp"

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

class InSet final : public PuzzleContext {
 public:
  InSet(screen::Host& owner, const course::Puzzle& member, PuzzleSet set)
      : PuzzleContext(owner, member), set_(std::move(set)) {}

  [[nodiscard]] std::string fragment() const override { return set_.linkTo(puzzle()); }
  [[nodiscard]] Message opening() const override { return asSentence(title()); }
  [[nodiscard]] Message achievement() const override { return achievement_; }
  [[nodiscard]] Message solvedHeadline() const override {
    return completed_ ? say("puzzle.headline.complete") : PuzzleContext::solvedHeadline();
  }

  void frame(screen::Screen& screen, screen::Action help) const override {
    framePuzzle(screen, title(), std::move(help),
                completed_ ? "puzzle.action.more" : "puzzle.action.next", isDone());
  }

  void act(std::string_view id) override {
    if (id != "onward" || completed_) {
      PuzzleContext::act(id == "onward" ? "puzzles" : id);
      return;
    }
    if (!isDone()) {
      progress().noteSkipped(puzzle());
    }
    host().follow(set_.linkTo(set_.next(progress(), &puzzle())));
  }

  void noteSolved() override {
    if (isDone()) {
      return;
    }
    progress().noteSolved(puzzle());
    completed_ = set_.solvedCount(progress()) == set_.size();
    if (completed_) {
      achievement_ = say("puzzle.setComplete", {{"count", set_.size()}});
    } else if (isRated()) {
      achievement_ = say("puzzle.rating", {{"rating", puzzleRating(progress()).value()}});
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
class OfTheDay final : public PuzzleContext {
 public:
  OfTheDay(screen::Host& owner, const course::Puzzle& daily, int day)
      : PuzzleContext(owner, daily), day_(day) {}

  [[nodiscard]] std::string fragment() const override { return "puzzle=" + puzzle().id; }
  [[nodiscard]] Message opening() const override { return asSentence(title()); }
  [[nodiscard]] bool isDone() const override {
    return counts() ? progress().isSolved(day_) : PuzzleContext::isDone();
  }
  [[nodiscard]] Message achievement() const override {
    return describeStreak(progress().solvedDays(), host().today());
  }

  void frame(screen::Screen& screen, screen::Action help) const override {
    framePuzzle(screen, title(), std::move(help), "puzzle.action.next", isDone());
    if (progress().isSolved(day_)) {
      screen.headerAction = screen::Action{"result", say("daily.action.share")};
    }
  }

  void act(std::string_view id) override {
    if (id == "result") {
      host().signal(describeResult(progress(), puzzle(), day_, host().today()));
    } else if (id == "onward") {
      const auto day = dayToSolve(progress().solvedDays(), host().today());
      host().follow(day && day != day_ ? linkToDay(*day, host().today()) : "puzzle=rated");
    } else {
      PuzzleContext::act(id);
    }
  }

  void noteEffort(Effort effort) override {
    PuzzleContext::noteEffort(effort);
    progress().noteEffort(day_, effort);
  }

  void noteSolved() override {
    progress().noteSolved(puzzle());
    if (counts()) {
      progress().noteSolved(day_);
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

class InLesson final : public PuzzleContext {
 public:
  InLesson(screen::Host& owner, const LessonPart& part)
      : PuzzleContext(owner, *part.puzzle()), part_(part) {}

  [[nodiscard]] std::string_view kind() const override { return "lesson"; }
  [[nodiscard]] std::string fragment() const override { return part_.link(); }
  [[nodiscard]] Message opening() const override {
    return joinSentences(part_.opening(), asSentence(part_.describeStep()));
  }
  [[nodiscard]] Message achievement() const override {
    return part_.isLast() ? say("lesson.finished") : Message();
  }

  void frame(screen::Screen& screen, screen::Action help) const override {
    part_.frame(screen);
    screen.actions = {
        {"lessons", say("lesson.action.lessons")},
        std::move(help),
        {"onward", isDone() ? part_.onwardLabel(progress()) : say("puzzle.action.skip"), true,
         isDone()}};
  }

  void act(std::string_view id) override {
    if (id == "restart") {
      host().follow(LessonPart{part_.course, part_.lesson}.link());
    } else if (id == "onward") {
      // One puzzle that is too hard must not keep a lesson unfinished.
      finishIfLast();
      host().follow(part_.onwardLink(progress()));
    } else {
      PuzzleContext::act(id);
    }
  }

  [[nodiscard]] std::optional<GameRecord> playOut() const override {
    return progress().playOutIn(*part_.lesson, part_.index);
  }
  void notePlayOut(const std::optional<GameRecord>& game) override {
    progress().notePlayOut(*part_.lesson, part_.index, game);
  }

  void noteSolved() override {
    progress().noteSolved(puzzle());
    finishIfLast();
  }

 private:
  void finishIfLast() const {
    if (part_.isLast()) {
      progress().noteFinished(*part_.lesson);
    }
  }

  LessonPart part_;
};

}  // namespace

void PuzzleContext::act(std::string_view id) {
  if (id == "share") {
    host().share("puzzle=" + puzzle().id);
  } else {
    host().openDialog(id == "lessons" ? screen::Dialog::Lessons : screen::Dialog::Puzzles);
  }
}

void PuzzleContext::noteEffort(Effort /*effort*/) {
  progress().noteAttempt(puzzle(), false);
}

std::unique_ptr<PuzzleContext> findPuzzle(screen::Host& host, const course::Course& course,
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
    puzzle = dot == std::string_view::npos ? &set.next(CourseProgress(host.store()))
                                           : set.find(id.substr(dot + 1));
  }
  return puzzle == nullptr ? nullptr : std::make_unique<InSet>(host, *puzzle, std::move(set));
}

std::unique_ptr<PuzzleContext> puzzleOfLesson(screen::Host& host, const LessonPart& part) {
  return std::make_unique<InLesson>(host, part);
}

}  // namespace four::learn
