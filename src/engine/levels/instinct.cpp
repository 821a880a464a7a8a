#include "engine/levels/instinct.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/rules/bitboard.hpp"
#include "engine/levels/prospects.hpp"

namespace four::levels {
namespace {

/// Those of `holes` in which the player notices that `side` would complete four.
Bitboard noticed(const Position& position, Side side, Bitboard holes, const NoticeChances& chances,
                 Random& random) {
  const BoardSize size = position.size();
  const Bitboard own = position.discs(side);
  const Bitboard other = position.discs(opponent(side));
  Bitboard seen = 0;
  for (const int step : lineSteps(size)) {
    const int straight = step == 1 ? chances.upright : chances.across;
    const int chance = step == 1 || step == size.stride() ? straight : chances.diagonal;
    if (random.percent(chance)) {
      seen |= holesOfLines(openLines(size, own, other, step).withThree, step);
    }
  }
  return seen & holes;
}

/// How many of the opponent's half-made lines, other than stacks, a disc in `hole` would spoil.
int pairsSpoiled(BoardSize size, const Layout& layout, Bitboard hole) {
  int count = 0;
  for (const int step : {size.stride() - 1, size.stride(), size.stride() + 1}) {
    const auto before = openLines(size, layout.waiter, layout.mover, step);
    const auto after = openLines(size, layout.waiter, layout.mover | hole, step);
    count += holeCount(before.withTwo & ~before.withThree & ~after.all);
  }
  return count;
}

int prospectsOfWaiter(BoardSize size, const Layout& layout) {
  return withBoard(size, [&]<BoardSize Size>() {
    const LayoutOn<Size> discs = fitted<Size>(layout);
    return prospects<Size>(discs.waiter, discs.mover);
  });
}

/// The column of the one of `holes` that the player picks.
int pick(const Position& position, Bitboard holes, const Instinct& instinct, Random& random) {
  const BoardSize size = position.size();
  const Layout layout = Layout::of(position);
  std::vector<std::pair<int, int>> ranked;
  for (const Cell cell : cellsOf(size, holes)) {
    const int appeal = prospectsOfWaiter(size, layout.after(size.bit(cell))) +
                       instinct.wariness * pairsSpoiled(size, layout, size.bit(cell)) +
                       random.below(instinct.noise + 1);
    // A real sort would add a kilobyte to the first download.
    const std::pair entry(-appeal, cell.column);
    ranked.insert(std::ranges::upper_bound(ranked, entry), entry);
  }
  ranked.resize(std::min(ranked.size(), static_cast<std::size_t>(instinct.choices)));
  return random.pick(ranked).second;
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
      return pick(position, holes, instinct, random);
    }
  }
  return pick(position, reachable, instinct, random);
}

}  // namespace four::levels
