#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/course/repetition.hpp"
#include "page/profile/mistakes.hpp"
#include "page/screen/host.hpp"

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

/// What `drillsOf` adds up to.
struct DrillsDue {
  int count = 0;
  int due = 0;
  /// If none is due, the first day on which one will be.
  std::optional<int> soonest;
};

DrillsDue drillsDue(screen::Host& host);
/// Does a slice of the work of those two. Returns whether any is left.
bool countDrillsOn(screen::Host& host);

/// Only the first try of a day counts.
void noteTry(profile::Store& store, const profile::Mistake& mistake, int day, bool right);

/// The part after `#` of the link that asks for a good move after `game`.
std::string linkToDrill(const GameRecord& game);

}  // namespace four::learn
