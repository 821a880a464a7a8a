#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace four::screen {

/// The shell's dialogs that the app can open.
enum class Dialog : std::uint8_t {
  Setup,
  Resign,
  Replace,
  Result,
  Lessons,
  Puzzles,
  List,
  Note,
  Paste,
  Place,
  Send,
  FriendJoin,
  FriendPaste,
};

constexpr auto choicesOf(Dialog /*dialog*/) {
  using enum Dialog;
  return std::array{Setup, Resign, Replace, Result, Lessons,    Puzzles,    List,
                    Note,  Paste,  Place,   Send,   FriendJoin, FriendPaste};
}

/// The element's id, less "-dialog".
constexpr std::string_view nameOf(Dialog dialog) {
  constexpr std::array<std::string_view, choicesOf(Dialog{}).size()> kNames{
      "setup", "resign", "replace", "result", "lessons",     "puzzles",     "list",
      "note",  "paste",  "place",   "send",   "friend-join", "friend-paste"};
  return kNames[static_cast<std::size_t>(dialog)];
}

}  // namespace four::screen
