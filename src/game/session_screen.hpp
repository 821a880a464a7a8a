#pragma once

#include <string>

#include "game/session.hpp"

namespace four {

// How a session looks and what it says.

Screen screenOf(const Session& session);

/// The game's position, or the one reached while the hint's line is watched.
Position shownPosition(const Session& session);

/// Who plays whom, in which colours.
std::string describeStart(const Game& game);
/// Whose move it is and any threat warnings, or else the result.
std::string describeTurn(const Session& session);
std::string describeHint(const Hint& hint);

}  // namespace four
