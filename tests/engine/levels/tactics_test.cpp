#include <doctest/doctest.h>

#include <cstddef>
#include <functional>
#include <set>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "support.hpp"

namespace four::levels {
namespace {

using namespace test;

bool contains(const std::vector<int>& columns, int column) {
  return std::ranges::find(columns, column) != columns.end();
}

bool mustBlock(const Position& position) {
  return !canWin(position) && columnsToBlock(position).size() == 1;
}

/// The bit step along the line that the opponent threatens to complete.
int threatStep(const Position& position) {
  const BoardSize size = position.size();
  const Bitboard discs = position.discs(opponent(position.sideToMove())) |
                         size.bit(position.landingCell(columnsToBlock(position).front()));
  const Bitboard line = discsInFours(size, discs);
  return lowestBit(line & (line - 1)) - lowestBit(line);
}

int percentBlocked(Computer& computer, Level level, const std::vector<GameRecord>& games) {
  int blocked = 0;
  std::uint64_t seed = 0;
  for (const GameRecord& line : games) {
    const Position& position = line.position();
    blocked += contains(columnsToBlock(position), computer.play(line, level, ++seed)) ? 1 : 0;
  }
  return 100 * blocked / static_cast<int>(games.size());
}

TEST_CASE("Casual and above take a win, and Club and above block, on every line of every board") {
  Computer computer;
  for (const BoardSize size : kBoards) {
    const std::vector<Bitboard> lines = allLines(size);
    std::set<Bitboard> toWin(lines.begin(), lines.end());
    std::set<Bitboard> toBlock = toWin;
    const auto isNew = [](std::set<Bitboard>& left, const Position& position, Side side) {
      const Bitboard holes = position.winningHoles(side);
      const Bitboard missing = ~(position.discs(side) | holes);
      return isOneHole(holes) &&
             std::erase_if(left, [&](Bitboard line) { return (line & missing) == 0; }) > 0;
    };
    // Plays on until every line has come up.
    sampleGames(size, 1, [&](const GameRecord& line) {
      const Position& position = line.position();
      const Side mover = position.sideToMove();
      const bool wins = canWin(position);
      if (wins ? isNew(toWin, position, mover) : isNew(toBlock, position, opponent(mover))) {
        for (const Level level : levelsFrom(wins ? Level::Casual : Level::Club, size)) {
          INFO(notation::formatMoves(line), " ", nameOf(level));
          CHECK(position.winsAt(computer.play(line, level), wins ? mover : opponent(mover)));
        }
      }
      return toWin.empty() && toBlock.empty();
    });
  }
}

TEST_CASE("a win comes before a block") {
  Computer computer;
  for (const BoardSize size : kBoards) {
    for (const GameRecord& line : sampleGames(size, scaled(30, 300), [](const Position& game) {
           return canWin(game) && !columnsToBlock(game).empty();
         })) {
      const Position& position = line.position();
      for (const Level level : levelsFrom(Level::Casual, size)) {
        CHECK(position.winsAt(computer.play(line, level), position.sideToMove()));
      }
    }
  }
}

TEST_CASE("Casual blocks 75 to 90% of threats, and overlooks diagonals most") {
  Computer computer;
  for (const BoardSize size : kBoards) {
    const std::vector<GameRecord> threats = sampleGames(size, scaled(1500, 15'000), mustBlock);
    std::vector<GameRecord> straight;
    std::vector<GameRecord> diagonal;
    for (const GameRecord& line : threats) {
      const Position& position = line.position();
      const int step = threatStep(position);
      (step == 1 || step == size.stride() ? straight : diagonal).push_back(line);
    }
    const int percent = percentBlocked(computer, Level::Casual, threats);
    CHECK(percent >= 77);
    CHECK(percent <= 87);
    CHECK(percentBlocked(computer, Level::Casual, diagonal) + 5 <
          percentBlocked(computer, Level::Casual, straight));
    CHECK(percentBlocked(computer, Level::Rookie, threats) < 35);
  }
}

TEST_CASE("Rookie drops almost anywhere") {
  Computer computer;
  for (const BoardSize size : kBoards) {
    std::vector<int> counts(static_cast<std::size_t>(size.columns));
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
      ++counts[static_cast<std::size_t>(computer.play(game("44", size), Level::Rookie, seed))];
    }
    CHECK(std::ranges::min(counts) > 50);
    CHECK(std::ranges::max(counts) < 250);
  }
}

TEST_CASE("games that other programs got wrong") {
  Computer computer;
  for (const Level level : levelsFrom(Level::Club, kStandardBoard)) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      CHECK(computer.play(game("454445465676677"), level, seed) == 2);
      CHECK(contains({1, 2}, computer.play(game("4132414411323"), level, seed)));
    }
  }
}

TEST_CASE("a computer that faces two threats still blocks one") {
  Computer computer;
  for (const BoardSize size : kBoards) {
    for (const GameRecord& line : sampleGames(size, scaled(20, 200), [](const Position& game) {
           return !canWin(game) && columnsToBlock(game).size() > 1;
         })) {
      const Position& position = line.position();
      for (const Level level : levelsFrom(Level::Club, size)) {
        CHECK(contains(columnsToBlock(position), computer.play(line, level)));
      }
    }
  }
}

TEST_CASE("Club and above never play under the opponent's win while they have another move") {
  Computer computer;
  const auto gives = [](const Position& position, int column) {
    return canWin(position.after(column));
  };
  for (const BoardSize size : kBoards) {
    for (const GameRecord& line : sampleGames(size, scaled(20, 200), [&](const Position& game) {
           const std::vector<int> columns = game.legalColumns();
           const auto gifts = std::ranges::count_if(columns, std::bind_front(gives, game));
           return game.discCount() > size.cells() - 16 && !canWin(game) && gifts > 0 &&
                  gifts < std::ssize(columns);
         })) {
      const Position& position = line.position();
      for (const Level level : levelsFrom(Level::Club, size)) {
        CHECK_FALSE(gives(position, computer.play(line, level)));
      }
    }
  }
}

TEST_CASE("every level plays a legal move up to the last hole") {
  Computer computer;
  for (const BoardSize size : kBoards) {
    for (int empty = 1; empty <= 6; ++empty) {
      for (const GameRecord& line : sampleGames(size, 3, [&](const Position& game) {
             return game.discCount() == size.cells() - empty;
           })) {
        const Position& position = line.position();
        for (const Level level : kLevels) {
          CHECK(position.canPlay(computer.play(line, level)));
        }
        CHECK(position.canPlay(computer.engine.bestGuess(position).finish()));
      }
    }
  }
}

}  // namespace
}  // namespace four::levels
