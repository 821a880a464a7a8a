#include "page/learn/opening_activity.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "page/exercise/exercise.hpp"
#include "page/learn/opening_progress.hpp"
#include "page/learn/opening_wording.hpp"
#include "page/learn/practice_board.hpp"
#include "page/screen/watch.hpp"

namespace four::learn {
namespace {

constexpr int kPauseBeforeReplyMs = 450;
constexpr int kPauseToReadMs = 3000;

class OpeningLine final : public exercise::Exercise {
 public:
  OpeningLine(screen::Host& owner, const course::OpeningCourse& course, const GameRecord& line,
              int discs)
      : Exercise(owner), course_(&course), line_(line) {
    owner.announce(asSentence(title()));
    owner.announce(describePlayer(course.side));
    begin(discs);
  }

  [[nodiscard]] std::string_view kind() const override { return "opening"; }
  [[nodiscard]] std::string fragment() const override {
    return linkToLine(line_) + "&at=" + std::to_string(discs());
  }

  void act(std::string_view id) override {
    if (id == "hint") {
      slip();
      show();
    } else if (id == "undo") {
      takeBack();
      show();
    } else if (id == "again") {
      begin(0);
    } else if (id == "watch") {
      host().open(screen::makeWatch(host(), screen(), {}));
    } else if (id == "play") {
      host().playOn(line_, Level::Master);
    } else if (const LineProgress* next = nextLine(); id == "onward" && next != nullptr) {
      host().follow(linkToLine(next->toPlay()));
    } else {
      host().signal(ShowOpeningMap{course_->side});
    }
  }

  /// The opponent replies.
  void tick() override {
    if (stage_ == Stage::Played) {
      host().announce(screen::describeLastMove(line_.prefix(discs() + 2)));
      ask(discs() + 2, shown_ || isFleeting() ? std::nullopt : std::optional(comment()));
    }
  }

  void refresh() override { lines_ = progressIn(*course_, host().store(), host().today()); }

 private:
  enum class Stage : std::uint8_t { Asking, Played, AsGood, Wrong, Ended };

  [[nodiscard]] int discs() const { return task().start.moveCount(); }
  [[nodiscard]] Message title() const { return say("opening.title", {{"side", course_->side}}); }

  /// The line's move that brings the discs to `count`.
  [[nodiscard]] course::OpeningMove moveAt(int count) const {
    return course_->taught(line_.prefix(count)).value_or(course::OpeningMove{});
  }

  [[nodiscard]] const LineProgress& progress() const {
    return *std::ranges::find_if(lines_, [&](const LineProgress& each) {
      return each.line == line_ || each.line == line_.mirrored();
    });
  }

  [[nodiscard]] const LineProgress* nextLine() const {
    return mostPressing(lines_, progress().line);
  }

  void begin(int count) {
    refresh();
    learning_ = progress().knowledge == Knowledge::New;
    slipped_ = false;
    if (count == line_.moveCount()) {
      end();
    } else {
      ask(count + (Position::sideOfMove(count) == course_->side ? 0 : 1), std::nullopt);
    }
  }

  /// `kept` is the reason for the move before, which stays to be read.
  void ask(int count, const std::optional<exercise::Comment>& kept) {
    exercise::Task step{.start = line_.prefix(count)};
    const int column = line_.move(count);
    step.answers = {column};
    if (step.start.position() == step.start.position().mirrored()) {
      step.answers.push_back(kStandardBoard.columns - 1 - column);
    }
    stage_ = Stage::Asking;
    shown_ = learning_ && !hasMet(lines_, step.start.after(column));
    setUp(step);
    if (shown_) {
      show();
    } else if (kept) {
      keep(*kept);
      host().announce(asSentence(say("learn.yourMove")));
    } else {
      tell({{say("drill.goal.title", {{"side", course_->side}}), say("opening.question")}});
    }
  }

  void show() {
    const int column = line_.move(discs());
    exercise::Comment lesson =
        explainMove(say("puzzle.hint.move.title", {{"column", column + 1}}), moveAt(discs() + 1));
    lesson.column = column;
    stage_ = Stage::Asking;
    tell(lesson);
  }

  void respond(int column, exercise::Judgement judgement,
               const protocol::Assessment& grade) override {
    if (std::ranges::find(task().answers, column) != task().answers.end()) {
      line_ = column == line_.move(discs()) ? line_ : line_.mirrored();
      goOn(column);
      return;
    }
    const auto outcome = grade.value(column).outcome();
    const Outcome kept = moveAt(discs() + 1).outcome;
    if (outcome == Outcome::Win || judgement == exercise::Judgement::Right) {
      stage_ = Stage::AsGood;
      tell({{say(kept == Outcome::Win ? "opening.alsoWins" : "opening.asGood",
                 {{"column", column + 1}}),
             say("opening.other", {{"column", line_.move(discs()) + 1}})}});
    } else {
      stage_ = Stage::Wrong;
      slip();
      MessageKey verdict = "lesson.wrong";
      if (outcome && outcome != kept) {
        verdict = outcome == Outcome::Draw ? "verdict.draws.title" : "verdict.loses.title";
      }
      const Message heading = say(verdict, {{"column", column + 1}});
      if (kept == Outcome::Loss && !grade.mistake) {
        tell({{heading, say("opening.sooner")}});
      } else {
        tell({{heading, grade.text}, screen::ringsFor(grade.marks)});
      }
    }
    host().announce(say("learn.pressRetry"));
  }

  void goOn(int column) {
    if (discs() + 1 == line_.moveCount()) {
      if (!learning_) {
        noteLineTried(host().store(), progress().line, host().today(), !slipped_);
      }
      noteLineSeen(host().store(), progress().line);
      refresh();
      end();
      return;
    }
    stage_ = Stage::Played;
    if (!shown_) {
      tell(explainMove(say("drill.right", {{"column", column + 1}}), moveAt(discs() + 1)));
    }
  }

  /// Whether the reply will outdate the reason that is on the card for the move just played.
  [[nodiscard]] bool isFleeting() const {
    const course::OpeningMove move = moveAt(discs() + 1);
    return !shown_ &&
           !outlasts(move.reason, move.game.position().landingCell(line_.move(discs() + 1)));
  }

  /// A first sight of a line is no test of it.
  void slip() {
    slipped_ = true;
    if (!learning_) {
      noteLineTried(host().store(), progress().line, host().today(), false);
      refresh();
    }
  }

  void end() {
    stage_ = Stage::Ended;
    setUp({line_});
    close();
    tell(explainEnd(moveAt(line_.moveCount())));
  }

  void frame(screen::Screen& screen) const override {
    addPlayers(screen, course_->side, say("lesson.coach"), stage_ <= Stage::Played);
    screen.title = title();
    screen.scene.rowNumbers = true;
    screen.scene.headline = headline();
    if (stage_ == Stage::Ended) {
      frameEnd(screen);
      return;
    }
    screen.plates.back().detail =
        say("opening.step", {{"step", discs() / 2 + 1}, {"steps", (line_.moveCount() + 1) / 2}});
    if (stage_ == Stage::Played) {
      screen.tickAfterMs = isFleeting() ? kPauseToReadMs : kPauseBeforeReplyMs;
    }
    screen::Action help{"hint", say("puzzle.action.hint"), phase() == Phase::Asking};
    if (stage_ > Stage::Played) {
      help = {"undo", say("learn.action.retry"), true, true};
    }
    screen.actions = {{"list", say("opening.action.map")},
                      help,
                      {"onward", say("puzzle.action.skip"), nextLine() != nullptr}};
  }

  void frameEnd(screen::Screen& screen) const {
    const bool again = slipped_ || progress().knowledge == Knowledge::Due;
    screen.plates.back().detail = describeReturn();
    screen.headerAction = screen::Action{"list", say("opening.action.map")};
    screen.card.actions = {{"watch", say("advice.watch")}};
    screen.actions = {
        {"again", say("opening.action.test"), true, again},
        {"play", say("play.action.promote", {{"level", titleOf(Level::Master)}})},
        {"onward", say(nextLine() != nullptr ? "opening.action.next" : "opening.action.map"), true,
         !again}};
  }

  [[nodiscard]] Message describeReturn() const {
    const auto due = progress().schedule.due;
    return due ? say("opening.returns", {{"count", std::max(0, *due - host().today())}})
               : say("opening.learned");
  }

  [[nodiscard]] Message headline() const {
    constexpr std::array<MessageKey, 5> kByStage{"learn.yourMove", "learn.yourMove",
                                                 "opening.headline.asGood", "learn.notQuite",
                                                 "opening.headline.end"};
    return say(shown_ && stage_ <= Stage::Played ? "opening.headline.new"
                                                 : kByStage[static_cast<std::size_t>(stage_)]);
  }

  const course::OpeningCourse* course_;
  /// The way round that it is being played.
  GameRecord line_;
  std::vector<LineProgress> lines_;
  Stage stage_ = Stage::Asking;
  /// Whether the line was new when it was begun, and whether the present move is.
  bool learning_ = false;
  bool shown_ = false;
  bool slipped_ = false;
};

}  // namespace

std::unique_ptr<screen::Activity> makeOpeningLine(screen::Host& host,
                                                  const course::OpeningCourse& course,
                                                  const GameRecord& line, int discs) {
  return std::make_unique<OpeningLine>(host, course, line, discs);
}

}  // namespace four::learn
