#include "core/notation/diagram.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "core/notation/diagram_lines.hpp"
#include "core/notation/move_order.hpp"
#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::notation {
namespace {

using namespace std::string_view_literals;

/// Marks that are never a disc. Nor is the byte 0, which fills the rows that a diagram left out.
constexpr std::string_view kBlanks = " ._-\x01\x03";
/// Marks that are never an empty hole.
constexpr std::string_view kDiscs = "X 1 2 R Y G 🔴 🟡 ❌";
/// Of the other marks, those most often used for an empty hole come first.
constexpr std::string_view kLikelyBlanks = "0 B E ⬜ ⬛ ⚪ ⚫ □ * + ◯ ○ O -1";
/// Those most often used for the side that begins come first.
constexpr std::string_view kLikelyFirsts = "X ❌ 0 1 R 🔴 A ● ⚫ W B O Y 🟡";

/// The discs that are written with one mark.
struct Discs {
  std::string name;
  Bitboard holes = 0;

  [[nodiscard]] int count() const { return holeCount(holes); }
};

int rankIn(std::string_view list, std::string_view name) {
  return placeIn(list, name).value_or(countOf(list));
}

Cell cellAt(BoardSize size, HoleOrder order, int index) {
  const bool byRows = order == HoleOrder::RowsDown || order == HoleOrder::RowsUp;
  const Cell cell = byRows ? Cell{index % size.columns, index / size.columns}
                           : Cell{index / size.rows, index % size.rows};
  const bool up = order == HoleOrder::RowsUp || order == HoleOrder::ColumnsUp;
  return {cell.column, up ? cell.row : size.rows - 1 - cell.row};
}

class DiagramReader {
 public:
  DiagramReader(const Grid& grid, const PlainText& plain) : grid_(grid), plain_(plain) {}

  Result<Readings> read() {
    const std::vector<std::string> choices = choicesOfDiscs();
    if (choices.empty()) {
      return Failure{say("read.marks", {{"marks", namesOf(marks())}})};
    }
    for (const std::string& discs : choices) {
      for (const HoleOrder order : grid_.orders) {
        if (readAs(discs, order) && grid_.drawn) {
          break;
        }
      }
      if (!found_.empty()) {
        break;
      }
    }
    return found_.result();
  }

 private:
  [[nodiscard]] std::string nameOf(char mark) const {
    if (mark >= 'a' && mark <= 'z') {
      return {static_cast<char>(mark - 'a' + 'A')};
    }
    return mark == kMinusOne ? "-1" : plain_.quote({&mark, 1});
  }

  [[nodiscard]] std::string namesOf(std::string_view marks) const {
    std::string names;
    for (const char mark : marks) {
      names += (names.empty() ? "" : " ") + nameOf(mark);
    }
    return names;
  }

  /// The marks that might be discs.
  [[nodiscard]] std::string marks() const {
    std::string marks = distinct(grid_.holes);
    std::erase_if(marks, [](char mark) { return mark == '\0' || among(kBlanks, mark); });
    return marks;
  }

  /// Each choice has up to two marks for discs, and the likeliest comes first.
  [[nodiscard]] std::vector<std::string> choicesOfDiscs() const {
    const std::string all = marks();
    if (grid_.holes.find_first_of(kBlanks) != std::string::npos) {
      return all.size() > 2 ? std::vector<std::string>() : std::vector{all};
    }
    std::vector<std::string> choices;
    std::string blanks = all.size() > 3 ? "" : all;
    while (!blanks.empty()) {
      const auto blank = std::ranges::min_element(
          blanks, {}, [&](char mark) { return rankIn(kLikelyBlanks, nameOf(mark)); });
      if (!placeIn(kDiscs, nameOf(*blank))) {
        choices.push_back(all);
        std::erase(choices.back(), *blank);
      }
      blanks.erase(blank);
    }
    if (all.size() <= 2) {
      // Two marks are a full board, unless one of them is rare.
      const auto often = [&](char mark) { return std::ranges::count(grid_.holes, mark); };
      const bool even = often(all.front()) < 2 * often(all.back()) &&
                        often(all.back()) < 2 * often(all.front()) && all.size() == 2;
      choices.insert(even ? choices.begin() : choices.end(), all);
    }
    return choices;
  }

  /// Whether a line such as "O to move" or "Next: yellow" names these discs.
  [[nodiscard]] bool isSaidToMove(const Discs& discs) const {
    for (const std::string_view line : split(plain_.text(), "\n")) {
      if (!contains(line, "to move") && !contains(line, "to play") && !contains(line, "next") &&
          !contains(line, "s turn") && !contains(line, "turn:")) {
        continue;
      }
      for (const std::string_view word : split(line, " \t:=,.!()'\"")) {
        const bool colour = placeIn("red yellow gold", word).has_value();
        if ((word.size() == 1 || colour) &&
            (nameOf(word[0]) == discs.name ||
             (colour && discs.name == (word == "red" ? "🔴"sv : "🟡"sv)))) {
          return true;
        }
      }
    }
    return false;
  }

  /// False if a disc floats when the holes are taken in this order.
  bool readAs(std::string_view marks, HoleOrder order) {
    std::array<Discs, 2> sides;
    for (std::size_t side = 0; side < marks.size(); ++side) {
      sides[side].name = nameOf(marks[side]);
      for (int index = 0; index < grid_.size.cells(); ++index) {
        if (grid_.holes[static_cast<std::size_t>(index)] == marks[side]) {
          sides[side].holes |= grid_.size.bit(cellAt(grid_.size, order, index));
        }
      }
    }
    const Bitboard all = sides[0].holes | sides[1].holes;
    if (const Bitboard floating = all & ~(all << 1) & ~grid_.size.rowMask(0)) {
      const Cell cell = cellsOf(grid_.size, floating).front();
      found_.add(
          Failure{say("read.floating", {{"column", cell.column + 1}, {"row", cell.row + 1}})});
      return false;
    }
    // One disc at the top is no reason to turn a diagram over.
    if (grid_.drawn && order == HoleOrder::RowsUp && isOneHole(all)) {
      return false;
    }

    const auto claim = [&](const Discs& discs) {
      return (discs.count() * 1000) + (isSaidToMove(discs) ? 500 : 0) -
             rankIn(kLikelyFirsts, discs.name);
    };
    if (claim(sides[1]) > claim(sides[0])) {
      std::swap(sides[0], sides[1]);
    }
    if (sides[0].count() > sides[1].count() + 1) {
      found_.add(Failure{
          say("read.counts",
              {{"mark", sides[0].name}, {"more", sides[0].count()}, {"fewer", sides[1].count()}})});
      return true;
    }
    play(sides[0], sides[1], order, false);
    if (all != 0 && sides[0].count() == sides[1].count()) {
      play(sides[1], sides[0], order, true);
    }
    return true;
  }

  void play(const Discs& first, const Discs& second, HoleOrder order, bool unusual) {
    const auto game = findMoveOrder(grid_.size, first.holes, second.holes);
    if (!game) {
      found_.add(game.error());
      return;
    }
    constexpr std::array<MessageKey, 4> kKeys{"read.as.rowsDown", "read.as.rowsUp",
                                              "read.as.columnsUp", "read.as.columnsDown"};
    const bool asDrawn = grid_.drawn && order == HoleOrder::RowsDown;
    Reading reading{
        .game = *game,
        .how = say(asDrawn ? "read.as.diagram" : kKeys[static_cast<std::size_t>(order)]),
        .doubtful = unusual || order != grid_.orders.front(),
        .diagram = true};
    if (first.holes != 0) {
      reading.how = joinSentences(reading.how, say("read.began", {{"mark", first.name}}));
    }
    if (!grid_.assumption.empty()) {
      reading.assume(grid_.assumption);
    }
    found_.add(reading);
  }

  const Grid& grid_;
  const PlainText& plain_;
  Candidates found_;
};

}  // namespace

Result<Readings> readDiagram(const Grid& grid, const PlainText& plain) {
  return DiagramReader(grid, plain).read();
}

}  // namespace four::notation
