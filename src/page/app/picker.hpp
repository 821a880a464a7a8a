#pragma once

#include <vector>

#include "page/app/calls.hpp"
#include "page/profile/store.hpp"

namespace four::app {

// What the player chooses a game from.

Message titleOfBoard(BoardSize board);
std::vector<BoardChoice> list(const ListBoards& call, const profile::Store& store);
Opponents list(const ListOpponents& call, const profile::Store& store);
TermChoices list(const ListTerms& call, const profile::Store& store);

}  // namespace four::app
