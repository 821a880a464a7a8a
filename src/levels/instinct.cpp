#include "levels/instinct.hpp"

#include <limits>

#include "levels/prospects.hpp"

namespace four {
namespace {

/// Those of `holes` in which the player notices that `side` would complete four.
Bitboard noticed(const Position& position, Side side, Bitboard holes, const Eyesight& eyesight,
                 Random& random) {
  const BoardSize size = position.size();
  const Bitboard usable = size.allHoles() & ~position.discs(opponent(side));
  Bitboard seen = 0;
  for (const int step : lineSteps(size)) {
    const int straight = step == 1 ? eyesight.upright : eyesight.across;
    const int chance = step == 1 || step == size.stride() ? straight : eyesight.diagonal;
    if (random.percent(chance)) {
      seen |= holesOfLines(openLines(position.discs(side), usable, step).withThree, step);
    }
  }
  return seen & holes;
}

/// The column of the one of `holes` that does most for the player's own lines, as it sees them.
int favourite(const Position& position, Bitboard holes, int whim, Random& random) {
  const BoardSize size = position.size();
  const Layout layout = Layout::of(position);
  const auto judge = size == kBigBoard ? prospects<kBigBoard> : prospects<kStandardBoard>;
  int bestColumn = 0;
  int best = std::numeric_limits<int>::min();
  for (const Cell cell : cellsOf(size, holes)) {
    const int appeal = judge(layout.mover | size.bit(cell), layout.waiter) + random.below(whim + 1);
    if (appeal > best) {
      best = appeal;
      bestColumn = cell.column;
    }
  }
  return bestColumn;
}

}  // namespace

int playByInstinct(const Position& position, const Instinct& instinct, Random& random) {
  const Side self = position.sideToMove();
  const Side other = opponent(self);
  const Bitboard reachable = position.reachableHoles();
  const Bitboard wins = noticed(position, self, reachable, instinct.wins, random);
  const Bitboard blocks = noticed(position, other, reachable, instinct.blocks, random);
  const Bitboard gifts = noticed(position, other, reachable << 1, instinct.gifts, random) >> 1;
  for (const Bitboard holes : {wins, blocks, reachable & ~gifts}) {
    if (holes != 0) {
      return favourite(position, holes, instinct.whim, random);
    }
  }
  return favourite(position, reachable, instinct.whim, random);
}

}  // namespace four
