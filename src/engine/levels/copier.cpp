#include "engine/levels/copier.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <set>

#include "core/rules/lines.hpp"
#include "engine/levels/layout.hpp"

namespace four::levels {
namespace {

/// The turns that it takes to complete `line`, when the copier leaves every second hole of each
/// column. More than any game has if the line cannot be had.
int turnsToComplete(const Position& position, Bitboard line) {
  int turns = 0;
  for (const Cell cell : cellsOf(position.size(), line & ~position.discs(position.sideToMove()))) {
    const int climb = cell.row - position.height(cell.column);
    turns += climb >= 0 && climb % 2 == 0 ? climb / 2 + 1 : kMaxCells;
  }
  return turns;
}

/// The holes of the lines that take the fewest turns. There may be none: on 7x6 a copier who opened
/// in the centre has spoilt them all, until a full column puts it out of step.
Bitboard quickestLines(const Position& position) {
  Bitboard holes = 0;
  int fewest = kMaxCells - 1;
  for (const Bitboard line : allLines(position.size())) {
    if (const int turns = turnsToComplete(position, line); turns <= fewest) {
      holes = turns < fewest ? line : holes | line;
      fewest = turns;
    }
  }
  return holes;
}

/// Proves wins against an opponent who takes a win, or else copies, or else plays anywhere.
template <BoardSize Size>
class CopierSearch {
 public:
  /// For a `hole` that does not win at once. False, too, if the nodes ran out.
  bool winsBy(const LayoutOn<Size>& layout, BitsFor<Size> hole) {
    const LayoutOn<Size> next = layout.after(hole);
    const BitsFor<Size> open = reachableHoles(Size, next.occupied());
    if (open == 0 || (threatsOf(Size, layout.waiter, layout.mover) & open) != 0) {
      return false;
    }
    const BitsFor<Size> copy = (hole << 1) & open;
    for (BitsFor<Size> replies = copy != 0 ? copy : open; replies != 0; replies &= replies - 1) {
      if (!wins(next.after(lowestOf(replies)))) {
        return false;
      }
    }
    return true;
  }

 private:
  bool wins(const LayoutOn<Size>& layout) {
    const BitsFor<Size> open = reachableHoles(Size, layout.occupied());
    if ((completingHoles(Size, layout.mover) & open) != 0) {
      return true;
    }
    const std::uint64_t key = shortened(keyOf(Size, layout.mover, layout.waiter));
    if (refuted_.contains(key) || --nodesLeft_ < 0) {
      return false;
    }
    for (BitsFor<Size> holes = open; holes != 0; holes &= holes - 1) {
      if (winsBy(layout, lowestOf(holes))) {
        return true;
      }
    }
    refuted_.insert(key);
    return false;
  }

  int nodesLeft_ = 5'000;
  std::set<std::uint64_t> refuted_;
};

template <BoardSize Size>
Bitboard provenHoles(const LayoutOn<Size>& layout) {
  const BitsFor<Size> open = reachableHoles(Size, layout.occupied());
  BitsFor<Size> proven = completingHoles(Size, layout.mover) & open;
  for (BitsFor<Size> holes = open & ~proven; holes != 0; holes &= holes - 1) {
    const BitsFor<Size> hole = lowestOf(holes);
    proven |= CopierSearch<Size>().winsBy(layout, hole) ? hole : 0;
  }
  return proven;
}

}  // namespace

bool isBeingCopied(const GameRecord& game) {
  const Position& position = game.position();
  std::array<int, kMaxColumns> heights{};
  int copies = 0;
  bool spreadsOut = false;
  for (int index = 0; index + 1 < position.discCount(); ++index) {
    const int column = game.move(index);
    const bool fills = ++heights[static_cast<std::size_t>(column)] == position.size().rows;
    if (Position::sideOfMove(index) == position.sideToMove() && !fills) {
      if (game.move(index + 1) != column) {
        return false;
      }
      ++copies;
      spreadsOut = spreadsOut || column != game.lastMove();
    }
  }
  // Good players, too, often start by piling up one column.
  return copies >= 3 && spreadsOut;
}

Bitboard holesThatBeatCopier(const Position& position) {
  return withBoard(position.size(), [&]<BoardSize Size>() {
    return provenHoles<Size>(LayoutOn<Size>::of(position));
  });
}

Bitboard quickestAgainstCopier(const Position& position, Bitboard holes) {
  const BoardSize size = position.size();
  const Bitboard needed = quickestLines(position) & ~position.occupied();
  Bitboard quickest = 0;
  for (int column = 0; column < size.columns; ++column) {
    quickest |= (needed & size.columnMask(column)) != 0 ? holes & size.columnMask(column) : 0;
  }
  return quickest != 0 ? quickest : holes;
}

}  // namespace four::levels
