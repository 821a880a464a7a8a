#include "page/study/challenge.hpp"

#include <optional>

#include "core/notation/link.hpp"
#include "page/review/findings.hpp"
#include "page/review/wording.hpp"

namespace four::study {
namespace {

using protocol::Grade;

MessageKey shortfallOf(Grade grade) {
  switch (grade) {
    case Grade::Good:
      return "challenge.good";
    case Grade::SlowerWin:
      return "challenge.slower-win";
    case Grade::MissedWin:
      return "challenge.missed-win";
    case Grade::LosingMove:
      return "challenge.losing-move";
    default:
      return "challenge.unknown";
  }
}

class Challenge final : public screen::Activity {
 public:
  Challenge(screen::Host& host, const GameRecord& game) : host_(host), game_(game) {
    host_.announce(spoken(card()));
  }

  [[nodiscard]] std::string_view kind() const override { return "challenge"; }
  [[nodiscard]] std::string fragment() const override { return challengeLink(game_); }

  [[nodiscard]] screen::Screen screen() const override {
    screen::Screen shown;
    shown.title = say("challenge.title");
    shown.headerAction = screen::Action{"share", say("study.action.share"), true};
    shown.scene.game = played_ ? game_.after(*played_) : game_;
    shown.scene.headline = review::describeState(shown.scene.game);
    shown.scene.acceptsDrop = !played_ && !answering_;
    if (answering_ && verdict_) {
      shown.scene.hintColumn = verdict_->best;
      shown.scene.values = review::columnValues(game_.position(), &*verdict_);
    }
    if (verdict_ && (answering_ || solved())) {
      shown.scene.marks = screen::ringsFor(verdict_->marks);
    }
    shown.card = card();
    shown.actions = {screen::Action{"again", say("study.action.again"), played_ || answering_},
                     screen::Action{"answer", say("study.action.answer"), !answering_ && !solved()},
                     screen::Action{"analyse", say("study.action.analyse"), true}};
    shown.actions[0].primary = played_ && verdict_ && !solved();
    shown.actions[2].primary = solved();
    return shown;
  }

  [[nodiscard]] std::optional<protocol::Request> wanted() const override {
    if (verdict_ || (!played_ && !answering_)) {
      return std::nullopt;
    }
    return played_ ? review::lastMoveRequest(game_.after(*played_)) : review::valuesRequest(game_);
  }

  void receive(const protocol::Reply& reply) override {
    verdict_ = std::get<protocol::Assessment>(reply);
    host_.announce(spoken(card()));
  }

  void drop(int column) override {
    played_ = column;
    host_.announce(screen::describeLastMove(game_.after(column)));
  }

  void act(std::string_view id) override {
    if (id == "share") {
      host_.share(fragment());
    } else if (id == "analyse") {
      host_.follow(notation::linkTo(game_));
    } else {
      played_.reset();
      verdict_.reset();
      answering_ = id == "answer";
      host_.announce(spoken(card()));
    }
  }

 private:
  [[nodiscard]] bool solved() const {
    return played_ && verdict_ && verdict_->grade == Grade::Best;
  }

  [[nodiscard]] screen::Card card() const {
    if (!played_ && !answering_) {
      return {say("challenge.task"),
              say("challenge.help", {{"side", game_.position().sideToMove()}})};
    }
    if (!verdict_) {
      return {say("challenge.judging"), {}};
    }
    if (!played_) {
      return {say(verdict_->score ? "study.best" : "study.guess", {{"column", verdict_->best + 1}}),
              verdict_->text};
    }
    if (solved()) {
      return {say("challenge.right", {{"column", *played_ + 1}}), verdict_->text};
    }
    // The coach's own words would give the answer away.
    const bool unproven =
        verdict_->grade == Grade::Unknown || (verdict_->grade == Grade::Good && !verdict_->score);
    return {say(unproven ? "challenge.unproven" : "challenge.wrong", {{"column", *played_ + 1}}),
            say(shortfallOf(unproven ? Grade::Unknown : verdict_->grade))};
  }

  screen::Host& host_;
  GameRecord game_;
  std::optional<int> played_;
  /// The player has asked for the answer.
  bool answering_ = false;
  std::optional<protocol::Assessment> verdict_;
};

}  // namespace

std::unique_ptr<screen::Activity> makeChallenge(screen::Host& host, const GameRecord& game) {
  return std::make_unique<Challenge>(host, game);
}

std::string challengeLink(const GameRecord& game) {
  return notation::linkTo(game) + "&find=best";
}

}  // namespace four::study
