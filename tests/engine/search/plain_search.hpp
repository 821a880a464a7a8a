#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/rules/random.hpp"
#include "core/rules/score.hpp"

namespace four::search {

/// For the message of a failure: the rows from the top, such as ".../.r./gr.".
inline std::string discsOf(const Position& position) {
  std::string rows;
  for (int row = position.size().rows - 1; row >= 0; --row) {
    for (int column = 0; column < position.size().columns; ++column) {
      const auto side = position.at({column, row});
      rows += side ? nameOf(*side)[0] : '.';
    }
    rows += row > 0 ? "/" : "";
  }
  return rows;
}

/// Minimax over every legal move, on the rules alone: the truth that the solver is held to.
class PlainSearch {
 public:
  int score(const Position& position) {
    if (position.isOver()) {
      return position.winner() ? -winScore(position.size(), position.discCount() - 1) : 0;
    }
    if (const auto known = scores_.find(position.key()); known != scores_.end()) {
      return known->second;
    }
    if (position.winningHoles(position.sideToMove()) != 0) {
      return winScore(position.size(), position.discCount());
    }
    int best = -position.size().cells();
    for (const int column : position.legalColumns()) {
      best = std::max(best, -score(position.after(column)));
    }
    visited_.push_back(position);
    return scores_[position.key()] = best;
  }

  /// Every position scored so far that is not over and cannot be won with the next disc.
  [[nodiscard]] const std::vector<Position>& visited() const { return visited_; }

 private:
  std::unordered_map<std::uint64_t, int> scores_;
  std::vector<Position> visited_;
};

/// A random game of `discs` discs in which nobody has had the chance to win.
inline Position quietPosition(BoardSize size, int discs, Random& random) {
  Position game(size);
  while (game.discCount() < discs) {
    std::vector<int> columns = game.legalColumns();
    std::erase_if(columns, [&](int column) {
      const Position next = game.after(column);
      return next.winningHoles(next.sideToMove()) != 0;
    });
    game = columns.empty() ? Position(size) : game.after(random.pick(columns));
  }
  return game;
}

}  // namespace four::search
