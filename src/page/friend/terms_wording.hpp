#pragma once

#include <optional>
#include <vector>

#include "core/text/message.hpp"
#include "page/friend/letter.hpp"

// The words for an invitation's terms, and for the result and the score of a match. A `reader` is
// called "you", and is empty for a watcher.

namespace four::friends {

/// The board, and then each term that is unusual.
std::vector<Message> titlesOf(const Terms& terms);
/// Those terms as sentences. Empty for a plain game.
Message describeTerms(const Terms& terms);

/// Who won the match if it is over, and otherwise the game, which must be.
Message describeResult(const Letter& letter, std::optional<Role> reader);
/// Empty for single games.
Message describeScore(const Letter& letter, std::optional<Role> reader);

}  // namespace four::friends
