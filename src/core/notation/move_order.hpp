#pragma once

#include "core/rules/game_record.hpp"
#include "core/text/result.hpp"

namespace four::notation {

/// Finds a game that leads to these discs, red first, if there is one. Requires that no disc
/// floats, and that red has as many as gold or one more.
///
/// It takes discs off, and visits each set of column heights at most once. So it is complete, and
/// bounded by 7^7 visits on 7x6 and 8^8 on 8x7, with one bit of memory for each. 9x9 has too
/// many sets, so there it gives up after 100,000, and says that it has.
Result<GameRecord> findMoveOrder(BoardSize size, Bitboard red, Bitboard gold);

}  // namespace four::notation
