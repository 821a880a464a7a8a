#include "page/learn/practice_board.hpp"

#include <utility>

#include "core/text/message.hpp"

namespace four::learn {
namespace {

/// Long enough to see where a disc landed before the next one falls.
constexpr int kPauseBetweenDiscsMs = 550;

}  // namespace

void PracticeBoard::setUp(const GameRecord& start) {
  game_ = start;
  player_ = position().sideToMove();
  remaining_.clear();
}

void PracticeBoard::play(int column) {
  game_ = game_.after(column);
  host_->announce(screen::describeLastMove(game_));
}

void PracticeBoard::showLine(std::span<const int> line, Message closing) {
  remaining_.assign(line.rbegin(), line.rend());
  closing_ = std::move(closing);
  if (remaining_.empty()) {
    host_->announce(closing_);
  }
}

void PracticeBoard::tick() {
  if (remaining_.empty()) {
    return;
  }
  play(remaining_.back());
  remaining_.pop_back();
  if (remaining_.empty()) {
    host_->announce(closing_);
  }
}

screen::Screen PracticeBoard::screen(const Message& opponent, bool acceptsDrop) const {
  const auto plate = [&](Side side, Message name) {
    return screen::Plate{side, std::move(name), titleOf(side),
                         (acceptsDrop || isShowingLine()) && position().sideToMove() == side};
  };
  screen::Screen screen;
  screen.plates = {plate(player_, say("learn.you")), plate(four::opponent(player_), opponent)};
  screen.scene.game = game_;
  screen.scene.acceptsDrop = acceptsDrop;
  screen.scene.celebrate = game_.winner() == player_;
  if (isShowingLine()) {
    screen.tickAfterMs = kPauseBetweenDiscsMs;
  }
  return screen;
}

Message PracticeBoard::describePlayer() const {
  return say("learn.yourSide", {{"side", player_}});
}

}  // namespace four::learn
