#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "page/learn/activities.hpp"
#include "page/learn/drills.hpp"
#include "page/learn/practice_board.hpp"

namespace four::learn {
namespace {

using protocol::Reason;

/// A nudge that fits the coach's reason for calling a move a mistake.
MessageKey ideaFor(std::optional<Reason> reason) {
  constexpr std::array<std::pair<Reason, MessageKey>, 7> kIdeas{
      {{Reason::MissedFour, "idea.finish"},
       {Reason::NoBlock, "idea.block"},
       {Reason::HoleAbove, "idea.above"},
       {Reason::MissedDoubleThreat, "idea.twice"},
       {Reason::MissedForcedWin, "idea.forced"},
       {Reason::AllowsDoubleThreat, "idea.danger"},
       {Reason::AllowsForcedWin, "idea.danger"}}};
  for (const auto& [name, idea] : kIdeas) {
    if (name == reason) {
      return idea;
    }
  }
  return "idea.ending";
}

class DrillActivity final : public screen::Activity {
 public:
  DrillActivity(screen::Host& host, const GameRecord& game)
      : host_(&host), start_(game), board_(host, game) {
    readDrills();
    host.announce(asSentence(title()));
    ask();
  }

  [[nodiscard]] std::string_view kind() const override { return "puzzle"; }
  [[nodiscard]] std::string fragment() const override { return linkToDrill(start_); }

  [[nodiscard]] screen::Screen screen() const override {
    screen::Screen screen = board_.screen(say("lesson.coach"), phase_ == Phase::Asking);
    const bool right = phase_ == Phase::Right;
    screen.title = title();
    if (drill_) {
      screen.plates.back().detail = say("drill.due", {{"count", dueCount_}});
    }
    screen.scene.headline = headline();
    screen.scene.marks = marks_;
    screen.scene.hintColumn = hintColumn_;
    screen.scene.rowNumbers = true;
    screen.card = card();
    if (phase_ == Phase::Wrong && drill_ && !drill_->mistake.lesson.empty()) {
      screen.card.actions = {{"lesson", say("drill.action.lesson")}};
    }
    const MessageKey onward = right ? "puzzle.action.next" : "puzzle.action.skip";
    screen.actions = {{"puzzles", say("puzzle.action.puzzles")},
                      helpAction(),
                      {"onward", say(onward), true, right}};
    return screen;
  }

  [[nodiscard]] std::optional<protocol::Request> wanted() const override {
    if (phase_ == Phase::Judging) {
      // Scoring every column would keep the player waiting on the big board.
      return protocol::AssessRequest{start_, played(), boardOf(start_.board()).solved};
    }
    if (hintsAsked_ > 1 && !hintColumn_) {
      return protocol::HintRequest{start_};
    }
    return std::nullopt;
  }

  void receive(const protocol::Reply& reply) override {
    if (const auto* hint = std::get_if<protocol::Hint>(&reply)) {
      // The stored move is sure to be accepted, and an unproven hint is not.
      const bool trusted = !drill_ || hint->score || hint->column == drill_->mistake.best;
      hintColumn_ = trusted ? hint->column : drill_->mistake.best;
      marks_ = trusted ? screen::ringsFor(hint->marks) : std::vector<screen::Mark>{};
      tell(trusted ? screen::Card{hint->title, hint->text}
                   : screen::Card{say("puzzle.hint.move.title", {{"column", *hintColumn_ + 1}}),
                                  say("drill.hint.move")});
    } else {
      judge(std::get<protocol::Assessment>(reply));
    }
  }

  void drop(int column) override {
    forgetHints();
    board_.play(column);
    phase_ = Phase::Judging;
  }

  void act(std::string_view id) override {
    if (id == "hint") {
      nextHint();
    } else if (id == "undo") {
      ask();
    } else if (id == "lesson" && drill_) {
      host_->follow("lesson=" + drill_->mistake.lesson);
    } else if (id == "onward") {
      host_->follow(next_ ? linkToDrill(*next_) : "puzzle=rated");
    } else {
      host_->openDialog(screen::Dialog::Puzzles);
    }
  }

  void refresh() override { readDrills(); }

 private:
  enum class Phase : std::uint8_t { Asking, Judging, Wrong, Right };

  [[nodiscard]] int played() const { return board_.game().move(start_.moveCount()); }
  [[nodiscard]] Message title() const { return say(drill_ ? "drill.title" : "drill.title.shared"); }

  /// Finds this position among the drills, and the one that is due after it, going round.
  void readDrills() {
    const int today = host_->today();
    drill_.reset();
    next_.reset();
    dueCount_ = 0;
    bool follows = false;
    for (Drill& drill : drillsOf(host_->store(), today)) {
      const bool due = drill.schedule.isDue(today);
      dueCount_ += due ? 1 : 0;
      if (drill.mistake.before.position() == start_.position()) {
        drill_ = std::move(drill);
      } else if (due && !follows && (!next_ || drill_)) {
        next_ = drill.mistake.before;
        follows = drill_.has_value();
      }
    }
  }

  void record(bool right) {
    if (drill_) {
      noteTry(host_->store(), drill_->mistake, host_->today(), right);
      readDrills();
    }
  }

  void tell(screen::Card card) {
    card_ = std::move(card);
    host_->announce(spoken(this->card()));
  }

  void forgetHints() {
    hintsAsked_ = 0;
    hintColumn_.reset();
    marks_.clear();
  }

  void ask() {
    phase_ = Phase::Asking;
    forgetHints();
    board_.setUp(start_);
    host_->announce(board_.describePlayer());
    tell({say("drill.goal.title", {{"side", board_.player()}}),
          drill_ ? say("drill.goal", {{"column", drill_->mistake.played + 1}})
                 : say("drill.goal.shared")});
  }

  /// The idea, and then the move, which is said again at each further press.
  void nextHint() {
    if (++hintsAsked_ == 1) {
      record(false);
      tell({say("puzzle.hint.idea"),
            say(ideaFor(drill_ ? std::optional(drill_->mistake.reason) : std::nullopt),
                {{"opponent", opponent(board_.player())}})});
    } else if (hintColumn_) {
      host_->announce(spoken(card_));
    }
  }

  /// A review of a game with no plain mistake uses a stricter measure than `assessment` does, so a
  /// move can pass here and yet be no better than the one that was played.
  [[nodiscard]] bool isNoBetter(const protocol::Assessment& assessment) const {
    if (!drill_) {
      return false;
    }
    const auto tried = assessment.scores[static_cast<std::size_t>(played())];
    const auto before = assessment.scores[static_cast<std::size_t>(drill_->mistake.played)];
    return played() == drill_->mistake.played || (tried && before && *tried <= *before);
  }

  void judge(const protocol::Assessment& assessment) {
    const int column = played();
    const bool known = drill_ && column == drill_->mistake.best;
    const bool repeated = isNoBetter(assessment);
    const bool proven = assessment.grade != protocol::Grade::Unknown;
    const bool right =
        known || (!repeated && !assessment.mistake && (proven || column == assessment.best));
    phase_ = right ? Phase::Right : Phase::Wrong;
    // A move that may be as good, for all that can be proved, is not held against the player.
    if (right || repeated || assessment.mistake) {
      record(right);
    }
    if (right) {
      tell({say("drill.right", {{"column", column + 1}}), {}});
      return;
    }
    marks_ = screen::ringsFor(assessment.marks);
    tell({say("lesson.wrong", {{"column", column + 1}}),
          assessment.mistake ? assessment.text
                             : say(repeated ? "drill.repeated" : "drill.unproven")});
    host_->announce(say("learn.pressRetry"));
  }

  [[nodiscard]] screen::Card card() const {
    if (phase_ != Phase::Right) {
      return card_;
    }
    if (!drill_) {
      return {card_.title, say("drill.sound")};
    }
    const auto due = drill_->schedule.due;
    const Message when = due ? say("drill.returns", {{"count", std::max(0, *due - host_->today())}})
                             : say("drill.known");
    return {card_.title, dueCount_ == 0 ? joinSentences(when, say("drill.allDone")) : when};
  }

  [[nodiscard]] Message headline() const {
    if (phase_ == Phase::Right) {
      return say("puzzle.headline.solved");
    }
    return say(phase_ == Phase::Wrong ? "learn.notQuite" : "drill.headline");
  }

  [[nodiscard]] screen::Action helpAction() const {
    if (phase_ == Phase::Right) {
      return {"undo", say("puzzle.action.replay")};
    }
    if (phase_ == Phase::Wrong) {
      return {"undo", say("learn.action.retry"), true, true};
    }
    return {"hint", say(hintsAsked_ == 1 ? "puzzle.action.nextHint" : "puzzle.action.hint"),
            phase_ == Phase::Asking};
  }

  screen::Host* host_;
  GameRecord start_;
  PracticeBoard board_;
  /// Empty for a position that came by a link from someone else.
  std::optional<Drill> drill_;
  std::optional<GameRecord> next_;
  int dueCount_ = 0;
  Phase phase_ = Phase::Asking;
  screen::Card card_;
  std::vector<screen::Mark> marks_;
  int hintsAsked_ = 0;
  std::optional<int> hintColumn_;
};

}  // namespace

std::unique_ptr<screen::Activity> makeDrill(screen::Host& host, const GameRecord& game) {
  return std::make_unique<DrillActivity>(host, game);
}

}  // namespace four::learn
