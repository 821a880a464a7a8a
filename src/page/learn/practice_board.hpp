#pragma once

#include <span>
#include <string>
#include <vector>

#include "page/screen/activity.hpp"

namespace four::learn {

/// "You are Red."
Message describePlayer(Side player);
/// Gives a screen that has its game the plates of `player` and of `opponent`, and celebrates the
/// player's win. `moving` is whether either is about to move.
void addPlayers(screen::Screen& screen, Side player, const Message& opponent, bool moving);

/// The board of a lesson or puzzle. It announces every disc, and can play out a line, one disc a
/// tick, to show what a move leads to.
class PracticeBoard {
 public:
  PracticeBoard(screen::Host& host, const GameRecord& start) : host_(&host) { setUp(start); }

  [[nodiscard]] const GameRecord& game() const { return game_; }
  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] bool isShowingLine() const { return !remaining_.empty(); }

  /// Starts afresh, with the player as the side to move.
  void setUp(const GameRecord& start);
  void play(int column);
  /// Plays `line` over the coming ticks, and announces `closing` once it is all on the board.
  void showLine(std::span<const int> line, Message closing);
  void tick();

  /// The position, the plates and the timing. `opponent` names the other side's plate.
  [[nodiscard]] screen::Screen screen(const Message& opponent, bool acceptsDrop) const;
  [[nodiscard]] Side player() const { return player_; }

 private:
  screen::Host* host_;
  GameRecord game_;
  Side player_ = Side::Red;
  /// The rest of the line, last move first.
  std::vector<int> remaining_;
  Message closing_;
};

}  // namespace four::learn
