#pragma once

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "core/rules/position.hpp"

namespace four::levels {

/// The discs of an unfinished game, without the order of play: what the levels search and judge.
template <typename Bits>
struct LayoutIn {
  Bits mover = 0;
  Bits waiter = 0;
  int discs = 0;

  static LayoutIn of(const Position& position) {
    const Side side = position.sideToMove();
    return {static_cast<Bits>(position.discs(side)),
            static_cast<Bits>(position.discs(opponent(side))), position.discCount()};
  }

  [[nodiscard]] constexpr Bits occupied() const { return mover | waiter; }
  [[nodiscard]] constexpr LayoutIn after(Bits hole) const {
    return {waiter, mover | hole, discs + 1};
  }
};

/// Holds any board.
using Layout = LayoutIn<Bitboard>;
/// No wider than one board needs.
template <BoardSize Size>
using LayoutOn = LayoutIn<BitsFor<Size>>;

template <BoardSize Size>
constexpr LayoutOn<Size> fitted(const Layout& layout) {
  return {static_cast<BitsFor<Size>>(layout.mover), static_cast<BitsFor<Size>>(layout.waiter),
          layout.discs};
}

}  // namespace four::levels
