#include "page/screen/watch.hpp"

#include <optional>

namespace four::screen {
namespace {

constexpr int kPauseMs = 450;
constexpr int kFillingMs = 70;
/// The moves at each end of a line that tell its story. Those between only fill the board.
constexpr int kOpeningMoves = 2;
constexpr int kClosingMoves = 5;

class Watch final : public Activity {
 public:
  Watch(Host& host, const Screen& base, const std::vector<int>& line)
      : host_(host), base_(base), end_(base.scene.game) {
    extend(line);
    begin();
  }

  [[nodiscard]] std::string_view kind() const override { return "watch"; }
  [[nodiscard]] std::string fragment() const override { return {}; }

  [[nodiscard]] Screen screen() const override {
    Screen shown{.title = say("watch.title"),
                 .plates = base_.plates,
                 .scene = {.game = end_.prefix(discs_),
                           .headline = say("watch.headline"),
                           .rowNumbers = true},
                 .card = card(),
                 .actions = {mainAction(), {"return", say("watch.return"), true, !paused()}}};
    if (const auto winner = end_.winner(); winner && !done()) {
      shown.scene.marks = {{decidingHole(), Mark::Kind::Ring, *winner}};
    }
    if (end_.isOver() && !done() && !paused()) {
      shown.tickAfterMs = filling() ? kFillingMs : kPauseMs;
    }
    return shown;
  }

  [[nodiscard]] std::optional<protocol::Request> wanted() const override {
    if (end_.isOver() || unproven_) {
      return std::nullopt;
    }
    return protocol::HintRequest{end_, true};
  }

  void receive(const protocol::Reply& reply) override {
    extend(std::get<protocol::Hint>(reply).line);
    unproven_ = !end_.isOver();
    if (unproven_) {
      host_.announce(spoken(card()));
    }
  }

  void act(std::string_view id) override {
    if (id == "watch") {
      begin();
    } else if (id == "skip") {
      show(end_.winner() ? decidingMoment() : end_.moveCount());
    } else if (id == "onward") {
      tick();
    } else {
      host_.close();
    }
  }

  void tick() override { show(discs_ + 1); }

 private:
  [[nodiscard]] int start() const { return base_.scene.game.moveCount(); }
  [[nodiscard]] bool done() const { return end_.isOver() && discs_ == end_.moveCount(); }
  [[nodiscard]] bool isLong() const {
    return end_.isOver() && end_.moveCount() - start() > kOpeningMoves + kClosingMoves;
  }
  [[nodiscard]] bool filling() const {
    return discs_ >= start() + kOpeningMoves && discs_ < end_.moveCount() - kClosingMoves;
  }
  /// The number of discs before the loser's last move.
  [[nodiscard]] int decidingMoment() const { return end_.moveCount() - 2; }
  [[nodiscard]] Cell decidingHole() const { return end_.lastCell().value_or(Cell{}); }
  [[nodiscard]] bool paused() const {
    return isLong() && end_.winner() && discs_ == decidingMoment();
  }

  [[nodiscard]] Card card() const {
    if (!end_.isOver()) {
      return {say(unproven_ ? "watch.unproven" : "watch.waiting"), {}};
    }
    if (!paused()) {
      return {base_.card.title, base_.card.text};
    }
    const Position now = end_.positionAfter(discs_);
    const Side winner = opponent(now.sideToMove());
    const bool threatened = (now.threats(winner) & now.reachableHoles()) != 0;
    const Cell hole = decidingHole();
    return {say("watch.deciding"),
            say(threatened ? "watch.deciding.threats" : "watch.deciding.zugzwang",
                {{"other", winner}, {"column", hole.column + 1}, {"row", hole.row + 1}})};
  }

  [[nodiscard]] Action mainAction() const {
    if (paused()) {
      return {"onward", say("watch.onward"), true, true};
    }
    if (isLong() && discs_ < decidingMoment()) {
      return {"skip", say("watch.skip")};
    }
    return {"watch", say("watch.again"), done()};
  }

  void extend(const std::vector<int>& line) {
    for (const int column : line) {
      end_ = end_.after(column);
    }
  }

  void begin() {
    discs_ = start();
    host_.announce(say("watch.begins"));
  }

  void show(int discs) {
    // Filling moves come faster than they could be spoken.
    const bool quiet = filling();
    discs_ = discs;
    if (!quiet) {
      host_.announce(describeLastMove(end_.prefix(discs_)));
    } else if (discs_ == start() + kOpeningMoves + 1) {
      host_.announce(say("watch.filling"));
    }
    if (paused()) {
      host_.announce(spoken(card()));
    } else if (done()) {
      host_.announce(say(end_.winner() ? "watch.ends" : "watch.ends.drawn"));
    }
  }

  Host& host_;
  Screen base_;
  /// The line, as far as it is known.
  GameRecord end_;
  int discs_ = 0;
  bool unproven_ = false;
};

}  // namespace

[[gnu::noinline]] std::unique_ptr<Activity> makeWatch(Host& host, const Screen& base,
                                                      const std::vector<int>& line) {
  return std::make_unique<Watch>(host, base, line);
}

}  // namespace four::screen
