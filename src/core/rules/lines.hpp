#pragma once

#include <array>
#include <vector>

#include "core/rules/board.hpp"

namespace four::inline rules {

// A line is four holes that are `step` bits apart. A set of parallel lines is a bitboard of their
// starts, which are their lowest bits.

/// The steps of the four directions: up, falling diagonal, across, rising diagonal.
constexpr std::array<int, 4> lineSteps(BoardSize size) {
  return {1, size.stride() - 1, size.stride(), size.stride() + 1};
}

/// The lines that lie wholly within `holes`.
template <typename Bits>
constexpr Bits linesWithin(Bits holes, int step) {
  const Bits pairs = holes & (holes >> step);
  return pairs & (pairs >> (2 * step));
}

/// All four holes of each line.
template <typename Bits>
constexpr Bits holesOfLines(Bits starts, int step) {
  const Bits halves = starts | (starts << step);
  return halves | (halves << (2 * step));
}

/// Parallel lines, by how many discs they hold at least.
template <typename Bits>
struct LinesByDiscs {
  Bits all = 0;
  Bits withOne = 0;
  Bits withTwo = 0;
  Bits withThree = 0;
};

/// Sorts the lines that begin at `starts` by how many of `discs` they hold.
template <typename Bits>
constexpr LinesByDiscs<Bits> linesByDiscs(Bits starts, Bits discs, int step) {
  const Bits either = discs | (discs >> step);
  const Bits both = discs & (discs >> step);
  const Bits farEither = either >> (2 * step);
  const Bits farBoth = both >> (2 * step);
  return {starts, starts & (either | farEither), starts & (both | farBoth | (either & farEither)),
          starts & ((both & farEither) | (either & farBoth))};
}

/// The lines that the side with the discs `own` can still complete.
template <typename Bits>
constexpr LinesByDiscs<Bits> openLines(BoardSize size, Bits own, Bits other, int step) {
  return linesByDiscs(linesWithin(size.allHoles<Bits>() & ~other, step), own, step);
}

template <typename Bits>
constexpr bool hasFour(BoardSize size, Bits discs) {
  return (linesWithin(discs, 1) | linesWithin(discs, size.stride() - 1) |
          linesWithin(discs, size.stride()) | linesWithin(discs, size.stride() + 1)) != 0;
}

/// Every one of `discs` that lies in a run of four or more.
template <typename Bits>
constexpr Bits discsInFours(BoardSize size, Bits discs) {
  Bits found = 0;
  for (const int step : lineSteps(size)) {
    found |= holesOfLines(linesWithin(discs, step), step);
  }
  return found;
}

/// The bits, on the board or off it, at which one more disc would complete a line of one direction.
template <typename Bits>
[[gnu::always_inline]] constexpr Bits completingBits(BoardSize size, Bits discs, int step) {
  const Bits twoBefore = (discs << step) & (discs << (2 * step));
  // Shifting back is quicker, unless discs have been pushed off the top of the word.
  const bool intact = size.columns * size.stride() - 1 + 2 * step <= 8 * int{sizeof(Bits)};
  const Bits twoAfter = intact ? twoBefore >> (3 * step) : (discs >> step) & (discs >> (2 * step));
  return (twoBefore & ((discs << (3 * step)) | (discs >> step))) |
         (twoAfter & ((discs >> (3 * step)) | (discs << step)));
}

/// The holes, taken or not, in which one more disc would give `discs` four in a line.
template <typename Bits>
constexpr Bits completingHoles(BoardSize size, Bits discs) {
  Bits holes = 0;
  for (const int step : lineSteps(size)) {
    holes |= completingBits(size, discs, step);
  }
  return holes & size.allHoles<Bits>();
}

/// The empty holes, reachable or not, in which the side with the discs `own` would complete four.
/// No disc may float, so a stack can be completed only from above. The searches call this at every
/// node, and need the size folded in.
template <typename Bits>
[[gnu::always_inline]] constexpr Bits threatsOf(BoardSize size, Bits own, Bits other) {
  return (((own << 1) & (own << 2) & (own << 3)) | completingBits(size, own, size.stride() - 1) |
          completingBits(size, own, size.stride()) | completingBits(size, own, size.stride() + 1)) &
         (size.allHoles<Bits>() ^ (own | other));
}

/// Every line of exactly four holes: 69 on 7x6, 107 on 8x7 and 180 on 9x9.
std::vector<Bitboard> allLines(BoardSize size);

/// The holes of a set, column by column from the bottom left.
std::vector<Cell> cellsOf(BoardSize size, Bitboard holes);

/// The columns that have any of `holes`, from the left.
std::vector<int> columnsOf(BoardSize size, Bitboard holes);

}  // namespace four::inline rules
