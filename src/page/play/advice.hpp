#pragma once

#include <optional>
#include <string_view>

#include "page/screen/activity.hpp"

namespace four::play {

/// The hint for one position of a game, from the press of Hint until the next move. Only once the
/// hint has come may it use messages that are not part of the first download.
class Advice {
 public:
  [[nodiscard]] std::optional<protocol::Request> wanted(const GameRecord& game) const;
  void receive(screen::Host& host, const protocol::Hint& hint);
  /// Handles "hint" and the hint's own actions. `shown` is the game's screen.
  void act(screen::Host& host, std::string_view id, const screen::Screen& shown);
  /// Puts the hint, if one was asked for, on the game's card, board and buttons.
  void decorate(screen::Screen& screen) const;

 private:
  [[nodiscard]] screen::Card card() const;
  void announce(screen::Host& host) const;

  bool asked_ = false;
  bool showsExact_ = false;
  std::optional<protocol::Hint> hint_;
};

}  // namespace four::play
