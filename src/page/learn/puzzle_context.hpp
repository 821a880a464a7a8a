#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "page/learn/course_progress.hpp"
#include "page/learn/lesson_part.hpp"
#include "page/screen/host.hpp"
#include "page/screen/screen.hpp"

namespace four::learn {

/// A puzzle, and how the player came to it: in a set, as a day's puzzle or in a lesson. That
/// decides what surrounds the puzzle, what solving it counts towards, and what comes next.
class PuzzleContext {
 public:
  PuzzleContext(screen::Host& host, const course::Puzzle& puzzle)
      : host_(&host), puzzle_(&puzzle) {}
  virtual ~PuzzleContext() = default;

  [[nodiscard]] const course::Puzzle& puzzle() const { return *puzzle_; }
  /// As in `screen::Activity`.
  [[nodiscard]] virtual std::string_view kind() const { return "puzzle"; }
  [[nodiscard]] virtual std::string fragment() const = 0;
  /// What is said before the goal.
  [[nodiscard]] virtual Message opening() const = 0;
  /// Whether it was solved before, or has been now.
  [[nodiscard]] virtual bool isDone() const { return progress().isSolved(puzzle()); }
  /// Adds the heading and the first and last buttons. The middle one is left to the puzzle.
  virtual void frame(screen::Screen& screen, screen::Action help) const = 0;
  /// Any action that `frame` added.
  virtual void act(std::string_view id);

  /// The moves to carry on from, where they are kept.
  [[nodiscard]] virtual std::optional<GameRecord> playOut() const { return std::nullopt; }
  virtual void notePlayOut(const std::optional<GameRecord>& /*game*/) {}
  /// Records a hint or a wrong move.
  virtual void noteEffort(Effort effort);
  /// Records the solution.
  virtual void noteSolved() = 0;
  [[nodiscard]] virtual Message solvedHeadline() const { return say("puzzle.headline.solved"); }
  /// A sentence on what solving it has achieved, if there is anything to say.
  [[nodiscard]] virtual Message achievement() const = 0;

 protected:
  [[nodiscard]] screen::Host& host() const { return *host_; }
  [[nodiscard]] CourseProgress progress() const { return CourseProgress(host_->store()); }

 private:
  screen::Host* host_;
  const course::Puzzle* puzzle_;
};

/// What the link `#puzzle=id` asks for, or null. `id` is one of:
/// - a puzzle's id;
/// - "daily", or "yesterday" for the day before's;
/// - the name of a set, for its next puzzle;
/// - "SET.ID", for that puzzle with "Next puzzle" staying in that set.
std::unique_ptr<PuzzleContext> findPuzzle(screen::Host& host, const course::Course& course,
                                          std::string_view id);

/// Requires a part that has a puzzle.
std::unique_ptr<PuzzleContext> puzzleOfLesson(screen::Host& host, const LessonPart& part);

}  // namespace four::learn
