#pragma once

#include <string>

#include "page/profile/records.hpp"

namespace four::play {

/// How a person has been doing against one rival.
struct Form {
  /// False while a long history is being read or counted, and then the rest is empty.
  bool known = false;
  /// On one board, if the rival is a level.
  profile::Tally tally = {};
  /// The rest count every board.
  int wins = 0;
  int lossesRunning = 0;
  int stars = 0;
  /// The id of the person's last game against anyone, and the stars that it added.
  std::string lastGame = {};
  int newStars = 0;
};

/// It never waits for the history.
Form formOf(const profile::Profile& profile, profile::Id person, profile::Seat rival,
            BoardSize board);

}  // namespace four::play
