// What each step's own words say about its position. Columns and rows count from 1 here, as they do
// in those words.

#include <doctest/doctest.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "proof.hpp"
#include "support/positions.hpp"
#include "support/shipped_course.hpp"

namespace four::course {
namespace {

using namespace test;

constexpr BoardSize kSize = kStandardBoard;

Bitboard holes(std::initializer_list<Cell> cells) {
  Bitboard set = 0;
  for (const Cell cell : cells) {
    set |= kSize.bit({cell.column - 1, cell.row - 1});
  }
  return set;
}

/// Four holes from `first`, each `step` on from the last.
Bitboard run(Cell first, Cell step) {
  Bitboard set = 0;
  for (int index = 0; index < 4; ++index) {
    set |= holes({{first.column + index * step.column, first.row + index * step.row}});
  }
  return set;
}

constexpr Cell kAcross{1, 0};
constexpr Cell kUp{0, 1};
constexpr Cell kRising{1, 1};
constexpr Cell kFalling{1, -1};

int lines(int column, int row) {
  return linesThrough(kSize, {column - 1, row - 1});
}

const LessonStep& step(const std::string& name) {
  const LessonStep* found = nullptr;
  for (const Lesson& lesson : shippedCourse().lessons) {
    for (const LessonStep& candidate : lesson.steps) {
      found = candidate.text == "lesson." + name ? &candidate : found;
    }
  }
  REQUIRE(found != nullptr);
  return *found;
}

const Position& start(const std::string& name) {
  return step(name).game.position();
}

/// The game once the first right answer has been played out.
GameRecord playedOut(const std::string& name) {
  GameRecord line = step(name).game;
  for (const int move : std::ranges::find(step(name).answers, true, &LessonAnswer::right)->line) {
    line = line.after(move);
  }
  return line;
}

Position finish(const std::string& name) {
  return playedOut(name).position();
}

Bitboard playable(const Position& position, Side side) {
  return position.winningHoles(side);
}

/// Three red discs in columns `first` to `first + 2` of the bottom row, with gold at both ends.
bool hasShutThree(const Position& position, int first) {
  const Bitboard three = holes({{first, 1}, {first + 1, 1}, {first + 2, 1}});
  const Bitboard ends = holes({{first - 1, 1}, {first + 3, 1}});
  return (position.discs(Side::Red) & three) == three &&
         (position.discs(Side::Gold) & ends) == ends;
}

TEST_CASE("directions: each step wins the way it says") {
  CHECK(start("directions.drop").discCount() == 0);
  CHECK(finish("directions.drop").discs(Side::Gold) == holes({{1, 2}}));
  CHECK(finish("directions.across").winningDiscs() == run({2, 1}, kAcross));
  CHECK(finish("directions.up").winningDiscs() == run({4, 1}, kUp));
  CHECK(finish("directions.rising").winningDiscs() == run({2, 1}, kRising));
  CHECK(start("directions.rising").threats(Side::Red) == holes({{5, 4}}));
  CHECK(finish("directions.falling").winningDiscs() == run({2, 4}, kFalling));
  CHECK(start("directions.falling").threats(Side::Gold) == holes({{2, 4}}));
  CHECK(start("directions.falling").sideToMove() == Side::Gold);
}

TEST_CASE("centre: the counts that the words quote") {
  for (const Cell corner : {Cell{1, 1}, Cell{7, 1}, Cell{1, 6}, Cell{7, 6}}) {
    CHECK(lines(corner.column, corner.row) == 3);
  }
  CHECK(lines(4, 1) == 7);
  CHECK(lines(4, 2) == 10);
  CHECK(lines(4, 6) == 7);
  int total = 0;
  for (const Cell cell : cellsOf(kSize, kSize.allHoles())) {
    total += linesThrough(kSize, cell);
    const bool heart = (kSize.bit(cell) & holes({{4, 3}, {4, 4}})) != 0;
    CHECK((heart ? linesThrough(kSize, cell) == 13 : linesThrough(kSize, cell) < 13));
  }
  CHECK(total == 4 * 69);
  CHECK(start("centre.second").discs(Side::Red) == holes({{4, 1}}));
  CHECK(start("centre.beside").height(3) == 5);
}

TEST_CASE("threats: shut threes and live ones") {
  CHECK(hasShutThree(start("threats.make").after(3), 2));
  CHECK(playable(start("threats.make").after(2), Side::Red) == holes({{3, 4}}));
  CHECK(finish("threats.make").threats(Side::Red) == 0);
  CHECK(hasShutThree(start("threats.answer"), 3));
  CHECK(start("threats.answer").threats(Side::Red) == holes({{4, 4}}));
  CHECK(hasShutThree(start("threats.gap"), 2));
  CHECK(start("threats.gap").threats(Side::Red) == holes({{4, 2}}));
  CHECK(finish("threats.gap").winningDiscs() == run({2, 2}, kAcross));
}

TEST_CASE("block: which threats can be reached") {
  CHECK(playable(start("block.now"), Side::Red) == holes({{7, 1}}));
  CHECK(start("block.reach").threats(Side::Red) == holes({{7, 1}, {2, 4}}));
  CHECK(start("block.reach").height(1) == 0);
  CHECK(playable(start("block.first"), Side::Red) == holes({{2, 2}}));
  CHECK(playable(start("block.first"), Side::Gold) == holes({{5, 2}}));
  CHECK(start("block.first").sideToMove() == Side::Gold);
}

TEST_CASE("hole above: the threats wait one hole up") {
  CHECK(start("hole-above.ladder").threats(Side::Red) == holes({{2, 2}, {6, 2}}));
  CHECK(playable(start("hole-above.ladder"), Side::Red) == 0);

  const LessonStep& unmarked = step("hole-above.unmarked");
  CHECK(unmarked.game.position().sideToMove() == Side::Red);
  CHECK(unmarked.aid == LessonAid::None);
  CHECK(unmarked.answers.size() == 4);
  CHECK(std::ranges::count(unmarked.answers, "lesson.allows.above", &LessonAnswer::text) == 3);

  CHECK(start("hole-above.own").threats(Side::Red) == holes({{5, 3}}));
  CHECK(finish("hole-above.own").after(4).winsAt(4, Side::Red));
}

TEST_CASE("double threat: the three shapes") {
  CHECK(playable(start("double-threat.open").after(2), Side::Red) == holes({{2, 1}, {6, 1}}));
  CHECK(playable(start("double-threat.open").after(5), Side::Red) == holes({{3, 1}, {7, 1}}));
  CHECK(start("double-threat.stop").sideToMove() == Side::Gold);

  const Position shared = start("double-threat.share").after(5);
  CHECK(shared.after(6).after(3).winningDiscs() == run({3, 4}, kFalling));
  CHECK(shared.after(3).after(6).winningDiscs() == run({4, 1}, kAcross));

  CHECK(start("double-threat.stack").threats(Side::Red) == holes({{3, 5}}));
  CHECK(start("double-threat.stack").after(2).threats(Side::Red) == holes({{3, 4}, {3, 5}}));
}

TEST_CASE("diagonals: the gap, the edge and the high line") {
  CHECK(start("diagonals.gap").threats(Side::Red) == holes({{4, 3}}));
  CHECK(finish("diagonals.gap").winningDiscs() == run({2, 1}, kRising));
  CHECK(start("diagonals.edge").after(6).after(0).winningDiscs() == run({1, 4}, kFalling));
  CHECK(finish("diagonals.high").winningDiscs() == run({3, 5}, kFalling));
}

TEST_CASE("odd and even: the loser is left with only the hole underneath") {
  struct Squeeze {
    const char* name;
    Side winner;
    Cell threat;
  };
  for (const auto& [name, winner, threat] :
       {Squeeze{"odd-even.odd", Side::Red, {7, 3}}, Squeeze{"odd-even.even", Side::Gold, {6, 2}},
        Squeeze{"odd-even.choose", Side::Red, {7, 5}}}) {
    const GameRecord end = playedOut(name);
    CHECK(start(name).sideToMove() == winner);
    CHECK(end.positionAfter(start(name).discCount() + 1).threats(winner) == holes({threat}));
    CHECK(end.lastCell() == Cell{threat.column - 1, threat.row - 1});
    CHECK(end.positionAfter(end.moveCount() - 2).legalColumns() == std::vector{threat.column - 1});
  }
}

TEST_CASE("odd and even: in the last open column, red gets the odd rows") {
  const int otherColumns = kSize.cells() - kSize.rows;
  for (int row = 1; row <= kSize.rows; ++row) {
    CHECK(Position::sideOfMove(otherColumns + row - 1) == (row % 2 == 1 ? Side::Red : Side::Gold));
  }
}

int rightColumn(const std::string& name) {
  return std::ranges::find(step(name).answers, true, &LessonAnswer::right)->line.front();
}

/// The board just after the first right move.
Position moved(const std::string& name) {
  return start(name).after(rightColumn(name));
}

Bitboard threatsMade(const std::string& name) {
  const Side player = start(name).sideToMove();
  return moved(name).threats(player) & ~start(name).threats(player);
}

/// Whether the step is won in one of `wanted`, under which the loser played with no threat to meet.
bool winsBySqueeze(const std::string& name, Bitboard wanted) {
  const GameRecord end = playedOut(name);
  const Side player = start(name).sideToMove();
  const Bitboard last =
      end.position().occupied() & ~end.positionAfter(end.moveCount() - 1).occupied();
  return end.winner() == player && (last & wanted) != 0 &&
         playable(end.positionAfter(end.moveCount() - 2), player) == 0;
}

bool owns(const Position& position, Side side, Bitboard wanted) {
  return (position.discs(side) & wanted) == wanted;
}

TEST_CASE("seven: each trap is two threats in one column") {
  CHECK(owns(moved("seven.shape"), Side::Red, holes({{4, 3}, {5, 3}, {6, 3}, {5, 2}, {4, 1}})));
  CHECK(owns(finish("seven.shape"), Side::Gold, holes({{7, 3}})));
  CHECK(finish("seven.shape").winningDiscs() == run({4, 1}, kRising));
  CHECK(owns(moved("seven.climb"), Side::Red, holes({{5, 3}, {4, 3}, {3, 3}, {4, 2}, {5, 1}})));
  CHECK(moved("seven.climb").threats(Side::Red) == holes({{2, 3}, {2, 4}, {6, 3}}));
  CHECK(playable(moved("seven.climb"), Side::Red) == 0);
  CHECK(start("seven.other").threats(Side::Red) == holes({{5, 2}}));
  CHECK(threatsMade("seven.other") == holes({{5, 3}}));
  CHECK(owns(start("seven.stop"), Side::Red, holes({{4, 3}, {5, 3}, {5, 2}, {4, 1}})));
  CHECK(owns(moved("seven.stop"), Side::Gold, holes({{6, 3}})));
}

TEST_CASE("own-rows: each threat is on the row that is named, and wins by waiting") {
  CHECK(winsBySqueeze("own-rows.red", threatsMade("own-rows.red") & kSize.rowMask(4)));
  CHECK(winsBySqueeze("own-rows.gold", threatsMade("own-rows.gold") & kSize.rowMask(5)));
  CHECK(winsBySqueeze("own-rows.early", threatsMade("own-rows.early") & rowsOf(Side::Gold, kSize)));
  CHECK(moved("own-rows.early").discCount() == 20);
  CHECK(finish("own-rows.early").discCount() == 42);
}

/// The empty holes below the one that lies under each column's lowest threat.
int spareHoles(const Position& position) {
  const Bitboard threats = position.threats(Side::Red) | position.threats(Side::Gold);
  int count = 0;
  for (const int column : position.legalColumns()) {
    for (int row = position.height(column);
         row < kSize.rows && (threats & kSize.bit({column, row + 1})) == 0; ++row) {
      ++count;
    }
  }
  return count;
}

TEST_CASE("counting: the spare holes are as many as it says") {
  CHECK(spareHoles(start("counting.last")) == 1);
  CHECK(spareHoles(moved("counting.last")) == 0);
  const Position& shared = start("counting.count");
  CHECK(spareHoles(shared) == 5);
  CHECK(shared.threats(Side::Red) == holes({{5, 3}}));
  CHECK(shared.threats(Side::Gold) == holes({{5, 3}}));
  CHECK(spareHoles(start("counting.give")) == 0);
  CHECK(start("counting.give").height(0) == 3);
  CHECK(start("counting.give").threats(Side::Gold) == holes({{1, 5}, {6, 6}}));
  CHECK(winsBySqueeze("counting.give", holes({{6, 6}})));
}

TEST_CASE("follow-up: every move of the player's is on top of the last") {
  for (const std::string name : {"follow-up.claim", "follow-up.defend", "follow-up.red"}) {
    CAPTURE(name);
    const GameRecord end = playedOut(name);
    for (int move = start(name).discCount(); move < end.moveCount(); move += 2) {
      CHECK(end.move(move) == end.move(move - 1));
    }
  }
  CHECK(rightColumn("follow-up.claim") + 1 == 7);
  CHECK(winsBySqueeze("follow-up.claim",
                      start("follow-up.claim").threats(Side::Gold) & kSize.rowMask(3)));
  CHECK(start("follow-up.defend").threats(Side::Red) == holes({{1, 4}}));
  CHECK(owns(finish("follow-up.defend"), Side::Gold, holes({{1, 4}})));
  CHECK(
      winsBySqueeze("follow-up.red", start("follow-up.red").threats(Side::Red) & kSize.rowMask(2)));
}

TEST_CASE("threat-race: the threats are where it says, and end as it says") {
  CHECK(start("threat-race.odd").threats(Side::Gold) == holes({{1, 4}}));
  CHECK(winsBySqueeze("threat-race.odd", threatsMade("threat-race.odd") & holes({{5, 5}})));
  CHECK(start("threat-race.lower").threats(Side::Red) == holes({{2, 5}}));
  CHECK(winsBySqueeze("threat-race.lower", threatsMade("threat-race.lower") & holes({{2, 4}})));
  CHECK(start("threat-race.level").threats(Side::Red) == holes({{7, 3}}));
  CHECK(threatsMade("threat-race.level") == holes({{3, 5}}));
  CHECK(owns(finish("threat-race.level"), Side::Gold, holes({{7, 3}})));
  CHECK(owns(finish("threat-race.level"), Side::Red, holes({{3, 5}})));
}

TEST_CASE("waiting: the right move is the only top hole, and builds nothing") {
  for (const std::string name : {"waiting.top", "waiting.first", "waiting.hold"}) {
    CAPTURE(name);
    const Position& position = start(name);
    CHECK(columnsWhere(position, [&](int column) { return position.height(column) == 5; }) ==
          std::vector{rightColumn(name)});
    CHECK(threatsMade(name) == 0);
  }
  CHECK(holeCount(start("waiting.top").threats(Side::Gold)) == 1);
  CHECK(start("waiting.first").height(5) == 2);
  CHECK((finish("waiting.first").winningDiscs() & holes({{6, 4}})) != 0);
  for (const int column : {0, 2}) {
    CHECK(columnsScoring(start("waiting.hold").after(column), 1) == std::vector{column});
  }
}

TEST_CASE("opening-red and defending-gold: the results are those that are quoted") {
  const auto keeping = [](const std::string& name, int score) {
    std::string digits;
    for (const int column : columnsScoring(start(name), score)) {
      digits += std::to_string(column + 1);
    }
    return digits;
  };
  CHECK(keeping("opening-red.first", 1) == "4");
  CHECK(keeping("opening-red.first", 0) == "345");
  CHECK(keeping("opening-red.second", 1) == "4");
  CHECK(moved("opening-red.third").discs(Side::Red) == holes({{4, 1}, {4, 3}, {4, 5}}));
  CHECK(keeping("opening-red.beside", 1) == "67");
  CHECK(keeping("opening-red.beside", 0) == "3467");
  CHECK(prover().solve(moved("defending-gold.top")) == winScore(kSize, 40));
  CHECK(keeping("defending-gold.punish", 1) == "3");

  const Position& deny = start("defending-gold.deny");
  const Bitboard hole = kSize.bit(deny.landingCell(rightColumn("defending-gold.deny")));
  CHECK((completingHoles(kSize, deny.discs(Side::Red) | hole) & ~deny.occupied()) ==
        holes({{1, 3}}));
}

TEST_CASE("big-board: the middles are equal, and the rows change hands") {
  for (int row = 0; row < kBigBoard.rows; ++row) {
    CHECK(linesThrough(kBigBoard, {3, row}) == linesThrough(kBigBoard, {4, row}));
  }
  CHECK((rowsOf(Side::Gold, kBigBoard) & kBigBoard.rowMask(0)) != 0);
  CHECK(winsBySqueeze("big-board.gold", threatsMade("big-board.gold") & kBigBoard.rowMask(6)));
  CHECK(winsBySqueeze("big-board.red", threatsMade("big-board.red") & kBigBoard.rowMask(5)));
}

}  // namespace
}  // namespace four::course
