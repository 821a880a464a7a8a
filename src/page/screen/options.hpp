#pragma once

#include <string>

#include "core/rules/board.hpp"
#include "page/border/shape.hpp"
#include "page/profile/terms.hpp"

namespace four::screen {

/// What Game options shows: the player's settings of these names, or the choices for an invitation.
struct Options {
  [[nodiscard]] profile::Terms terms(bool twoPeople) const {
    return profile::Terms::named(length, opening, aids, twoPeople);
  }

  BoardSize board = kStandardBoard;
  std::string length;
  std::string opening;
  std::string aids;
  FOUR_MEMBERS(board, length, opening, aids)
};

}  // namespace four::screen
