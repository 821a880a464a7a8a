#include "core/notation/move_list.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/notation/move_words.hpp"
#include "core/notation/moves.hpp"
#include "core/notation/numbering.hpp"

namespace four::notation {
namespace {

/// Each is a digit, a letter, a square, or the rest of a word that is none of them.
using Moves = std::vector<std::string_view>;

/// How a list counts its columns and rows.
enum class Counting : std::uint8_t { FromOne, FromZero, RowsFromTop, RowsFromTopZero };

bool isMove(std::string_view move) {
  return couldBeMoves(move) && (move.size() == 1 || !isDigit(move[0]));
}

Moves separated(const std::vector<std::string>& words) {
  Moves moves;
  for (std::string_view word : words) {
    // A word that starts like prose is named whole, rather than by its first wrong letter.
    const bool prose = !isDigit(word[0]) && !madeOf(word, "0123456789abcdefghi?!");
    while (!word.empty()) {
      std::size_t length = isDigit(word[0]) ? 1 : word.find_first_not_of("0123456789", 1);
      length = prose || !couldBeMoves(word.substr(0, 1)) ? word.size() : length;
      moves.push_back(word.substr(0, length));
      word.remove_prefix(moves.back().size());
      word.remove_prefix(std::min(word.find_first_not_of("?!"), word.size()));
    }
  }
  return moves;
}

/// The number that `counting` gives to the row of a column's `height`th disc.
int rowNumber(int height, BoardSize size, Counting counting) {
  switch (counting) {
    case Counting::FromOne:
      return height;
    case Counting::FromZero:
      return height - 1;
    case Counting::RowsFromTop:
      return size.rows + 1 - height;
    default:
      return size.rows - height;
  }
}

Result<GameRecord> play(const Moves& moves, BoardSize size, Counting counting,
                        const PlainText& plain) {
  GameRecord game(size);
  for (const std::string_view move : moves) {
    if (!isMove(move)) {
      return Failure{
          describe({MoveError::Cause::NotAColumn, game.moveCount() + 1, plain.quote(move), size})};
    }
    const int zero = counting == Counting::FromZero ? '0' : '1';
    const int column = move[0] - (isDigit(move[0]) ? zero : 'a');
    if (column >= kMaxColumns) {
      return Failure{describe(
          {MoveError::Cause::NoSuchColumn, game.moveCount() + 1, plain.quote(move), size})};
    }
    const auto next = playDigit(game, static_cast<char>('1' + column));
    if (!next) {
      MoveError error = next.error();
      error.written.front() = move.front();
      return Failure{describe(error)};
    }
    game = *next;
    const int row = rowNumber(game.position().height(column), size, counting);
    if (move.size() > 1 && numberIn(move.substr(1)) != row) {
      return Failure{
          say("read.wrongRow",
              {{"move", game.moveCount()}, {"written", plain.quote(move)}, {"row", row}})};
    }
  }
  return game;
}

/// The least that a board must have to take a list of moves. What no board has counts for nothing.
struct Extent {
  int columns = 0;
  int rows = 0;
  int cells = 0;

  [[nodiscard]] bool fits(BoardSize size) const {
    return columns <= size.columns && rows <= size.rows && cells <= size.cells();
  }
};

Extent extentOf(const Moves& moves, char firstDigit) {
  Extent extent{.cells = std::min(countOf(moves), kMaxCells)};
  for (const std::string_view move : moves) {
    const int column = isMove(move) ? 1 + move[0] - (isDigit(move[0]) ? firstDigit : 'a') : 0;
    const int row = move.size() == 2 && isDigit(move[1]) ? move[1] - '0' : 0;
    extent.columns = std::max(extent.columns, column <= kMaxColumns ? column : 0);
    extent.rows = std::max(extent.rows, row <= kMaxRows ? row : 0);
  }
  return extent;
}

/// A column that overflows is likelier a slip than a sign of a taller board.
BoardSize boardFor(const Extent& extent, BoardSize usual) {
  const auto other =
      std::ranges::find_if(kBoards, [&](BoardSize size) { return extent.fits(size); });
  return extent.fits(usual) || other == kBoards.end() ? usual : *other;
}

void addReadings(const MoveList& list, const MoveWords& source, const PlainText& plain,
                 BoardSize usual, Candidates& found) {
  const Moves moves = separated(list.moves);
  const auto has = [&](std::string_view firsts) {
    return std::ranges::any_of(
        moves, [&](std::string_view move) { return isMove(move) && among(firsts, move[0]); });
  };
  const bool squares = std::ranges::any_of(moves, [](auto move) { return move.size() > 1; });
  const bool digits = !has("abcdefghi") && !moves.empty();

  const auto add = [&](Counting counting, MessageKey key) {
    const bool digitsFromZero = digits && counting == Counting::FromZero;
    const Extent extent = extentOf(moves, digitsFromZero ? '0' : '1');
    if (digitsFromZero && !has("0") && !extent.fits(kStandardBoard)) {
      return;
    }
    const BoardSize size = source.size.value_or(boardFor(extent, usual));
    const auto game = play(moves, size, counting, plain);
    if (!game) {
      found.add(game.error());
      return;
    }
    Reading reading{*game, joinSentences(say(key), list.how),
                    list.doubtful || counting != Counting::FromOne};
    if (size != usual) {
      reading.how = joinSentences(reading.how, say("read.board", {{"board", nameOf(size)}}));
    }
    if (!source.skipped.empty()) {
      reading.assume(say("read.assume.skipped", {{"word", plain.quote(source.skipped)}}));
    }
    found.add(reading);
  };

  if (moves.empty()) {
    add(Counting::FromOne, "read.as.empty");
  } else if (digits) {
    // With both a 0 and a 9 neither way works, and the 0 is the slip to name.
    if (!has("0") || has("9")) {
      add(Counting::FromOne, "read.as.columns");
    }
    // Moves that are numbered from 1, or scored as solvers do, count their columns from 1 too.
    if (has("0") || ((list.how.empty() || list.doubtful) && found.size() == 1)) {
      add(Counting::FromZero, "read.as.columnsFromZero");
    }
  } else if (squares) {
    add(Counting::FromOne, "read.as.squares");
    add(Counting::RowsFromTop, "read.as.squaresFromTop");
    if (!list.rowsFromOne) {
      add(Counting::RowsFromTopZero, "read.as.squaresFromTop");
      add(Counting::FromZero, "read.as.squaresFromZero");
    }
  } else {
    add(Counting::FromOne, "read.as.letters");
  }
}

/// Whether each line is a game of its own, as in a solver's test file.
bool areSeveralGames(const Words& words) {
  int games = 0;
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    const bool scored = words[index].startsLine && words[index].text.size() > 3 &&
                        !words[index + 1].startsLine && words[index + 1].text.size() <= 3;
    games += scored && couldBeMoves(words[index].text) ? 1 : 0;
  }
  return games > 1;
}

}  // namespace

Result<Readings> readMoveList(std::string_view text, const PlainText& plain, BoardSize usual) {
  const MoveWords source = moveWords(text);
  if (!source.fault.empty()) {
    return Failure{source.fault};
  }
  if (areSeveralGames(source.words)) {
    return Failure{say("read.severalGames")};
  }
  const auto holdsMove = [](const Word& word) {
    return std::ranges::any_of(word.text, isDigit) || madeOf(word.text, "abcdefghi?!");
  };
  const bool prose = !source.words.empty() && !holdsMove(source.words[0]);
  // "Moves:" is a game with none, but "You win" is no game.
  const bool wordsOnly = source.words.empty() && std::ranges::any_of(text, isLetter) &&
                         !source.size && !contains(text, "moves") && !trimmed(text).ends_with(':');
  if (wordsOnly || (prose && std::ranges::none_of(source.words, holdsMove))) {
    return Failure{say("read.nothing", {{"start", plain.quote(trimmed(text))}})};
  }
  Candidates found;
  for (const MoveList& list : moveLists(source.words)) {
    addReadings(list, source, plain, usual, found);
  }
  return found.result();
}

}  // namespace four::notation
