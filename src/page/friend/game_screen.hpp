#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "page/friend/sitting.hpp"
#include "page/screen/screen.hpp"

namespace four::friends {

/// The buttons that do a deed at once. Resigning asks first.
inline constexpr std::array<std::pair<std::string_view, Deed>, 5> kDeeds{
    {{"undo", Deed::Undo},
     {"ask", Deed::Ask},
     {"grant", Deed::Grant},
     {"refuse", Deed::Refuse},
     {"rematch", Deed::Rematch}}};

/// `score` is the player's against this friend, over all their games.
screen::Screen screenOf(const Sitting& sitting, const profile::Tally& score);

}  // namespace four::friends
