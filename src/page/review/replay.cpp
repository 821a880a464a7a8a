#include "page/review/replay.hpp"

#include <string>

#include "core/notation/link.hpp"
#include "page/analysis/wording.hpp"

namespace four::review {
namespace {

class Replay final : public screen::Activity {
 public:
  Replay(screen::Host& host, const GameRecord& game, const profile::MoveTimes& times,
         std::optional<Level> level, Side player)
      : host_(host),
        game_(game),
        link_(notation::linkTo(game) + profile::keysOfTimes(times, game)),
        level_(level),
        player_(player),
        discs_(game.start()) {}

  [[nodiscard]] std::string_view kind() const override { return "replay"; }
  [[nodiscard]] std::string fragment() const override {
    std::string link = link_ + "&replay";
    return level_ ? link.append("=").append(nameOf(*level_)).append("&you=").append(nameOf(player_))
                  : link;
  }

  [[nodiscard]] screen::Screen screen() const override {
    constexpr int kPauseMs = 400;
    screen::Screen shown;
    shown.title = say("replay.title");
    shown.scene.game = done() ? game_ : game_.prefix(discs_);
    shown.scene.celebrate = done();
    shown.scene.headline =
        done() ? analysis::describeState(game_)
               : say("replay.progress", {{"move", discs_ + 1}, {"count", game_.moveCount()}});
    for (const Side side : kSides) {
      const bool lit = done() ? game_.winner() == side : Position::sideOfMove(discs_) == side;
      shown.plates.push_back(level_ && side != player_
                                 ? screen::Plate{side, titleOf(*level_), titleOf(side), lit, face()}
                                 : screen::Plate{side, titleOf(side), {}, lit});
    }
    if (done()) {
      shown.card = {say("replay.end"), say("replay.end.text")};
      shown.actions = {{"again", say("replay.action.again")},
                       {"review", say("play.action.review")},
                       {"play", say("replay.action.play"), true, true}};
    } else {
      shown.actions = {paused_ ? screen::Action{"resume", say("replay.action.onward")}
                               : screen::Action{"pause", say("replay.action.pause")},
                       {"skip", say("replay.action.skip")}};
      shown.tickAfterMs = paused_ ? std::nullopt : std::optional(kPauseMs);
    }
    return shown;
  }

  void act(std::string_view id) override {
    paused_ = id == "pause";
    if (id == "again") {
      discs_ = game_.start();
    } else if (id == "skip") {
      show(game_.moveCount());
    } else if (id == "review") {
      host_.follow(link_);
    } else if (id == "play") {
      host_.close();
    }
  }

  void tick() override { show(discs_ + 1); }

 private:
  [[nodiscard]] bool done() const { return discs_ == game_.moveCount(); }

  [[nodiscard]] screen::Face face() const {
    using enum screen::Mood;
    const bool decided = done() && game_.winner();
    return {*level_, decided ? (game_.winner() == player_ ? Beaten : Happy) : Calm};
  }

  void show(int discs) {
    discs_ = discs;
    host_.announce(screen::describeLastMove(game_.prefix(discs_)));
    if (done()) {
      host_.announce(asSentence(analysis::describeState(game_)));
    }
  }

  screen::Host& host_;
  GameRecord game_;
  std::string link_;
  std::optional<Level> level_;
  Side player_;
  int discs_;
  bool paused_ = false;
};

}  // namespace

std::unique_ptr<screen::Activity> makeReplay(screen::Host& host, const GameRecord& game,
                                             const profile::MoveTimes& times,
                                             std::optional<Level> level, Side player) {
  return std::make_unique<Replay>(host, game, times, level, player);
}

}  // namespace four::review
