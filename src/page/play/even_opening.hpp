#pragma once

#include <optional>

#include "page/profile/game.hpp"

namespace four::play {

/// Whether these discs, or their mirror image, are on the list.
bool isEvenOpening(const GameRecord& game);

/// The discs that a game was given.
GameRecord openingOf(const profile::Game& game);

/// One for the board of `last`, from the half of the list that `person` has played least lately.
/// `last` counts as just played.
std::optional<GameRecord> chooseOpening(const profile::Profile& profile, profile::Id person,
                                        const GameRecord& last, profile::Id seed);

}  // namespace four::play
