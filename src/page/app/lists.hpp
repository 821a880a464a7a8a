#pragma once

#include <vector>

#include "page/app/calls.hpp"
#include "page/profile/game.hpp"

namespace four::app {

// What the dialogs show to the present player.

Message describeResigning(const profile::Game& game, const profile::Profile& profile);
Records list(const ListRecords& call, const profile::Store& store);
GameLists list(const ListGames& call, const profile::Store& store);
std::vector<Person> list(const ListPeople& call, const profile::Store& store);
std::vector<Message> list(const ListBelongings& call, const profile::Store& store);
bool list(const IsWorthKeeping& call, const profile::Store& store);
std::vector<BinRow> list(const ListBin& call, const profile::Store& store);

}  // namespace four::app
