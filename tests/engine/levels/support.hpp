#pragma once

#include <type_traits>
#include <vector>

#include "engine/levels/engine.hpp"
#include "engine/levels/tactics.hpp"
#include "support/positions.hpp"

namespace four::levels {

using namespace test;

/// An engine with a small solver and no book.
struct Computer {
  search::Solver solver{1 << 20};
  Engine engine{solver};

  int play(const GameRecord& game, Level level, std::uint64_t seed = 1) {
    return engine.move(game, level, seed).finish();
  }
};

/// Perfect can take seconds on a board that is not solved, and has tests of its own there.
inline std::vector<Level> levelsFrom(Level weakest, BoardSize size) {
  std::vector<Level> levels;
  for (const Level level : kLevels) {
    if (level >= weakest && (level != Level::Perfect || boardOf(size).solved)) {
      levels.push_back(level);
    }
  }
  return levels;
}

inline bool canWin(const Position& position) {
  return !winningColumns(position, position.sideToMove()).empty();
}

inline std::vector<int> columnsToBlock(const Position& position) {
  return winningColumns(position, opponent(position.sideToMove()));
}

/// Unfinished games that are `wanted`, or whose positions are, at most one from each random game.
/// The players block, and seldom take a win, so that the games last.
template <typename Wanted>
std::vector<GameRecord> sampleGames(BoardSize size, int count, Wanted wanted) {
  Random random(7);
  std::vector<GameRecord> found;
  while (static_cast<int>(found.size()) < count) {
    for (GameRecord line(size); !line.isOver();) {
      const Position& now = line.position();
      bool isWanted = false;
      if constexpr (std::is_invocable_v<Wanted, GameRecord>) {
        isWanted = wanted(line);
      } else {
        isWanted = wanted(now);
      }
      if (isWanted) {
        found.push_back(line);
        break;
      }
      line = line.after(random.pick(canWin(now) ? now.legalColumns() : sensibleColumns(now)));
    }
  }
  return found;
}

/// Games with a real choice and that many empty holes.
inline std::vector<GameRecord> quietGames(BoardSize size, int count, int emptyHoles) {
  return sampleGames(size, count, [&](const Position& position) {
    const int spare = size.cells() - emptyHoles - position.discCount();
    return spare <= 0 && spare >= -1 && !canWin(position) && columnsToBlock(position).empty() &&
           sensibleColumns(position).size() > 1;
  });
}

}  // namespace four::levels
