#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "page/friend/correspondence.hpp"
#include "page/screen/screen.hpp"

namespace four::friends {

/// The buttons that do a command at once. Resigning asks first.
inline constexpr std::array<std::pair<std::string_view, Command>, 7> kCommands{
    {{"undo", Command::Undo},
     {"ask", Command::Ask},
     {"grant", Command::Grant},
     {"refuse", Command::Refuse},
     {"take-red", Command::Swap},
     {"nextGame", Command::Next},
     {"rematch", Command::Rematch}}};

/// `score` is the player's against this friend, over all their games.
screen::Screen screenOf(const Correspondence& correspondence, const profile::Tally& score);

}  // namespace four::friends
