#pragma once

#include <array>
#include <cstddef>

#include "engine/levels/layout.hpp"

namespace four::levels {

/// What the network is shown of a position, as sets of holes: four for red, four for gold, and the
/// holes that can be played now. Every hole of every set has weights of its own, and red's are not
/// gold's, which is how the network learns who wants a threat on which row.
inline constexpr std::size_t kFeaturePlanes = 9;
template <typename Bits>
using FeaturesIn = std::array<Bits, kFeaturePlanes>;
using Features = FeaturesIn<Bitboard>;

/// One side's discs that can still join a four; its threats; the holes that would make a threat;
/// and the holes that are no use to it. The last two leave out upright lines, which decide little.
template <BoardSize Size, typename Bits>
constexpr std::array<Bits, 4> sideFeatures(Bits own, Bits other) {
  const Bits empty = Size.allHoles<Bits>() & ~(own | other);
  const LinesByDiscs<Bits> upright = openLines(Size, own, other, 1);
  Bits open = 0;
  Bits pairs = 0;
  Bits threats = holesOfLines(upright.withThree, 1);
  for (const int step : {Size.stride() - 1, Size.stride(), Size.stride() + 1}) {
    const LinesByDiscs<Bits> lines = openLines(Size, own, other, step);
    open |= holesOfLines(lines.all, step);
    pairs |= holesOfLines(lines.withTwo & ~lines.withThree, step);
    threats |= holesOfLines(lines.withThree, step);
  }
  return {own & (open | holesOfLines(upright.all, 1)), empty & threats, empty & pairs & ~threats,
          empty & ~open};
}

template <BoardSize Size, typename Bits>
constexpr FeaturesIn<Bits> featuresOf(const LayoutIn<Bits>& layout) {
  const bool redMoves = layout.discs % 2 == 0;
  const Bits redDiscs = redMoves ? layout.mover : layout.waiter;
  const Bits goldDiscs = redMoves ? layout.waiter : layout.mover;
  const auto red = sideFeatures<Size>(redDiscs, goldDiscs);
  const auto gold = sideFeatures<Size>(goldDiscs, redDiscs);
  return {red[0],  red[1],  red[2],
          red[3],  gold[0], gold[1],
          gold[2], gold[3], reachableHoles(Size, layout.occupied())};
}

inline Features featuresOf(BoardSize size, const Layout& layout) {
  return withBoard(size, [&]<BoardSize Size>() { return featuresOf<Size>(layout); });
}

}  // namespace four::levels
