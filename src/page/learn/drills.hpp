#pragma once

#include <string>
#include <vector>

#include "core/course/repetition.hpp"
#include "page/profile/mistakes.hpp"

namespace four::learn {

/// One of the player's own mistakes, as a puzzle that comes back until it is known.
struct Drill {
  profile::Mistake mistake;
  course::Schedule schedule;
};

/// The present player's, the most pressing first: those due soonest, and of those the newest. Known
/// ones come last. A mistake that was made again in the same position is there once, and starts
/// over.
std::vector<Drill> drillsOf(const profile::Store& store, int today);

/// Only the first try of a day counts.
void noteTry(profile::Store& store, const profile::Mistake& mistake, int day, bool right);

/// The part after `#` of the link that asks for a good move after `game`.
std::string linkToDrill(const GameRecord& game);

}  // namespace four::learn
