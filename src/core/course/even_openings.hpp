#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/rules/game_record.hpp"

namespace four::course {

/// Proven draws to start a game from, each with all its discs given. Some boards have none.
std::vector<GameRecord> evenOpenings(BoardSize board);
bool hasEvenOpenings(BoardSize board);

/// The one file that lists them, as `four make-openings` prints it: moves and a board on each line.
std::span<const std::string_view> evenOpeningFiles();

}  // namespace four::course
