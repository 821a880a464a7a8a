#pragma once

#include "core/text/message.hpp"
#include "page/friend/correspondence.hpp"

namespace four::friends {

Message titleOf(const Player& player);

/// Whose move it is, or how the game ended.
Message headlineOf(const Correspondence& correspondence);
/// The last thing that happened.
Message latestEvent(const Correspondence& correspondence);
/// What to do next, or how far the latest letter has got.
Message adviceFor(const Correspondence& correspondence);

/// A game's name in the list, and its state.
Message titleOf(const Correspondence& correspondence);
Message summaryOf(const Correspondence& correspondence);

/// Whether the game waits for this player to move or to answer.
bool awaitsChoice(const Replica& replica);
/// Whether moves are expected to travel by themselves.
bool isLive(const Correspondence& correspondence);
/// Whether the game can go on only if this player sends a link.
bool needsLink(const Correspondence& correspondence);

/// What has changed since `before`, to be read aloud.
Message describeChange(const Letter& before, const Correspondence& correspondence);
/// The same in a few words, for a player who is looking at something else.
Message newsOf(const Letter& before, const Correspondence& correspondence);

/// Why a link changed nothing, or changed the guest. Otherwise empty.
Message explain(Arrival arrival, const Correspondence& correspondence);

}  // namespace four::friends
