#include "core/rules/position.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <set>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "core/rules/score.hpp"
#include "support/positions.hpp"

namespace four::inline rules {
namespace {

using test::kBigBoard;

using test::position;

/// The rules with no bit tricks: a grid, and walks in four directions.
class Referee {
 public:
  explicit Referee(BoardSize size) : size_(size) {}

  [[nodiscard]] int height(int column) const {
    int row = 0;
    while (at({column, row})) {
      ++row;
    }
    return row;
  }

  [[nodiscard]] std::optional<Side> at(Cell cell) const {
    return size_.contains(cell) ? holes_[indexOf(cell)] : std::nullopt;
  }

  void drop(int column, Side side) { holes_[indexOf({column, height(column)})] = side; }

  /// Whether a disc of `side` in `cell` would be one of four in a line.
  [[nodiscard]] bool inFour(Cell cell, Side side) const {
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
      int run = 1;
      for (const int sign : {1, -1}) {
        for (int n = sign; at({cell.column + n * step.column, cell.row + n * step.row}) == side;
             n += sign) {
          ++run;
        }
      }
      if (run >= 4) {
        return true;
      }
    }
    return false;
  }

 private:
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    const int index = cell.column * size_.rows + cell.row;
    return static_cast<std::size_t>(index);
  }

  BoardSize size_;
  std::array<std::optional<Side>, kMaxCells> holes_{};
};

bool agrees(const Position& game, const Referee& referee) {
  const BoardSize size = game.size();
  Bitboard winning = 0;
  Bitboard redThreats = 0;
  Bitboard goldThreats = 0;
  bool same = true;
  for (const Cell cell : cellsOf(size, size.allHoles())) {
    const auto disc = referee.at(cell);
    same = same && game.at(cell) == disc;
    winning |= disc && referee.inFour(cell, *disc) ? size.bit(cell) : 0;
    redThreats |= !disc && referee.inFour(cell, Side::Red) ? size.bit(cell) : 0;
    goldThreats |= !disc && referee.inFour(cell, Side::Gold) ? size.bit(cell) : 0;
  }
  const bool over = winning != 0 || game.discCount() == size.cells();
  for (int column = 0; column < size.columns; ++column) {
    same = same && game.canPlay(column) == (!over && referee.height(column) < size.rows);
  }
  return same && game.isOver() == over && game.winningDiscs() == winning &&
         game.threats(Side::Red) == redThreats && game.threats(Side::Gold) == goldThreats;
}

TEST_CASE("every line wins on both boards, and no three of it do") {
  CHECK(allLines(kStandardBoard).size() == 69);
  CHECK(allLines(kBigBoard).size() == 107);
  CHECK(allLines(test::kWideBoard).size() == 180);
  for (const BoardSize size : kBoards) {
    for (const Bitboard line : allLines(size)) {
      CHECK(discsInFours(size, line) == line);
      for (const Cell cell : cellsOf(size, line)) {
        const Bitboard three = line ^ size.bit(cell);
        CHECK(discsInFours(size, three) == 0);
        CHECK((completingHoles(size, three) & size.bit(cell)) != 0);
      }
    }
  }
}

TEST_CASE("no line wraps round an edge of the board") {
  for (const BoardSize size : kBoards) {
    int lines = 0;
    for (const int step : lineSteps(size)) {
      for (int first = 0; first + 3 * step < 128; ++first) {
        Bitboard four = 0;
        for (int disc = 0; disc < 4; ++disc) {
          four |= Bitboard{1} << (first + disc * step);
        }
        lines += discsInFours(size, four & size.allHoles()) != 0 ? 1 : 0;
      }
    }
    CHECK(lines == static_cast<int>(allLines(size).size()));
  }
}

TEST_CASE("random games agree with a naive referee after every move") {
  Random random(1);
  for (const BoardSize size : kBoards) {
    for (int round = 0; round < test::scaled(150, 5000); ++round) {
      const GameRecord game = test::randomGame(size, random);
      INFO(notation::formatMoves(game));
      Referee referee(size);
      for (int index = 0; index < game.moveCount(); ++index) {
        referee.drop(game.move(index), Position::sideOfMove(index));
        REQUIRE(agrees(game.positionAfter(index + 1), referee));
      }
    }
  }
}

TEST_CASE("the number of distinct positions matches the published counts") {
  // OEIS A212693.
  constexpr std::array<std::size_t, 7> kCounts{7, 49, 238, 1120, 4263, 16422, 54859};
  std::vector<Position> layer{Position()};
  for (const std::size_t expected : kCounts) {
    std::set<std::uint64_t> seen;
    std::vector<Position> next;
    for (const Position& parent : layer) {
      for (const int column : parent.legalColumns()) {
        if (const Position child = parent.after(column); seen.insert(child.key()).second) {
          next.push_back(child);
        }
      }
    }
    CHECK(next.size() == expected);
    layer = next;
  }
}

TEST_CASE("a win with the last disc is no draw") {
  const Position standard = position("211131416572345677654327654322345677654321");
  CHECK(standard.discCount() == 42);
  CHECK(standard.winner() == Side::Gold);

  const Position big =
      position("76428451646564733655254844365181338237735786722212711881", kBigBoard);
  CHECK(big.discCount() == 56);
  CHECK(big.winner() == Side::Gold);
}

TEST_CASE("a full board without a line is a draw") {
  for (const Position& full :
       {position("131131311365222666722424776673737445544555"),
        position("11761885776582136161185533534423458577787638663224224424", kBigBoard)}) {
    CHECK(full.isOver());
    CHECK_FALSE(full.winner());
    CHECK(full.legalColumns().empty());
  }
}

TEST_CASE("every disc of a longer line, or of several lines, wins") {
  CHECK(position("112244553").winner() == Side::Red);
  CHECK(holeCount(position("112244553").winningDiscs()) == 5);
  CHECK(holeCount(position("62445215626325251413").winningDiscs()) == 7);
}

TEST_CASE("play stops at a win") {
  CHECK(position("1212121").legalColumns().empty());
}

TEST_CASE("a mirror image swaps the columns and keeps the result") {
  CHECK(position("1212121").mirrored() == position("7676767"));
  CHECK(position("1858", kBigBoard).mirrored() == position("8141", kBigBoard));
  CHECK(position("1212121").mirrored().winner() == Side::Red);
}

TEST_CASE("a position is the same in whatever order its discs came") {
  CHECK(position("4453") == position("5344"));
  CHECK(position("4453") != position("4435"));
  CHECK(position("-") != position("-", kBigBoard));
}

TEST_CASE("a score counts the winner's own discs") {
  CHECK(winScore(kStandardBoard, 6) == 18);
  CHECK(turnsToWin(position("121212"), 18) == 1);
  CHECK(turnsToWin(position("-"), 1) == 21);
  CHECK(turnsToWin(position("4"), -1) == 20);
  CHECK(turnsToWin(position("33445"), -18) == 1);
  CHECK(turnsToWin(position("3"), 0) == 0);
}

}  // namespace
}  // namespace four::inline rules
