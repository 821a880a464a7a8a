#include "core/notation/numbering.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "core/notation/plain_text.hpp"

namespace four::notation {
namespace {

/// No score is further from 0, on any board.
constexpr int kMaxScore = kMaxCells / 2;

/// A move's number and the words after it.
struct Turn {
  int number = 0;
  std::vector<std::string> moves = {};
};

using Turns = std::vector<Turn>;

bool isNumber(const Word& word) {
  return madeOf(word.text, "0123456789") && numberIn(word.text);
}

/// Starts a turn at each word for which `startsTurn(index)` holds, as it must for the first.
template <typename Test>
Turns turnsOf(const Words& words, Test startsTurn) {
  Turns turns;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (startsTurn(index)) {
      turns.push_back({isNumber(words[index]) ? numberIn(words[index].text).value_or(0) : -1});
    } else if (turns.empty()) {
      return {};
    } else {
      turns.back().moves.emplace_back(words[index].text);
    }
  }
  return turns;
}

/// The moves in the order of their numbers, which a table in two columns mixes up. Nothing unless
/// the numbers run 1, 2, 3 or 0, 1, 2 or, at two moves a turn, 1, 3, 5.
std::optional<MoveList> inOrder(const Turns& turns) {
  for (const auto [first, step] : std::array<std::array<int, 2>, 3>{{{1, 1}, {0, 1}, {1, 2}}}) {
    MoveList list{{}, say("read.numbered"), first == 0};
    int found = 0;
    for (; found < std::min(countOf(turns), kMaxCells + 1); ++found) {
      const auto turn = std::ranges::find(turns, first + (found * step), &Turn::number);
      const bool last = found + 1 == countOf(turns);
      if (turn == turns.end() || (!last && countOf(turn->moves) < step)) {
        break;
      }
      list.moves.insert(list.moves.end(), turn->moves.begin(), turn->moves.end());
    }
    if (found > 0 && found == countOf(turns) && turns[0].number == first && !list.moves.empty()) {
      return list;
    }
  }
  return std::nullopt;
}

/// "1. 4 4 2. 5 3", where a mark tells the numbers from the moves.
std::optional<MoveList> byMarks(const Words& words) {
  // In "1.2.3.4" the dots only separate.
  if (words.size() < 2 || !words[0].marked() || words[0].text != "1" ||
      (words[1].marked() && isNumber(words[1]))) {
    return std::nullopt;
  }
  // A mark after the very last word is a full stop, unless the next turn's number is due.
  Turns turns = turnsOf(words, [&](std::size_t index) {
    return words[index].marked() && isNumber(words[index]) && index + 1 < words.size();
  });
  if (turns.empty()) {
    return std::nullopt;
  }
  const std::size_t usual = turns.size() == 1 ? 2 : turns[0].moves.size();
  if (words.back().marked() && numberIn(words.back().text) == turns.back().number + 1 &&
      turns.back().moves.size() == usual + 1) {
    turns.back().moves.pop_back();
  }
  if (auto list = inOrder(turns)) {
    return list;
  }
  // "1. d1 1... d2" repeats a number, which is no cause for doubt.
  MoveList list{{}, say("read.numbered")};
  int previous = 0;
  for (const Turn& turn : turns) {
    list.moves.insert(list.moves.end(), turn.moves.begin(), turn.moves.end());
    if (turn.number != previous && turn.number != previous + 1) {
      list.how = say("read.assume.numbers");
      list.doubtful = true;
    }
    previous = turn.number;
  }
  return list;
}

/// "1-4, 2-4, 3-5", where only its place makes a word a number. `period` counts the number too.
std::optional<MoveList> byPlace(const Words& words, std::size_t period) {
  std::size_t lineStart = 0;
  const Turns turns = turnsOf(words, [&](std::size_t index) {
    lineStart = words[index].startsLine ? index : lineStart;
    return (index - lineStart) % period == 0;
  });
  if (turns.size() < 2 || turns.back().moves.empty() || turns[0].moves.size() + 1 != period) {
    return std::nullopt;
  }
  auto list = inOrder(turns);
  // In "1,1,4" over "2,2,4" the second number is the player.
  const auto byTurns = [](const Turn& turn) {
    return turn.moves.size() == 2 && numberIn(turn.moves[0]) == 2 - (turn.number % 2);
  };
  if (list && turns.size() >= 4 && std::ranges::all_of(turns, byTurns)) {
    list = MoveList{{}, say("read.assume.players"), true};
    for (const Turn& turn : turns) {
      list->moves.push_back(turn.moves[1]);
    }
  }
  return list;
}

/// "(4,1) (4,2)": a column and a row in either order, which become squares such as "d1".
std::optional<MoveList> asPairs(const Words& words, std::size_t columnPlace, int firstColumn) {
  MoveList list{
      {}, say(columnPlace == 0 ? "read.columnRow" : "read.rowColumn"), firstColumn == 0, true};
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    const Word& column = words[index + columnPlace];
    const Word& row = words[index + 1 - columnPlace];
    const int letter = column.text[0] - '0' - firstColumn;
    // Columns and rows count from the same number.
    const int height = row.text[0] - '0' - firstColumn;
    if (column.text.size() != 1 || row.text.size() != 1 || letter < 0 || letter >= kMaxColumns ||
        height < 0 || height >= kMaxRows) {
      return std::nullopt;
    }
    list.moves.push_back({static_cast<char>('a' + letter), static_cast<char>('1' + height)});
  }
  return list;
}

bool arePairs(const Words& words) {
  if (words.size() < 4 || words.size() % 2 != 0 || !std::ranges::all_of(words, isNumber)) {
    return false;
  }
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    if ((words[index].gap == words[0].gap) != (index % 2 == 0)) {
      return false;
    }
  }
  // "4,1 5,1" could as well be two turns.
  return words[1].gap.find_first_of(")]") != std::string_view::npos || words.size() >= 10;
}

bool isScore(const Word& word) {
  const auto score = numberIn(trimmed(word.text, "+"));
  return score && *score >= -kMaxScore && *score <= kMaxScore;
}

bool isSigned(const Word& word) {
  return among("+-", word.text[0]) && isScore(word);
}

/// How many words are moves in a solver's line: a run of moves, then its score, or the score and
/// its cost, or a score for each column.
std::size_t beforeScores(const Words& words) {
  if (words.size() < 2) {
    return words.size();
  }
  const bool run = words[0].text.size() >= 4 || (words[0].text.size() >= 2 && words[1].text == "0");
  const bool scores = std::all_of(words.begin() + 1, words.end(), isScore);
  const bool anySigned = std::ranges::any_of(words, isSigned);
  const bool eachColumn =
      std::ranges::find(kBoards, countOf(words) - 1, &BoardSize::columns) != kBoards.end();
  if (run && isScore(words[1]) &&
      (words.size() == 2 || (words.size() == 4 && (anySigned || !scores)) ||
       (scores && (anySigned || eachColumn)))) {
    return 1;
  }
  if (scores && isSigned(words[1])) {
    return 1;
  }
  return words.size() - (isSigned(words.back()) ? 1 : 0);
}

MoveList allOf(const Words& words) {
  MoveList list;
  for (const Word& word : words) {
    list.moves.emplace_back(word.text);
  }
  return list;
}

std::vector<MoveList> withoutNumbers(const Words& words) {
  std::vector<MoveList> lists;
  const auto offer = [&](const std::optional<MoveList>& list) {
    if (list) {
      lists.push_back(*list);
    }
    return list.has_value();
  };
  if (arePairs(words)) {
    for (const int firstColumn : {1, 0}) {
      offer(asPairs(words, 0, firstColumn));
      offer(asPairs(words, 1, firstColumn));
    }
  }
  // Among letters or squares, bare numbers can only be the moves' numbers.
  if (!std::ranges::all_of(words, isNumber) &&
      offer(inOrder(turnsOf(words, [&](std::size_t index) { return isNumber(words[index]); })))) {
    return lists;
  }

  const auto lineCount = std::ranges::count(words, true, &Word::startsLine);
  const auto numbered = byMarks(words);
  const auto marks = std::ranges::count_if(words, &Word::marked);
  if (numbered && marks > 1) {
    offer(numbered);
    return lists;
  }
  std::optional<MoveList> unlikely;
  for (const std::size_t period : {std::size_t{2}, std::size_t{3}}) {
    const auto list = byPlace(words, period);
    if (!list) {
      continue;
    }
    const bool table = lineCount >= (period == 2 ? 3 : 2);
    const bool setApart = lineCount == 1 && words[0].gap != words[period - 1].gap;
    if (table || setApart || (words[0].marked() && words.size() >= 3 * period)) {
      offer(list);
    } else if (lineCount > 1 || words[0].marked()) {
      unlikely = list;
    }
    if (table) {
      return lists;
    }
  }
  // Lines of any length that start 1, 2, 3.
  if (lineCount >= 3 &&
      offer(inOrder(turnsOf(words, [&](std::size_t index) { return words[index].startsLine; })))) {
    return lists;
  }
  if (!offer(numbered)) {
    offer(allOf(words));
  }
  offer(unlikely);
  return lists;
}

}  // namespace

std::vector<MoveList> moveLists(const Words& words) {
  const auto end = words.begin() + static_cast<std::ptrdiff_t>(beforeScores(words));
  std::vector<MoveList> lists = withoutNumbers({words.begin(), end});
  if (end != words.end()) {
    for (MoveList& list : lists) {
      list.how = joinSentences(list.how, say("read.score"));
    }
    lists.push_back(allOf(words));
  }
  return lists;
}

}  // namespace four::notation
