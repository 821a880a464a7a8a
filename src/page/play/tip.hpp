#pragma once

#include <optional>
#include <string_view>

#include "core/rules/game_record.hpp"
#include "core/text/message.hpp"

namespace four::play {

/// One thing to learn from a loss, and the id of the lesson that teaches it.
struct Tip {
  Message text;
  std::string_view lesson;
};

/// What the loser's last move shows, which needs no search. Nothing unless a four ended the game.
std::optional<Tip> tipAfter(const GameRecord& game, Level winner);

}  // namespace four::play
