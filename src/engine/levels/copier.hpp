#pragma once

#include "core/rules/game_record.hpp"

namespace four::levels {

// A search expects good defence, so left to itself it can drift into a draw against a player who
// only copies, and never blocks. No deeper search cures that, since the win comes from a move that
// good defence would refute. It takes a search that assumes the habit, which is what this is.

/// Whether the opponent has done nothing but play on top of the last disc.
bool isBeingCopied(const GameRecord& game);

/// The reachable holes that are proven to win if the habit goes on.
Bitboard holesThatBeatCopier(const Position& position);

/// Those of `holes` that lead to the quickest line against a copier, or all of them if none does.
Bitboard quickestAgainstCopier(const Position& position, Bitboard holes);

}  // namespace four::levels
