#include "page/review/retry.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/review/wording.hpp"

namespace four::review {
namespace {

/// How long a wrong disc stays on the board.
constexpr int kTakeBackMs = 900;

/// The sentence that says what to look for.
MessageKey goalOf(const protocol::Assessment& mistake) {
  switch (mistake.reason) {
    case protocol::Reason::MissedFour:
      return "retry.goal.missed-four";
    case protocol::Reason::NoBlock:
      return "retry.goal.no-block";
    case protocol::Reason::HoleAbove:
      return "retry.goal.hole-above";
    case protocol::Reason::MissedDoubleThreat:
      return "retry.goal.missed-double-threat";
    case protocol::Reason::AllowsDoubleThreat:
      return "retry.goal.allows-double-threat";
    default:
      break;
  }
  if (mistake.outcome == Outcome::Win) {
    return "retry.goal.win";
  }
  return mistake.outcome == Outcome::Draw ? "retry.goal.draw" : "retry.goal.loss";
}

class Retry final : public screen::Activity {
 public:
  Retry(screen::Host& host, const protocol::GameReview& review, std::optional<Side> side)
      : host_(host), review_(review), mistakes_(mostInstructive(review, side)) {
    ask();
  }

  [[nodiscard]] std::string_view kind() const override { return "retry"; }
  [[nodiscard]] std::string fragment() const override { return {}; }

  [[nodiscard]] screen::Screen screen() const override {
    screen::Screen shown{.title = say("retry.title"), .card = card_};
    shown.scene.game = tried_ ? start().after(*tried_) : start();
    shown.scene.headline = say("retry.headline", {{"number", static_cast<int>(current_) + 1},
                                                  {"total", std::ssize(mistakes_)}});
    shown.scene.acceptsDrop = stage_ == Stage::Asking;
    shown.scene.rowNumbers = true;
    if (stage_ == Stage::Revealed) {
      shown.scene.hintColumn = original().best;
      shown.scene.marks = screen::ringsFor(original().marks);
    }
    if (stage_ == Stage::Refused) {
      shown.tickAfterMs = kTakeBackMs;
    }
    if (stage_ == Stage::Finished) {
      shown.actions = {screen::Action{"leave", say("review.action.leave"), true, true}};
      return shown;
    }
    const bool answered = stage_ == Stage::Accepted || stage_ == Stage::Revealed;
    const MessageKey onward = current_ + 1 == mistakes_.size() ? "retry.finish" : "retry.next";
    shown.actions = {screen::Action{"leave", say("review.action.leave")},
                     screen::Action{"answer", say("review.action.answer"), !answered},
                     {"onward", say(answered ? onward : "retry.skip"), true, answered}};
    return shown;
  }

  [[nodiscard]] std::optional<protocol::Request> wanted() const override {
    if (stage_ != Stage::Checking) {
      return std::nullopt;
    }
    protocol::AssessRequest request = review_.requestFor(mistakes_[current_]);
    request.played = tried_;
    request.known = original().known;
    return request;
  }

  void receive(const protocol::Reply& reply) override {
    const auto& attempt = std::get<protocol::Assessment>(reply);
    const int column = tried_.value_or(0);
    const auto words = [&](MessageKey key) {
      const int score = attempt.scores[static_cast<std::size_t>(column)].value_or(0);
      return say(key, {{"column", column + 1},
                       {"other", opponent(start().position().sideToMove())},
                       {"turns", turnsToWin(start().position(), score)}});
    };
    if (const auto key = objectionTo(attempt, column)) {
      tell(Stage::Refused, {words("retry.wrong"), words(*key)});
      return;
    }
    ++mended_;
    const bool proven = attempt.grade != protocol::Grade::Unknown;
    tell(Stage::Accepted, {words("retry.right"), proven ? attempt.text : words("retry.avoids")});
  }

  void drop(int column) override {
    tried_ = column;
    stage_ = Stage::Checking;
    host_.announce(screen::describeLastMove(start().after(column)));
  }

  void act(std::string_view id) override {
    if (id == "leave") {
      host_.close();
    } else if (id == "answer") {
      tried_.reset();
      tell(Stage::Revealed, {say("retry.answer", {{"column", played() + 1}}), original().text});
    } else if (current_ + 1 < mistakes_.size()) {
      ++current_;
      ask();
    } else {
      finish();
    }
  }

  void tick() override {
    tried_.reset();
    stage_ = Stage::Asking;
  }

 private:
  enum class Stage : std::uint8_t { Asking, Checking, Refused, Accepted, Revealed, Finished };

  [[nodiscard]] GameRecord start() const { return review_.game().prefix(mistakes_[current_]); }
  [[nodiscard]] int played() const { return review_.game().move(mistakes_[current_]); }
  [[nodiscard]] const protocol::Assessment& original() const {
    return *review_.assessment(mistakes_[current_]);
  }

  /// The key of a refusal, if any. The assessment's own words would give the answer away.
  [[nodiscard]] std::optional<MessageKey> objectionTo(const protocol::Assessment& attempt,
                                                      int column) const {
    const auto score = attempt.scores[static_cast<std::size_t>(column)];
    if (attempt.grade == protocol::Grade::LosingMove) {
      const bool soon = score && turnsToWin(start().position(), *score) <= protocol::kShortTurns;
      if (soon || !isMissedWin(attempt.reason)) {
        return soon ? "retry.loses.in" : "retry.loses";
      }
    }
    if (attempt.mistake) {
      return "retry.misses";
    }
    const auto before = original().scores[static_cast<std::size_t>(played())];
    if (column == played() || (score && before && *score <= *before)) {
      return "retry.same";
    }
    const bool unproven = attempt.grade == protocol::Grade::Unknown && attempt.outcome;
    return unproven ? std::optional<MessageKey>("retry.unproven") : std::nullopt;
  }

  void ask() {
    const Side side = start().position().sideToMove();
    tried_.reset();
    tell(Stage::Asking,
         {say("retry.question", {{"move", mistakes_[current_] + 1}, {"side", side}}),
          say(goalOf(original()), {{"column", played() + 1}, {"other", opponent(side)}})});
  }

  void finish() {
    const MessageKey advice =
        mended_ == std::ssize(mistakes_) ? "retry.result.all" : "retry.result.some";
    tell(Stage::Finished,
         {say("retry.result", {{"mended", mended_}, {"count", std::ssize(mistakes_)}}),
          say(review_.next() ? "retry.result.partial" : advice)});
  }

  void tell(Stage stage, screen::Card card) {
    stage_ = stage;
    card_ = std::move(card);
    host_.announce(spoken(card_));
  }

  screen::Host& host_;
  protocol::GameReview review_;
  std::vector<int> mistakes_;
  std::size_t current_ = 0;
  int mended_ = 0;
  Stage stage_ = Stage::Asking;
  /// The column of the disc on the board, if the player has dropped one.
  std::optional<int> tried_;
  screen::Card card_;
};

}  // namespace

std::unique_ptr<screen::Activity> makeRetry(screen::Host& host, const protocol::GameReview& review,
                                            std::optional<Side> side) {
  return std::make_unique<Retry>(host, review, side);
}

}  // namespace four::review
