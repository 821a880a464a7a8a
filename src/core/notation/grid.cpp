#include "core/notation/grid.hpp"

#include <algorithm>
#include <cstddef>

#include "core/notation/board_names.hpp"
#include "core/notation/diagram_lines.hpp"
#include "core/notation/plain_text.hpp"

namespace four::notation {
namespace {

using Kind = DiagramLine::Kind;
using Lines = std::vector<DiagramLine>;
using Rows = std::vector<std::string>;
using enum HoleOrder;

/// Neighbouring lines that have the same number of holes.
struct Block {
  Rows rows;
  int firstLine = 0;
  int lastLine = 0;
};

std::string joined(const Rows& rows) {
  std::string holes;
  for (const std::string& row : rows) {
    holes += row;
  }
  return holes;
}

bool isUniform(std::string_view holes) {
  return madeOf(holes, holes.substr(0, 1));
}

/// Whether these are holes rather than moves: few kinds, and not all the names of columns.
bool lookLikeHoles(std::string_view holes, std::size_t mostKinds) {
  const std::string kinds = distinct(holes);
  return kinds.size() <= mostKinds && (!madeOf(kinds, "123456789abcdefghi") || holes.size() >= 42);
}

std::vector<Block> blocksOf(const Lines& lines, int way) {
  const auto labels = std::ranges::find(lines, Kind::Labels, &DiagramLine::kind);
  std::vector<Block> blocks(1);
  for (const DiagramLine& line : lines) {
    if (line.kind == Kind::Border || line.kind == Kind::Labels) {
      continue;
    }
    const std::string holes =
        line.kind == Kind::Prose
            ? ""
            : cutIntoHoles(line.text, way, labels == lines.end() ? "" : labels->text);
    const Rows& last = blocks.back().rows;
    const bool fits = !last.empty() && holes.size() == last[0].size();
    if (!fits && line.kind == Kind::RowOrBorder &&
        (holes.size() < 6 || countOf(holes) > kMaxColumns + 2)) {
      continue;
    }
    if (!fits) {
      // A border that happens to have about as many marks as a row does not end a diagram.
      if (line.kind == Kind::RowOrBorder && last.size() > 1) {
        continue;
      }
      blocks.push_back({{}, line.number});
    }
    if (holes.size() >= 4) {
      blocks.back().rows.push_back(holes);
      blocks.back().lastLine = line.number;
    }
  }
  std::erase_if(blocks, [](const Block& block) { return block.rows.empty(); });
  return blocks;
}

/// Takes off the rows' numbers, and a frame that is drawn with a mark of its own.
void trimSides(Rows& rows) {
  for (int pass = 0; pass < 4 && rows[0].size() > 7; ++pass) {
    const std::size_t place = pass % 2 == 0 ? rows[0].size() - 1 : 0;
    std::string edge;
    std::string inside;
    for (const std::string& row : rows) {
      edge += row[place];
      inside += isUniform(row) ? "" : row.substr(1, row.size() - 2);
    }
    const bool numbers =
        edge.size() > 1 && (contains("0123456789876543210 abcdefghihgfedcba", edge) &&
                            distinct(edge).size() == edge.size());
    const bool frame = isUniform(edge) && !inside.empty() && !among(inside, edge[0]) &&
                       (edge.size() > 2 || edge[0] == kNothing) && !among(".0 ", edge[0]);
    if (numbers || frame) {
      for (std::string& row : rows) {
        row.erase(place, 1);
      }
    }
  }
}

/// Takes off the lines that have as many marks as a row, but are borders.
void trimBorders(Rows& rows) {
  const std::size_t width = rows[0].size();
  const auto board = std::ranges::find(kBoards, countOf(rows[0]), &BoardSize::columns);
  const std::size_t height =
      board == kBoards.end() ? width - 1 : static_cast<std::size_t>(board->rows);
  std::string mixed;
  std::string uniform;
  for (const std::string& row : rows) {
    (isUniform(row) ? uniform : mixed) += row;
  }
  for (const char mark : distinct(uniform)) {
    const std::string border(width, mark);
    const auto count = static_cast<std::size_t>(std::ranges::count(rows, border));
    if (!among(mixed, mark) && !among(".0", mark) && rows.size() - count == height) {
      std::erase(rows, border);
    }
  }
  const auto isRule = [](const std::string& row) { return isUniform(row) && among("-_", row[0]); };
  if (rows.size() > 1 && isRule(rows.back()) &&
      (rows.size() > height || (!mixed.empty() && !among(mixed, rows.back()[0])))) {
    rows.pop_back();
  }
  if (rows.size() > height && isRule(rows.front())) {
    rows.erase(rows.begin());
  }
}

/// The block as a board, if it has every row and column of one, or of several in a row.
std::optional<Grid> wholeBoard(const Rows& rows) {
  const std::string holes = joined(rows);
  for (const BoardSize size : kBoards) {
    const auto cells = static_cast<std::size_t>(size.cells());
    if (countOf(rows[0]) == size.columns && countOf(rows) % size.rows == 0) {
      Grid grid{size,
                holes.substr(holes.size() - cells),
                {RowsDown, RowsUp},
                true,
                holes.size() > cells ? say("read.assume.last") : Message()};
      // Only the discs tell whether a square board lies on its side.
      if (size.columns == size.rows) {
        grid.orders = {RowsDown, RowsUp, ColumnsUp, ColumnsDown};
      }
      return grid;
    }
    if (countOf(rows[0]) == size.rows && countOf(rows) == size.columns) {
      return Grid{size, holes, {ColumnsUp, ColumnsDown}};
    }
  }
  return std::nullopt;
}

/// Whether a line next to the block has marks like its own, and so is a row that was cut wrongly.
bool hasStrayRow(const Block& block, const Lines& lines) {
  const std::string marks = distinct(joined(block.rows));
  return std::ranges::any_of(lines, [&](const DiagramLine& line) {
    const bool next = (line.number < block.firstLine && line.number + 2 >= block.firstLine) ||
                      (line.number > block.lastLine && line.number - 2 <= block.lastLine);
    return next && line.kind == Kind::Row && trimmed(line.text).size() > 4 &&
           distinct(marks + cutIntoHoles(line.text, kByLetters, "")).size() <=
               std::max<std::size_t>(marks.size(), 3);
  });
}

/// A diagram may leave out its empty top rows, but then nothing else may look like a row of it.
std::optional<Result<Grid>> partOfBoard(const Block& block, const Lines& lines) {
  const std::string holes = joined(block.rows);
  const BoardSize drawn{countOf(block.rows[0]), countOf(block.rows)};
  const auto board = std::ranges::find(kBoards, drawn.columns, &BoardSize::columns);
  const bool wide = board != kBoards.end();
  // Alone, "0001200" and "1.2.1.2" are moves.
  const bool moves = drawn.rows == 1 && !contains(holes, "..") &&
                     std::ranges::none_of(holes, [](char hole) { return among("xory", hole); }) &&
                     std::ranges::none_of(holes, isSign);
  if (!lookLikeHoles(holes, 3) || moves || (drawn.rows < 3 && (!wide || isUniform(holes)))) {
    return std::nullopt;
  }
  for (const DiagramLine& line : lines) {
    const bool outside = line.number < block.firstLine || line.number > block.lastLine;
    if (outside && line.kind == Kind::Row && trimmed(line.text).size() > 4) {
      if (drawn.rows == 1) {
        return std::nullopt;
      }
      return Failure{say("read.ragged", {{"line", line.number}, {"holes", drawn.columns}})};
    }
  }
  // Under an empty row, a width that is not the default is likelier a whole board of another game.
  if (!wide || drawn.rows > board->rows || (*board != kStandardBoard && isUniform(block.rows[0]))) {
    return Failure{say(
        "read.size", {{"columns", drawn.columns}, {"rows", drawn.rows}, {"boards", boardNames()}})};
  }
  const std::string above(static_cast<std::size_t>(board->cells()) - holes.size(), '\0');
  return Grid{*board, above + holes, {RowsDown}, true, say("read.assume.topRows")};
}

/// All the holes in one list, perhaps with the game's result after them.
std::optional<Grid> listedBoard(std::string_view line) {
  for (const int way : {kByWords, kByLetters, kByCommas}) {
    std::string holes = cutIntoHoles(line, way, "");
    for (const BoardSize size : kBoards) {
      const int spare = countOf(holes) - size.cells();
      if (spare == 0 || (spare == 1 && way != kByLetters)) {
        holes.resize(static_cast<std::size_t>(size.cells()));
        // A spreadsheet writes an empty row as commas alone.
        if (!lookLikeHoles(holes, 3) || madeOf(holes, {&kNothing, 1})) {
          return std::nullopt;
        }
        // The UCI data set, with "b" for blank, and its copies in numbers go column by column.
        Grid grid{size, holes, {RowsDown, ColumnsUp, RowsUp, ColumnsDown}, false};
        if (spare == 1 || (among(holes, 'b') && madeOf(holes, "bxo"))) {
          grid.orders = {ColumnsUp, RowsDown, RowsUp, ColumnsDown};
        }
        return grid;
      }
    }
  }
  return std::nullopt;
}

/// A neural network's input: a plane of 0 and 1 for each side, hole by hole or one after the other.
std::optional<Grid> planes(std::string_view text) {
  const std::size_t start = text.find('[');
  if (start == std::string_view::npos || std::ranges::count(text, '[') < 14) {
    return std::nullopt;
  }
  text = text.substr(start, text.rfind(']') - start);
  const std::string bits = cutIntoHoles(text, kByWords, "");
  const bool paired = cutIntoHoles(text.substr(0, text.find(']')), kByWords, "").size() == 2;
  for (const BoardSize size : kBoards) {
    const auto cells = static_cast<std::size_t>(size.cells());
    if (bits.size() == 2 * cells && madeOf(bits, "01")) {
      Grid grid{size, "", {RowsDown, RowsUp}};
      for (std::size_t hole = 0; hole < cells; ++hole) {
        const int first = bits[paired ? 2 * hole : hole] - '0';
        const int second = bits[paired ? (2 * hole) + 1 : cells + hole] - '0';
        grid.holes += static_cast<char>('0' + first + (2 * second));
      }
      return grid;
    }
  }
  return std::nullopt;
}

/// The last of the boards that `found` holds, since a game's log ends with the latest.
Grid lastOf(std::vector<Grid>& found) {
  if (found.size() > 1) {
    found.back().assumption = say("read.assume.last");
  }
  return found.back();
}

}  // namespace

std::optional<Result<Grid>> findGrid(std::string_view text) {
  std::string oneLine(text);
  std::ranges::replace(oneLine, '\n', ' ');
  if (const auto grid = planes(oneLine)) {
    return *grid;
  }

  const Lines lines = diagramLines(text);
  std::vector<Grid> found;
  std::vector<Grid> sideways;
  Block tallest;
  for (int way = 0; way < kWaysToCut && found.empty(); ++way) {
    for (Block& block : blocksOf(lines, way)) {
      trimSides(block.rows);
      trimBorders(block.rows);
      const auto grid = wholeBoard(block.rows);
      const bool bySpacing = way >= kBySpacing && way < kUnderLabels;
      if (grid && lookLikeHoles(grid->holes, 5) && !hasStrayRow(block, lines)) {
        (grid->orders[0] == RowsDown ? found : sideways).push_back(*grid);
      } else if (block.rows.size() > tallest.rows.size() && block.rows[0].size() <= 12 &&
                 !bySpacing && lookLikeHoles(joined(block.rows), 3)) {
        tallest = block;
      }
    }
  }
  if (found.empty() && !sideways.empty()) {
    return sideways.front();
  }
  if (!found.empty()) {
    return lastOf(found);
  }

  std::string wrapped;
  for (const DiagramLine& line : lines) {
    if (line.kind == Kind::Row || line.kind == Kind::RowOrBorder) {
      wrapped += line.text + ' ';
      if (const auto grid = listedBoard(line.text)) {
        found.push_back(*grid);
      }
    }
  }
  if (!found.empty()) {
    return lastOf(found);
  }
  if (auto part = tallest.rows.empty() ? std::nullopt : partOfBoard(tallest, lines)) {
    return part;
  }
  if (const auto grid = listedBoard(wrapped)) {
    return *grid;
  }
  const std::string listed = cutIntoHoles(wrapped, kByWords, "");
  if (listed.size() > 21 && distinct(listed).size() <= 3 && !madeOf(listed, "123456789")) {
    return Failure{say("read.holeCount", {{"holes", countOf(listed)}, {"boards", boardNames()}})};
  }
  return std::nullopt;
}

}  // namespace four::notation
