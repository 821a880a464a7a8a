#include "page/screen/watch.hpp"

#include <optional>
#include <variant>

#include "page/screen/plan.hpp"

namespace four::screen {
namespace {

constexpr int kPauseMs = 450;
constexpr int kFillingMs = 70;
constexpr int kLongestWithoutPlan = 3;
/// The moves at each end of a line that tell its story. Those between only fill the board.
constexpr int kOpeningMoves = 2;
constexpr int kClosingMoves = 5;

Message premiseOf(const Position& position, const std::vector<int>& line) {
  return line.empty()
             ? say("watch.headline")
             : say("watch.after", {{"side", position.sideToMove()}, {"column", line.front() + 1}});
}

class Watch final : public Activity {
 public:
  Watch(Host& host, const Screen& base, const std::vector<int>& line)
      : host_(host),
        baseCard_{base.card.title, base.card.text},
        premise_(premiseOf(base.scene.position(), line)),
        end_(base.scene.game),
        start_(end_.moveCount()),
        discs_(start_) {
    extend(line);
    introduce();
  }

  [[nodiscard]] std::string_view kind() const override { return "watch"; }
  [[nodiscard]] std::string fragment() const override { return {}; }

  [[nodiscard]] Screen screen() const override {
    Screen shown{.title = say("watch.title"),
                 .scene = {.game = end_.prefix(discs_),
                           .headline = deciding() ? say("watch.deciding") : premise_,
                           .marks = marks(),
                           .rowNumbers = true},
                 .card = card(),
                 .actions = {{"back", say("study.action.back"), discs_ > start_},
                             {"next", say("study.action.next"), !atEnd()},
                             playAction(),
                             {"return", say("watch.return"), true, atEnd() || unproven_}},
                 .shortcuts = {{"first", say("study.action.first"), discs_ > start_},
                               {"last", say("study.action.last"), !atEnd()}}};
    if (playing_) {
      shown.tickAfterMs = filling() ? kFillingMs : kPauseMs;
    }
    return shown;
  }

  [[nodiscard]] std::optional<protocol::Request> wanted() const override {
    if (plan_) {
      return plan_->wanted();
    }
    if (end_.isOver() || unproven_) {
      return std::nullopt;
    }
    return protocol::HintRequest{end_, true};
  }

  void receive(const protocol::Reply& reply) override {
    if (plan_) {
      plan_->receive(std::get<protocol::Assessment>(reply));
    } else {
      extend(std::get<protocol::Hint>(reply).line);
      unproven_ = !end_.isOver();
    }
    introduce();
  }

  void act(std::string_view id) override {
    playing_ = id == "play-out" || id == "again";
    if (id == "back" || id == "next") {
      show(discs_ + (id == "next" ? 1 : -1));
    } else if (id == "first" || id == "again") {
      show(start_);
    } else if (id == "last") {
      show(end_.moveCount());
    } else if (id == "play-out") {
      tick();
    } else if (id == "return") {
      host_.close();
    }
  }

  void tick() override { show(discs_ + 1); }

 private:
  [[nodiscard]] bool atEnd() const { return discs_ == end_.moveCount(); }
  [[nodiscard]] bool deciding() const {
    return plan_ && discs_ > start_ && plan_->decidingMoment() == discs_;
  }
  [[nodiscard]] bool filling() const {
    return playing_ && discs_ >= start_ + kOpeningMoves &&
           discs_ < end_.moveCount() - kClosingMoves;
  }

  [[nodiscard]] std::vector<Mark> marks() const {
    if (plan_) {
      return plan_->marks(discs_);
    }
    return end_.isOver() ? std::vector<Mark>() : plannedDiscs(end_, start_, discs_);
  }

  [[nodiscard]] Card card() const {
    if (plan_) {
      const bool ahead =
          discs_ == start_ || discs_ < plan_->decidingMoment().value_or(end_.moveCount());
      return ahead ? plan_->card() : Card{plan_->card().title, plan_->ending()};
    }
    if (unproven_) {
      return {say("watch.unproven"), say("watch.unproven.text")};
    }
    return end_.isOver() ? baseCard_ : Card{say("watch.waiting"), {}};
  }

  [[nodiscard]] Action playAction() const {
    if (playing_) {
      return {"pause", say("replay.action.pause")};
    }
    if (atEnd() && end_.isOver()) {
      return {"again", say("watch.again")};
    }
    return {"play-out", say("watch.play"), end_.isOver(), end_.isOver()};
  }

  void extend(const std::vector<int>& line) {
    for (const int column : line) {
      end_ = end_.after(column);
    }
    if (end_.isOver() && end_.moveCount() - start_ > kLongestWithoutPlan) {
      plan_.emplace(end_, start_);
    } else {
      playing_ = end_.isOver() && !atEnd();
    }
  }

  /// Says what is on show, once the worker has no more to add.
  void introduce() {
    if (wanted()) {
      return;
    }
    host_.announce(asSentence(premise_));
    if (plan_ || unproven_) {
      host_.announce(spoken(card()));
    }
    if (plan_) {
      host_.announce(plan_->inFull());
    }
  }

  void show(int discs) {
    // Filling moves come faster than they could be spoken.
    const bool quiet = filling();
    discs_ = discs;
    playing_ = playing_ && !atEnd() && !deciding();
    if (discs_ == start_) {
      introduce();
    } else if (!quiet) {
      host_.announce(describeLastMove(end_.prefix(discs_)));
    } else if (discs_ == start_ + kOpeningMoves + 1) {
      host_.announce(say("watch.filling"));
    }
    if (plan_ && deciding()) {
      host_.announce(spoken({say("watch.deciding"), plan_->ending()}));
    } else if (atEnd() && end_.isOver()) {
      host_.announce(say(end_.winner() ? "watch.ends" : "watch.ends.drawn"));
    }
  }

  Host& host_;
  Card baseCard_;
  Message premise_;
  /// The line, as far as it is known.
  GameRecord end_;
  int start_;
  /// How many discs are on show.
  int discs_;
  std::optional<Plan> plan_;
  bool playing_ = false;
  bool unproven_ = false;
};

}  // namespace

[[gnu::noinline]] std::unique_ptr<Activity> makeWatch(Host& host, const Screen& base,
                                                      const std::vector<int>& line) {
  return std::make_unique<Watch>(host, base, line);
}

}  // namespace four::screen
