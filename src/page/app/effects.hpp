#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/protocol/messages.hpp"
#include "page/border/call.hpp"
#include "page/screen/dialog.hpp"

namespace four::app {

/// A request on its way to the worker. Only a reply with this number is accepted.
struct Question {
  int id = 0;
  protocol::Request request;
};

enum class Cue : std::uint8_t { Win, End };

constexpr auto choicesOf(Cue /*cue*/) {
  return std::array{Cue::Win, Cue::End};
}

constexpr std::string_view nameOf(Cue cue) {
  return cue == Cue::Win ? "win" : "end";
}

/// What the shell is to do once, as opposed to what it keeps showing.
struct Effects {
  /// For the status region.
  Message announcement;
  /// A message that stays until it is dismissed, or the player moves on.
  Message notice;
  bool movedOn = false;
  /// The top screen was left, as opposed to replaced.
  bool wentBack = false;
  /// A full column that was tried.
  std::optional<int> refusedColumn;
  /// To be sounded when the last disc lands.
  std::optional<Cue> cue;
  std::optional<Question> ask;
  /// The worker's reply is no longer wanted.
  bool cancel = false;
  /// The fragment of a link to share.
  std::string share;
  std::optional<screen::Dialog> dialog;
  /// News for the features' own scripts.
  std::vector<border::Packet> signals;
};

}  // namespace four::app
