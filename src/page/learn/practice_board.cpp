#include "page/learn/practice_board.hpp"

#include <utility>

#include "core/text/message.hpp"

namespace four::learn {
namespace {

/// Long enough to see where a disc landed before the next one falls.
constexpr int kPauseBetweenDiscsMs = 550;

}  // namespace

Message describePlayer(Side player) {
  return say("learn.yourSide", {{"side", player}});
}

void addPlayers(screen::Screen& screen, Side player, const Message& opponent, bool moving) {
  const auto plate = [&](Side side, Message name) {
    return screen::Plate{side, std::move(name), titleOf(side),
                         moving && screen.scene.position().sideToMove() == side};
  };
  screen.plates = {plate(player, say("learn.you")), plate(four::opponent(player), opponent)};
  screen.scene.celebrate = screen.scene.game.winner() == player;
}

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
  screen::Screen screen;
  screen.scene.game = game_;
  screen.scene.acceptsDrop = acceptsDrop;
  addPlayers(screen, player_, opponent, acceptsDrop || isShowingLine());
  if (isShowingLine()) {
    screen.tickAfterMs = kPauseBetweenDiscsMs;
  }
  return screen;
}

}  // namespace four::learn
