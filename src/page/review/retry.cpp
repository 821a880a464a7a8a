#include "page/review/retry.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "core/protocol/summary.hpp"
#include "page/analysis/wording.hpp"
#include "page/exercise/exercise.hpp"

namespace four::review {
namespace {

using exercise::Judgement;
using protocol::Reason;

/// How long a wrong disc stays on the board.
constexpr int kTakeBackMs = 900;

/// What was wrong with the move played. Nothing where the question says that too.
std::optional<MessageKey> causeOf(const protocol::Assessment& mistake) {
  switch (mistake.reason) {
    case Reason::MissedFour:
    case Reason::NoBlock:
    case Reason::MissedDoubleThreat:
      return std::nullopt;
    case Reason::HoleAbove:
      return "retry.cause.hole-above";
    case Reason::AllowsDoubleThreat:
      return "retry.cause.allows-double-threat";
    default:
      break;
  }
  if (mistake.outcome == Outcome::Win) {
    return "retry.cause.win";
  }
  return mistake.outcome == Outcome::Draw ? "retry.cause.draw" : "retry.cause.loss";
}

/// Up to here a win is too far off to be looked for.
constexpr int kOpeningMoves = 4;

/// What to look for, which is never more than the position holds nor less than a try must reach.
MessageKey questionFor(const protocol::Assessment& mistake, int index) {
  if (mistake.reason == Reason::MissedFour) {
    return "retry.goal.missed-four";
  }
  if (mistake.reason == Reason::NoBlock) {
    return "retry.goal.no-block";
  }
  if (mistake.reason == Reason::MissedDoubleThreat) {
    return "retry.goal.missed-double-threat";
  }
  if (mistake.outcome == Outcome::Win) {
    return index < kOpeningMoves ? "retry.goal.start" : "retry.goal.win";
  }
  return mistake.outcome == Outcome::Draw ? "retry.goal.draw" : "retry.goal.loss";
}

/// Why a try is refused. The grade's own words would give the answer away. `turns` is how soon the
/// game ends after it, or 0.
MessageKey objectionTo(Judgement judgement, const protocol::Assessment& grade, int turns) {
  if (judgement != Judgement::Wrong) {
    return judgement == Judgement::NoBetter ? "retry.same" : "retry.unproven";
  }
  if (grade.grade != protocol::Grade::LosingMove) {
    return "retry.misses";
  }
  if (turns > 0 && turns <= protocol::kShortTurns) {
    return "retry.loses.in";
  }
  return isMissedWin(grade.reason) ? "retry.misses" : "retry.loses";
}

class Retry final : public exercise::Exercise {
 public:
  Retry(screen::Host& owner, const protocol::GameReview& review, std::optional<Side> side)
      : Exercise(owner), review_(review), mistakes_(mostInstructive(review, side)) {
    if (const auto lead = std::ranges::find(mistakes_, turningPoint(review));
        lead != mistakes_.end()) {
      std::rotate(mistakes_.begin(), lead, lead + 1);
    }
    ask();
  }

  [[nodiscard]] std::string_view kind() const override { return "retry"; }
  [[nodiscard]] std::string fragment() const override { return {}; }

  void act(std::string_view id) override {
    if (id == "leave") {
      host().close();
    } else if (id == "answer") {
      takeBack();
      close();
      tell({{say("retry.answer", {{"column", played() + 1}}),
             mistake().text,
             {{"lesson", say("review.action.lesson")}}},
            screen::ringsFor(mistake().marks),
            mistake().best});
    } else if (id == "lesson") {
      host().follow("lesson=" + mistake().lesson);
    } else if (!isLast()) {
      ++current_;
      ask();
    } else {
      finish();
    }
  }

  void tick() override { takeBack(); }

 private:
  [[nodiscard]] bool isLast() const { return current_ + 1 == mistakes_.size(); }
  [[nodiscard]] int played() const { return review_.game().move(mistakes_[current_]); }
  [[nodiscard]] const protocol::Assessment& mistake() const {
    return *review_.assessment(mistakes_[current_]);
  }

  [[nodiscard]] Message ofMistake(std::optional<MessageKey> key) const {
    const Side other = opponent(Position::sideOfMove(mistakes_[current_]));
    return key ? say(*key, {{"column", played() + 1}, {"other", other}}) : Message();
  }

  [[nodiscard]] Message question() const {
    return ofMistake(questionFor(mistake(), mistakes_[current_]));
  }

  void frame(screen::Screen& screen) const override {
    screen.title = say("retry.title");
    screen.scene.headline = say("retry.headline", {{"number", static_cast<int>(current_) + 1},
                                                   {"total", std::ssize(mistakes_)}});
    screen.scene.rowNumbers = true;
    if (phase() == Phase::Wrong) {
      screen.tickAfterMs = kTakeBackMs;
    }
    screen.actions = {{"leave", say("review.action.leave"), true, finished_}};
    if (!finished_) {
      const bool answered = phase() == Phase::Right || phase() == Phase::Closed;
      const MessageKey onward = isLast() ? "retry.finish" : "retry.next";
      screen.actions.push_back({"answer", say("review.action.answer"), !answered});
      screen.actions.push_back({"onward", say(answered ? onward : "retry.skip"), true, answered});
    }
  }

  void respond(int column, Judgement judgement, const protocol::Assessment& grade) override {
    const int turns = turnsToWin(task().start.position(), grade.value(column).exact().value_or(0));
    const auto words = [&](MessageKey key) {
      return say(key, {{"column", column + 1}, {"other", opponent(player())}, {"turns", turns}});
    };
    if (judgement != Judgement::Right) {
      tell({{words("retry.wrong"),
             joinSentences(words(objectionTo(judgement, grade, turns)), question())}});
      return;
    }
    ++mended_;
    const bool explained = grade.grade != protocol::Grade::Unknown && !grade.mistake;
    tell({{words("retry.right"), explained ? grade.text : words("retry.avoids")}});
  }

  void ask() {
    const int index = mistakes_[current_];
    const Side side = Position::sideOfMove(index);
    pose({review_.game().prefix(index), exercise::Goal::BetterMove,
          exercise::Task::Mistake{played(), mistake().best}, mistake().known},
         {say("retry.question", {{"move", index + 1}, {"side", side}}),
          joinSentences(ofMistake(causeOf(mistake())), question())});
  }

  void finish() {
    const MessageKey advice =
        mended_ == std::ssize(mistakes_) ? "retry.result.all" : "retry.result.some";
    finished_ = true;
    close();
    tell({{say("retry.result", {{"mended", mended_}, {"count", std::ssize(mistakes_)}}),
           say(review_.next() ? "retry.result.partial" : advice)}});
  }

  protocol::GameReview review_;
  std::vector<int> mistakes_;
  std::size_t current_ = 0;
  int mended_ = 0;
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<screen::Activity> makeRetry(screen::Host& host, const protocol::GameReview& review,
                                            std::optional<Side> side) {
  return std::make_unique<Retry>(host, review, side);
}

}  // namespace four::review
