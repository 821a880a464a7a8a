#include "core/rules/position.hpp"

#include <cassert>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::inline rules {

std::optional<Side> Position::at(Cell cell) const {
  const Bitboard hole = size_.bit(cell);
  if ((occupied() & hole) == 0) {
    return std::nullopt;
  }
  return (red_ & hole) != 0 ? Side::Red : Side::Gold;
}

int Position::height(int column) const {
  return holeCount(occupied() & size_.columnMask(column));
}

std::optional<Side> Position::winner() const {
  if (winning_ == 0) {
    return std::nullopt;
  }
  return opponent(sideToMove());
}

bool Position::canPlay(int column) const {
  return !isOver() && column >= 0 && column < size_.columns && height(column) < size_.rows;
}

std::vector<int> Position::legalColumns() const {
  return columnsOf(size_, isOver() ? 0 : reachableHoles());
}

Bitboard Position::reachableHoles() const {
  return rules::reachableHoles(size_, occupied());
}

Bitboard Position::threats(Side side) const {
  return threatsOf(size_, discs(side), discs(opponent(side)));
}

Bitboard Position::winningHoles(Side side) const {
  return threats(side) & reachableHoles();
}

bool Position::winsAt(int column, Side side) const {
  return canPlay(column) && (threats(side) & size_.bit(landingCell(column))) != 0;
}

Position Position::after(int column) const {
  assert(canPlay(column));
  Position next = *this;
  Bitboard& own = sideToMove() == Side::Red ? next.red_ : next.gold_;
  own |= size_.bit(landingCell(column));
  next.winning_ = discsInFours(size_, own);
  ++next.count_;
  return next;
}

Position Position::mirrored() const {
  const auto reflect = [this](Bitboard holes) {
    Bitboard reflected = 0;
    for (int column = 0; column < size_.columns; ++column) {
      const Bitboard stack = (holes & size_.columnMask(column)) >> (column * size_.stride());
      reflected |= stack << ((size_.columns - 1 - column) * size_.stride());
    }
    return reflected;
  };
  Position mirror = *this;
  mirror.red_ = reflect(red_);
  mirror.gold_ = reflect(gold_);
  mirror.winning_ = reflect(winning_);
  return mirror;
}

std::uint64_t Position::key() const {
  return shortened(keyOf(size_, red_, gold_));
}

}  // namespace four::inline rules
