#include "page/play/why_not.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "page/screen/plan.hpp"
#include "page/screen/watch.hpp"

namespace four::play {
namespace {

using screen::Card;
using screen::Mark;
using screen::Screen;

class WhyNot final : public screen::Activity {
 public:
  WhyNot(screen::Host& host, const Screen& hinted, const protocol::Hint& hint)
      : host_(host), hinted_(hinted), hint_(hint), answer_(hint.instead) {
    if (answer_) {
      column_ = answer_->column;
      host_.announce(spoken(card()));
    }
    host_.announce(say("advice.why.text"));
  }

  [[nodiscard]] std::string_view kind() const override { return "why-not"; }
  [[nodiscard]] std::string fragment() const override { return {}; }

  [[nodiscard]] Screen screen() const override {
    // A plan would give away the distant loss that the hint kept quiet about.
    const bool watchable = answer_ && !line().isOver() && hint_.score && hint_.exact.empty();
    Screen shown{.title = say("advice.why.title"),
                 .scene = hinted_.scene,
                 .card = card(),
                 .actions = {{"watch", say("advice.watch"), watchable},
                             {"return", say("watch.return"), true, true}}};
    shown.scene.headline = say("advice.why.headline");
    shown.scene.rowNumbers = true;
    if (column_ != hint_.column) {
      shown.scene.hintColumn.reset();
      shown.scene.marks = marks();
    }
    return shown;
  }

  [[nodiscard]] std::optional<protocol::Request> wanted() const override {
    if (!column_ || column_ == hint_.column || answer_) {
      return std::nullopt;
    }
    return protocol::HintRequest{.game = hinted_.scene.game, .instead = column_};
  }

  void receive(const protocol::Reply& reply) override {
    answer_ = std::get<protocol::Hint>(reply).instead;
    host_.announce(spoken(card()));
  }

  void drop(int column) override {
    column_ = column;
    answer_ = hint_.instead && hint_.instead->column == column ? hint_.instead : std::nullopt;
    if (!wanted()) {
      host_.announce(spoken(card()));
    }
  }

  void act(std::string_view id) override {
    if (id == "watch") {
      // The answer need not be the very best one, so best play starts after it.
      Screen base = screen();
      base.scene.game = line();
      host_.open(makeWatch(host_, base, {}));
    } else {
      host_.close();
    }
  }

 private:
  [[nodiscard]] Card card() const {
    if (!column_) {
      return {{}, say("advice.why.text")};
    }
    if (column_ == hint_.column) {
      return {hint_.title, hint_.text};
    }
    return {say("advice.why.column", {{"column", *column_ + 1}}),
            answer_ ? answer_->text : say("watch.waiting")};
  }

  /// The game with the column and the answer to it, as far as they are known.
  [[nodiscard]] GameRecord line() const {
    const GameRecord tried = column_ ? hinted_.scene.game.after(*column_) : hinted_.scene.game;
    return answer_ && answer_->reply ? tried.after(*answer_->reply) : tried;
  }

  /// Those moves as numbered discs, and the holes that are spoken of.
  [[nodiscard]] std::vector<Mark> marks() const {
    const int start = hinted_.scene.game.moveCount();
    const GameRecord ahead = line();
    std::vector<Mark> all = screen::plannedDiscs(ahead, start, start);
    for (const Mark& ring : answer_ ? screen::ringsFor(answer_->marks) : std::vector<Mark>()) {
      if (std::ranges::find(all, ring.cell, &Mark::cell) == all.end()) {
        all.push_back(ring);
      }
    }
    return all;
  }

  screen::Host& host_;
  Screen hinted_;
  protocol::Hint hint_;
  /// The column asked about, and the answer once it has come.
  std::optional<int> column_;
  std::optional<protocol::Alternative> answer_;
};

}  // namespace

[[gnu::noinline]] std::unique_ptr<screen::Activity> makeWhyNot(screen::Host& host,
                                                               const Screen& hinted,
                                                               const protocol::Hint& hint) {
  return std::make_unique<WhyNot>(host, hinted, hint);
}

}  // namespace four::play
