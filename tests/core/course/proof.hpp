#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/rules/score.hpp"
#include "engine/search/solver.hpp"
#include "support/shipped_book.hpp"
#include "support/shipped_course.hpp"

namespace four::course {

inline search::Solver& prover() {
  static search::Solver solver(std::size_t{4} << 20);
  solver.setBook(&test::shippedBook());
  return solver;
}

inline bool scoresAtLeast(const Position& position, int score) {
  search::Budget budget = search::Budget::unlimited();
  return prover().reaches(position, score, budget) == true;
}

/// The lowest score of a win that takes the side to move no more than `turns` discs.
inline int scoreOfWinIn(const Position& position, int turns) {
  return std::max(1, winScore(position.size(), position.discCount() + 2 * (turns - 1)));
}

inline bool winsWithin(const Position& position, int turns) {
  return turns > 0 && scoresAtLeast(position, scoreOfWinIn(position, turns));
}

/// The rows that fall to `side` when one empty column is all that is left.
inline Bitboard rowsOf(Side side, BoardSize size) {
  Bitboard rows = 0;
  for (int row = 0; row < size.rows; ++row) {
    rows |= Position::sideOfMove(size.cells() - size.rows + row) == side ? size.rowMask(row) : 0;
  }
  return rows;
}

template <typename Test>
std::vector<int> columnsWhere(const Position& position, Test test) {
  std::vector<int> columns = position.legalColumns();
  std::erase_if(columns, [&](int column) { return !test(column); });
  return columns;
}

/// The columns that are worth `score` or more to the side to move.
inline std::vector<int> columnsScoring(const Position& position, int score) {
  return columnsWhere(
      position, [&](int column) { return !scoresAtLeast(position.after(column), 1 - score); });
}

}  // namespace four::course
