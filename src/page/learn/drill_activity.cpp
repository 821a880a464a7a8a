#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "page/exercise/exercise.hpp"
#include "page/learn/activities.hpp"
#include "page/learn/drills.hpp"
#include "page/learn/practice_board.hpp"

namespace four::learn {
namespace {

using exercise::Judgement;
using protocol::Reason;

/// A nudge that fits the coach's reason for calling a move a mistake.
MessageKey ideaFor(const profile::Mistake& mistake) {
  const Position& position = mistake.before.position();
  const bool threats = (position.threats(Side::Red) | position.threats(Side::Gold)) != 0;
  switch (mistake.reason) {
    case Reason::MissedFour:
      return "idea.finish";
    case Reason::NoBlock:
      return "idea.block";
    case Reason::HoleAbove:
      return "idea.above";
    case Reason::MissedDoubleThreat:
      return "idea.twice";
    case Reason::MissedForcedWin:
      return "idea.forced";
    case Reason::AllowsDoubleThreat:
    case Reason::AllowsForcedWin:
      return "idea.danger";
    case Reason::WastedThreat:
      return "idea.keep";
    case Reason::MissedThreat:
      return "idea.three";
    case Reason::Zugzwang:
    case Reason::MissedZugzwang:
      return threats ? "idea.ending" : "idea.reply";
    default:
      break;
  }
  const bool central = position.size().offCentre(mistake.best) <= 1;
  return central && mistake.lesson == "centre" ? "idea.centre" : "idea.reply";
}

class DrillActivity final : public exercise::Exercise {
 public:
  DrillActivity(screen::Host& owner, const GameRecord& start) : Exercise(owner) {
    readDrills(start.position());
    owner.announce(asSentence(title()));
    ask(start);
  }

  [[nodiscard]] std::string_view kind() const override { return "puzzle"; }
  [[nodiscard]] std::string fragment() const override { return linkToDrill(task().start); }

  void act(std::string_view id) override {
    if (id == "hint") {
      nextHint();
    } else if (id == "undo") {
      ask(task().start);
    } else if (id == "lesson" && drill_) {
      host().follow("lesson=" + drill_->mistake.lesson);
    } else if (id == "onward") {
      host().follow(next_ ? linkToDrill(*next_) : "puzzle=rated");
    } else {
      host().openDialog(screen::Dialog::Puzzles);
    }
  }

  void refresh() override { readDrills(task().start.position()); }

 private:
  [[nodiscard]] Message title() const { return say(drill_ ? "drill.title" : "drill.title.shared"); }

  void frame(screen::Screen& screen) const override {
    const bool right = phase() == Phase::Right;
    addPlayers(screen, player(), say("lesson.coach"), phase() == Phase::Asking);
    if (drill_) {
      screen.plates.back().detail = say("drill.due", {{"count", dueCount_}});
    }
    screen.title = title();
    screen.scene.rowNumbers = true;
    screen.scene.headline = say("drill.headline");
    // One button for every kind of help, so that the keyboard's focus stays put from try to try.
    const bool hinted = hintsAsked_ == 1 && phase() == Phase::Asking;
    screen::Action help{"hint", say(hinted ? "puzzle.action.nextHint" : "puzzle.action.hint"),
                        phase() == Phase::Asking};
    if (right) {
      screen.scene.headline = say("puzzle.headline.solved");
      screen.card.text = describeProgress();
      help = {"undo", say("puzzle.action.replay")};
    } else if (phase() == Phase::Wrong) {
      screen.scene.headline = say("learn.notQuite");
      help = {"undo", say("learn.action.retry"), true, true};
      if (drill_ && !drill_->mistake.lesson.empty()) {
        screen.card.actions = {{"lesson", say("drill.action.lesson")}};
      }
    }
    screen.actions = {
        {"puzzles", say("puzzle.action.puzzles")},
        help,
        {"onward", say(right ? "puzzle.action.next" : "puzzle.action.skip"), true, right}};
  }

  void respond(int column, Judgement judgement, const protocol::Assessment& grade) override {
    // A move that may be as good, for all that can be proved, is not held against the player.
    if (judgement != Judgement::Unproven) {
      record(judgement == Judgement::Right);
    }
    if (judgement == Judgement::Right) {
      tell({{say("drill.right", {{"column", column + 1}}), {}}});
      return;
    }
    const MessageKey doubt = judgement == Judgement::NoBetter ? "drill.repeated" : "drill.unproven";
    tell({{say("lesson.wrong", {{"column", column + 1}}),
           judgement == Judgement::Wrong ? grade.text : say(doubt)},
          screen::ringsFor(grade.marks)});
    host().announce(say("learn.pressRetry"));
  }

  void advise(const protocol::Reply& reply) override {
    const auto& hint = std::get<protocol::Hint>(reply);
    // The stored move is sure to be accepted, and an unproven hint is not.
    if (!drill_ || hint.score || hint.column == drill_->mistake.best) {
      tell({{hint.title, hint.text}, screen::ringsFor(hint.marks), hint.column});
      return;
    }
    const int best = drill_->mistake.best;
    tell({{say("puzzle.hint.move.title", {{"column", best + 1}}), say("drill.hint.move")},
          {},
          best});
  }

  void ask(const GameRecord& start) {
    const Side side = start.position().sideToMove();
    exercise::Task better{start, exercise::Goal::BetterMove};
    screen::Card question{say("drill.goal.title", {{"side", side}}), say("drill.goal.shared")};
    if (drill_) {
      better.mistake = {drill_->mistake.played, drill_->mistake.best};
      question.text = say("drill.goal", {{"column", drill_->mistake.played + 1}});
    }
    hintsAsked_ = 0;
    host().announce(describePlayer(side));
    pose(better, question);
  }

  /// The idea, and then the move, which is said again at each further press.
  void nextHint() {
    if (++hintsAsked_ == 1) {
      record(false);
      const MessageKey idea = drill_ ? ideaFor(drill_->mistake) : "idea.reply";
      tell({{say("puzzle.hint.idea"), say(idea, {{"opponent", opponent(player())}})}});
    } else if (comment().column) {
      tell(comment());
    } else {
      consult(protocol::HintRequest{task().start});
    }
  }

  /// Finds `position` among the drills, and the one that is due after it, going round.
  void readDrills(const Position& position) {
    const int today = host().today();
    drill_.reset();
    next_.reset();
    dueCount_ = 0;
    bool follows = false;
    for (Drill& drill : drillsOf(host().store(), today)) {
      const bool due = drill.schedule.isDue(today);
      dueCount_ += due ? 1 : 0;
      if (drill.mistake.before.position() == position) {
        drill_ = std::move(drill);
      } else if (due && !follows && (!next_ || drill_)) {
        next_ = drill.mistake.before;
        follows = drill_.has_value();
      }
    }
  }

  void record(bool right) {
    if (drill_) {
      noteTry(host().store(), drill_->mistake, host().today(), right);
      refresh();
    }
  }

  /// When a drill that has been solved comes back.
  [[nodiscard]] Message describeProgress() const {
    if (!drill_) {
      return say("drill.sound");
    }
    const auto due = drill_->schedule.due;
    const Message when = due ? say("drill.returns", {{"count", std::max(0, *due - host().today())}})
                             : say("drill.known");
    return dueCount_ == 0 ? joinSentences(when, say("drill.allDone")) : when;
  }

  /// Empty for a position that came by a link from someone else.
  std::optional<Drill> drill_;
  std::optional<GameRecord> next_;
  int dueCount_ = 0;
  int hintsAsked_ = 0;
};

}  // namespace

std::unique_ptr<screen::Activity> makeDrill(screen::Host& host, const GameRecord& game) {
  return std::make_unique<DrillActivity>(host, game);
}

}  // namespace four::learn
