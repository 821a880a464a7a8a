#pragma once

#include <string>

#include "page/profile/records.hpp"

namespace four::play {

/// How a person has been doing against one rival.
struct Form {
  /// On one board, if the rival is a level.
  profile::Tally tally;
  /// The rest count every board.
  int wins = 0;
  int lossesRunning = 0;
  int stars = 0;
  /// The id of the person's last game against anyone, and the stars before it.
  std::string lastGame = {};
  int starsBefore = 0;
};

/// Counting every result is too slow to do for each screen, so this keeps its last answer.
class FormBook {
 public:
  const Form& of(const profile::Profile& profile, profile::Id person, profile::Seat rival,
                 BoardSize board);

 private:
  int edition_ = -1;
  profile::Id person_ = 0;
  profile::Seat rival_;
  BoardSize board_;
  Form form_;
};

}  // namespace four::play
