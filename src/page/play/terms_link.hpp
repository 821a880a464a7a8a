#pragma once

#include "page/play/play_link.hpp"

namespace four::play {

/// `play` with the link's `length`, `first-to`, `opening` and `aids`. `usual` is the board that the
/// settings name.
Result<PlayLink> withTerms(const notation::Link& link, PlayLink play, BoardSize usual);

}  // namespace four::play
