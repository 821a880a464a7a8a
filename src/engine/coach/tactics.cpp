#include "engine/coach/tactics.hpp"

#include <algorithm>
#include <tuple>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::coach {

Tactics::Tactics(const Position& position)
    : Tactics(position.size(), position.discs(position.sideToMove()),
              position.discs(opponent(position.sideToMove()))) {}

Bitboard Tactics::reachable() const {
  return reachableHoles(size_, mover_ | waiter_);
}

Bitboard Tactics::threats() const {
  return threatsOf(size_, mover_, waiter_);
}

Bitboard Tactics::threatsMadeBy(int column) const {
  return after(column).passed().threats() & ~threats();
}

Bitboard Tactics::handedOverBy(int column) const {
  return (hole(column) << 1) & passed().threats();
}

Bitboard Tactics::fork(int column) const {
  if (hole(column) == 0) {
    return 0;
  }
  const Tactics again = after(column).passed();
  const Bitboard now = again.wins();
  if (hasSeveral(now)) {
    return now;
  }
  return ((now << 1) & again.threats()) != 0 ? now | (now << 1) : 0;
}

Bitboard Tactics::doubleThreat(int column) const {
  return after(column).wins() == 0 ? fork(column) : 0;
}

int Tactics::doubleThreatColumn() const {
  for (int column = 0; column < size_.columns; ++column) {
    if (doubleThreat(column) != 0) {
      return column;
    }
  }
  return -1;
}

bool Tactics::stopsDoubleThreat(int column) const {
  const Tactics next = after(column);
  if (passed().doubleThreatColumn() < 0 || next.wins() != 0) {
    return false;
  }
  for (int reply = 0; reply < size_.columns; ++reply) {
    if (next.fork(reply) != 0) {
      return false;
    }
  }
  return true;
}

std::vector<Bitboard> Tactics::openLines(int column) const {
  std::vector<Bitboard> lines = allLines(size_);
  std::erase_if(lines, [&, through = hole(column)](Bitboard line) {
    return (line & through) == 0 || (line & waiter_) != 0;
  });
  return lines;
}

Bitboard lowestTwo(Bitboard holes) {
  return lowestOf(holes) | lowestOf(holes ^ lowestOf(holes));
}

Bitboard favouredRows(BoardSize size, Side side) {
  const std::optional<Side> odd = boardOf(size).oddRows;
  Bitboard rows = 0;
  for (int row = side == odd ? 0 : 1; odd && row < size.rows; row += 2) {
    rows |= size.rowMask(row);
  }
  return rows;
}

std::vector<int> candidates(const Position& position) {
  const Tactics tactics(position);
  const Bitboard urgent = tactics.wins() != 0 ? tactics.wins() : tactics.passed().wins();

  std::vector<std::tuple<bool, bool, bool, int, int, int>> ranked;
  for (const int column : position.legalColumns()) {
    if (urgent == 0 || (urgent & tactics.hole(column)) != 0) {
      ranked.emplace_back(tactics.handedOverBy(column) != 0, tactics.doubleThreat(column) == 0,
                          !tactics.stopsDoubleThreat(column),
                          -holeCount(tactics.threatsMadeBy(column)),
                          position.size().offCentre(column), column);
    }
  }
  std::ranges::sort(ranked);

  std::vector<int> columns;
  columns.reserve(ranked.size());
  for (const auto& rank : ranked) {
    columns.push_back(std::get<5>(rank));
  }
  return columns;
}

}  // namespace four::coach
