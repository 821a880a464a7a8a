#pragma once

#include "rules/position.hpp"

namespace four {

// A search expects good defence, so left to itself it can drift into a draw against a player who
// only copies, and never blocks.

/// Whether the opponent has done nothing but play on top of the last disc.
bool isBeingCopied(const Position& position);

/// The empty holes of the lines that beat that habit soonest. There may be none: every line of 7x6
/// crosses the centre, so a copier who opened there is safe until that column is full.
Bitboard holesThatBeatCopier(const Position& position);

}  // namespace four
