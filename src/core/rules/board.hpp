#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "core/rules/board_size.hpp"
#include "core/rules/level.hpp"

namespace four::inline rules {

/// All that differs from one board to another. docs/solver.md says how to add one.
struct Board {
  BoardSize size;
  /// As flags, links and saves spell it.
  std::string_view name;
  /// Every level up to this one plays on it.
  Level strongest;
  /// The side that is left the odd rows as the board fills (Victor Allis's rule). With an odd
  /// number of rows that depends on how many columns are filled first, so it is neither's.
  std::optional<Side> oddRows;

  /// Whether every position can be proved at once, given the book if it has one.
  bool solved;
  /// With fewer discs than this, a second's search seldom proves a position,
  int discsToProve;
  /// or with fewer than this, its columns.
  int discsToProveColumns;
  /// With fewer than this, a long search is so hopeless that none is begun unasked.
  int discsToPersist;

  // Its files in assets/. The build reads the names of the weights from this table.

  /// The levels' judgement, from `four train-levels`.
  std::string_view network;
  /// The solver's move ordering, from `four train-ordering`. Empty unless the board `isNarrow`.
  std::string_view ordering;
  /// From `four make-book`, or empty.
  std::string_view book;
  /// The book holds every position with up to this many discs.
  int bookDiscs;
  /// What Perfect must know on a board that is not solved, from `four make-repertoire`; or empty.
  std::string_view repertoire;

  /// The solver consults its network this many moves or more from the deadline.
  int networkPlies;
  /// Club's noise on its worst day, which keeps it within Casual's reach.
  int clubNoise;
  /// Master's noise on its worst day. Longer games give Strong more chances to err, so there Master
  /// needs to be looser too.
  int masterNoise;
  /// Whether no search sees far into the opening, where the second-best move often throws the game
  /// away.
  bool sharpOpening;

  [[nodiscard]] constexpr bool hasBook() const { return !book.empty(); }
  [[nodiscard]] constexpr bool hasRepertoire() const { return !repertoire.empty(); }
};

inline constexpr std::array kBoardTable{
    Board{.size = {7, 6},
          .name = "7x6",
          .strongest = Level::Perfect,
          .oddRows = Side::Red,
          .solved = true,
          .discsToProve = 0,
          .discsToProveColumns = 0,
          .discsToPersist = 0,
          .network = "networks/7x6.weights",
          .ordering = "solver/7x6.weights",
          .book = "book/7x6.book",
          .bookDiscs = 8,
          .repertoire = "",
          .networkPlies = 17,
          .clubNoise = 1'500,
          .masterNoise = 60,
          .sharpOpening = false},
    Board{.size = {8, 7},
          .name = "8x7",
          .strongest = Level::Perfect,
          .oddRows = std::nullopt,
          .solved = false,
          .discsToProve = 8,
          .discsToProveColumns = 10,
          .discsToPersist = 0,
          .network = "networks/8x7.weights",
          .ordering = "solver/8x7.weights",
          .book = "",
          .bookDiscs = 0,
          .repertoire = "repertoire/8x7.txt",
          .networkPlies = 21,
          .clubNoise = 1'500,
          .masterNoise = 280,
          .sharpOpening = true},
    Board{.size = {9, 9},
          .name = "9x9",
          .strongest = Level::Master,
          .oddRows = std::nullopt,
          .solved = false,
          .discsToProve = 28,
          .discsToProveColumns = 32,
          .discsToPersist = 32,
          .network = "networks/9x9.weights",
          .ordering = "",
          .book = "",
          .bookDiscs = 0,
          .repertoire = "",
          .networkPlies = 0,
          .clubNoise = 2'000,
          .masterNoise = 450,
          .sharpOpening = false},
};

/// The board of a link, a save or a command that names none.
inline constexpr BoardSize kStandardBoard = kBoardTable.front().size;

inline constexpr auto kBoards = [] {
  std::array<BoardSize, kBoardTable.size()> sizes;
  std::ranges::transform(kBoardTable, sizes.begin(), &Board::size);
  return sizes;
}();

/// The boards that fit 64 bits come first. Only they have the solver's fast search.
inline constexpr std::size_t kNarrowBoardCount =
    std::ranges::count_if(kBoards, &BoardSize::isNarrow);
static_assert(std::ranges::is_partitioned(kBoards, &BoardSize::isNarrow));

inline constexpr int kMaxColumns = std::ranges::max(kBoards, {}, &BoardSize::columns).columns;
inline constexpr int kMaxRows = std::ranges::max(kBoards, {}, &BoardSize::rows).rows;
inline constexpr int kMaxCells = std::ranges::max(kBoards, {}, &BoardSize::cells).cells();

/// A board's place in the table. A constant size that has no row does not compile.
constexpr std::size_t indexOf(BoardSize size) {
  for (std::size_t index = 0; index < kBoards.size(); ++index) {
    if (kBoards[index] == size) {
      return index;
    }
  }
  std::abort();
}

constexpr const Board& boardOf(BoardSize size) {
  return kBoardTable[indexOf(size)];
}

constexpr std::string_view nameOf(BoardSize size) {
  return boardOf(size).name;
}

constexpr std::optional<BoardSize> parseBoard(std::string_view name) {
  for (const Board& board : kBoardTable) {
    if (board.name == name) {
      return board.size;
    }
  }
  return std::nullopt;
}

constexpr bool playsOn(Level level, BoardSize size) {
  return level <= boardOf(size).strongest;
}

/// Turns the size of one of `kBoards` into a constant, for code that needs its masks to be:
///
///     withBoard(size, [&]<BoardSize Size>() { return search<Size>(position); })
template <std::size_t Count = kBoards.size(), std::size_t Index = 0, typename Work>
constexpr decltype(auto) withBoard(BoardSize size, Work work) {
  if constexpr (Index + 1 < Count) {
    if (indexOf(size) != Index) {
      return withBoard<Count, Index + 1>(size, work);
    }
  }
  return work.template operator()<BoardSize{kBoards[Index].columns, kBoards[Index].rows}>();
}

/// The same for a board that `isNarrow`.
template <typename Work>
constexpr decltype(auto) withNarrowBoard(BoardSize size, Work work) {
  return withBoard<kNarrowBoardCount>(size, work);
}

/// Whether a row is filled in, names no other board's files, and asks nothing that the engine
/// lacks.
constexpr bool isSound(const Board& board) {
  const auto isOwn = [&](std::string_view file) {
    return file.substr(0, file.find('.')).ends_with(board.name);
  };
  const bool fitsBitboard = board.size.columns * board.size.stride() <= 128;
  const bool suitsSolver = board.size.isNarrow() ? isOwn(board.ordering) && board.networkPlies > 0
                                                 : board.ordering.empty() && !board.hasBook();
  return fitsBitboard && suitsSolver && isOwn(board.network) &&
         (board.hasBook() ? isOwn(board.book) : board.bookDiscs == 0) && board.clubNoise > 0 &&
         board.masterNoise > 0 &&
         (board.hasRepertoire() ? isOwn(board.repertoire) && board.size.isNarrow()
                                : board.solved || board.strongest < Level::Perfect);
}

static_assert(std::ranges::all_of(kBoardTable, isSound));

}  // namespace four::inline rules
