#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "page/friend/letter.hpp"
#include "page/friend/replica.hpp"

// What a replica's own moves, the letters that it receives and its merging have in common.

namespace four::friends {

/// Orders logs that took different courses, in the same way on every device.
bool outruns(std::string_view log, std::string_view other);

/// Remembers another log that the present game has had.
void addFork(Replica& replica, const std::string& log);

/// Whether the friend's latest letter is of the present game, and so has the same score.
bool isAgreed(const Replica& replica);

/// The present game's log, as far as the friend is known to have it.
std::string_view confirmedLog(const Replica& replica);

bool guestsDiffer(const Letter& one, const Letter& other);

/// Whether the two are in one game, but came to it with different scores.
bool scoresDiffer(const Letter& one, const Letter& other);

/// Whether the host's word in `one` overrules that in `other` on who the guest is. They differ
/// only if two of the host's tabs each seated someone.
bool overrules(const std::optional<Letter>& one, const std::optional<Letter>& other);

/// Starts the rematch once both want it and have seen the same ending.
void startRematch(Replica& replica);

/// Takes a letter on trust: this seat's own, or a player's as a watcher sees it.
void believe(Replica& replica, const Letter& theirs);

}  // namespace four::friends
