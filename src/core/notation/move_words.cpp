#include "core/notation/move_words.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/notation/plain_text.hpp"

namespace four::notation {
namespace {

constexpr std::string_view kSeparators = " \t\n,;.:|/>-=()[]{}\"'`\x01";
constexpr std::string_view kAnnotations = "?!+#*";

constexpr std::string_view kPlayers =
    "red yellow gold blue black white x o r y p q p1 p2 you me computer cpu ai human";
constexpr std::string_view kFillers =
    "moves columns column col plays played play drops in then and history actions position "
    "sequence list array best good forced mistake blunder";
/// A number after one of these is not a move.
constexpr std::string_view kCounters = "move player turn ply round game";
/// The moves of a line end at one of these.
constexpr std::string_view kEndings =
    "score eval value result winner win wins won loss draw drawn resigns resigned date time event "
    "site dtype";
/// These spell columns too, but at the start of a line above or below the moves they are English.
constexpr std::string_view kShortWords = "i hi if id did big";
/// In an object such as {"id": 7, "moves": [4, 4]}, the keys that hold the game.
constexpr std::string_view kGameKeys = "moves position pos history actions sequence";
/// In a table's heading, the names of the moves' column, the likeliest first.
constexpr std::string_view kHeadings = "column col action moves position sequence move";

/// A dash between moves separates them, but "4453 -2" is a position and its score.
bool isMinusSign(std::string_view text, std::size_t index) {
  return text[index] == '-' && index > 0 && among(" \t(", text[index - 1]) &&
         index + 1 < text.size() && isDigit(text[index + 1]);
}

Words splitWords(std::string_view text) {
  const auto skipGap = [&](std::size_t index) {
    while (index < text.size() && among(kSeparators, text[index]) && !isMinusSign(text, index)) {
      ++index;
    }
    return index;
  };
  Words words;
  for (std::size_t start = skipGap(0); start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(kSeparators, start + 1), text.size());
    const std::size_t next = skipGap(end);
    words.push_back({text.substr(start, end - start), text.substr(end, next - end),
                     words.empty() || among(words.back().gap, '\n')});
    start = next;
  }
  // A program may print whole numbers as "4.0".
  Words whole;
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    if (words[index].gap == "." && words[index + 1].text == "0" && words[index + 1].gap != ".") {
      whole.push_back({words[index].text, words[index + 1].gap, words[index].startsLine});
    }
  }
  return 2 * whole.size() == words.size() ? whole : words;
}

std::vector<Words> linesOf(const Words& words) {
  std::vector<Words> lines;
  for (const Word& word : words) {
    if (word.startsLine) {
      lines.emplace_back();
    }
    lines.back().push_back(word);
  }
  return lines;
}

std::string_view withoutResult(std::string_view text) {
  text = trimmed(text);
  const std::size_t space = text.find_last_of(" \t\n");
  const std::string_view last = trimmed(text.substr(space + 1), "()");
  const bool halves = last.size() == 3 && isSign(last[0]) && last[1] == '-' && last[2] == last[0];
  const bool closes = space != kNowhere && (halves || placeIn("1-0 0-1 1/2-1/2 *", last));
  return closes ? text.substr(0, space) : text;
}

/// The value of the first key of an object that holds a game, or else the whole text.
std::string_view gameField(std::string_view text, const Words& words) {
  for (const Word& word : words) {
    const std::size_t colon = word.gap.find_first_of(":=");
    const std::size_t open = word.gap.find_first_of("[\"'", colon);
    if (placeIn(kGameKeys, word.text) && open != kNowhere && among(text, '{')) {
      text.remove_prefix(static_cast<std::size_t>(word.gap.data() - text.data()) + open);
      const std::size_t nestedEnd = text.starts_with("[[") ? text.find("]]") : kNowhere;
      return text.substr(
          0, nestedEnd != kNowhere ? nestedEnd + 1 : text.find(text[0] == '[' ? ']' : text[0], 1));
    }
  }
  return text;
}

/// A spreadsheet with a heading: the cells under "column" or the like.
bool readTable(std::string_view text, MoveWords& found) {
  constexpr std::string_view kDividers = ",;\t|";
  std::size_t column = kNowhere;
  std::size_t game = kNowhere;
  std::string_view firstGame;
  bool onlyCounts = false;
  for (const std::string_view line : split(text, "\n")) {
    auto cells = split(line, kDividers);
    if (cells.size() == 1) {
      cells = split(line, " ");
      std::erase(cells, "");
    }
    for (std::string_view& cell : cells) {
      cell = trimmed(cell, " \"'");
    }
    if (column == kNowhere) {
      const auto best = std::ranges::min_element(
          cells, {}, [](std::string_view cell) { return placeIn(kHeadings, cell).value_or(99); });
      // Under "Move Red Gold" the first column holds only the moves' numbers.
      if (cells.size() > 1 && placeIn(kHeadings, *best) && std::ranges::none_of(line, isDigit) &&
          (*best != "move" || best != cells.begin()) && !among(line, ':') &&
          (line.find_first_of(kDividers) != kNowhere || placeIn("column col", *best))) {
        column = static_cast<std::size_t>(best - cells.begin());
        onlyCounts = *best == "move";
        game = cells[0].starts_with("game") ? 0 : kNowhere;
      }
    } else if (column < cells.size() && !madeOf(cells[column], "-:")) {
      firstGame = game == 0 && firstGame.empty() ? cells[0] : firstGame;
      if ((game == 0 && cells[0] != firstGame) ||
          (!found.words.empty() && cells[column].size() > 3)) {
        found.fault = say("read.severalGames");
      }
      onlyCounts = onlyCounts && numberIn(cells[column]) == countOf(found.words) + 1;
      for (const Word& word : splitWords(cells[column])) {
        const std::string_view move = trimmed(word.text, kAnnotations);
        found.words.push_back({move.empty() ? word.text : move, " "});
      }
    }
  }
  if (onlyCounts && found.words.size() > 3) {
    found.fault = say("read.noColumns");
  }
  return !found.words.empty();
}

/// A log or a list of objects, in which each move follows the word "column".
Words namedColumns(const Words& words) {
  Words moves;
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    if (placeIn("column col", words[index].text)) {
      // A prompt gives the range first: "Column (1-7): 4".
      const bool range = index + 3 < words.size() && words[index + 1].gap == "-";
      const std::string_view move = trimmed(words[index + (range ? 3 : 1)].text, kAnnotations);
      if (move.size() == 1 && couldBeMoves(move)) {
        moves.push_back({move, " "});
      }
    }
  }
  return moves.size() > 1 ? moves : Words();
}

bool isPlayer(std::string_view word) {
  return placeIn(kPlayers, word) || (word.size() == 1 && isSign(word[0]));
}

/// The words of one line that may be moves or their numbers.
Words movesOn(const Words& line, bool numberedLabel, MoveWords& found) {
  // A label such as "Game 12:" starts with a word that cannot be a list of columns.
  const auto colon = std::ranges::find_if(
      line, [](const Word& word) { return word.gap.find_first_of(":=") != kNowhere; });
  const bool label = colon != line.end() && !couldBeMoves(line[0].text) &&
                     std::ranges::any_of(line[0].text, isLetter) && !numberedLabel;
  Words moves;
  for (auto word = line.begin(); word != line.end(); ++word) {
    std::string_view text = word->text;
    text = text.substr(0, text.find_last_not_of(kAnnotations) + 1);
    const bool counts = placeIn(kCounters, text) && word + 1 != line.end() &&
                        madeOf(word->gap, " ") && trimmed(word[1].text, "#").size() <= 2 &&
                        numberIn(trimmed(word[1].text, "#")) &&
                        (word + 2 != line.end() || text != "move");
    const bool inLabel = label && word <= colon;
    if (const auto size = parseBoard(text)) {
      found.size = size;
    } else if (word->text == "#" ||
               (placeIn(kEndings, text) && (!inLabel || word == line.begin()))) {
      break;
    } else if (counts) {
      ++word;
    } else if (inLabel || placeIn(kFillers, text) || placeIn(kCounters, text) ||
               placeIn("board size", text) || (isPlayer(text) && line.size() > 1)) {
      continue;
    } else if (!text.empty() || moves.empty()) {
      // "R4" and "🔴4" name the player and the move in one word.
      const bool tagged = text.size() == 2 && isPlayer(text.substr(0, 1)) && isDigit(text[1]);
      text = text.empty() ? word->text : text.substr(tagged ? 1 : 0);
      moves.push_back({text, word->gap, moves.empty()});
    }
  }
  return moves;
}

/// Takes off titles before the moves and remarks after them.
void dropProse(std::vector<Words>& lines, MoveWords& found) {
  const bool lettered = std::ranges::any_of(lines, [](const Words& line) {
    return std::ranges::all_of(line,
                               [](const Word& word) {
                                 return couldBeMoves(word.text) &&
                                        std::ranges::all_of(word.text, isLetter);
                               }) &&
           !placeIn(kShortWords, line.back().text);
  });
  const auto isWord = [&](const Word& word) {
    return (!couldBeMoves(word.text) && !isDigit(word.text[0]) && word.text[0] != '-') ||
           (!lettered && lines.size() > 1 && placeIn(kShortWords, word.text));
  };
  const auto isProse = [&](const Words& line) {
    return isWord(line[0]) || (line.size() > 1 && isLetter(line[0].text[0]) && isWord(line[1]) &&
                               std::ranges::none_of(line[0].text, isDigit));
  };
  if (std::ranges::all_of(lines, isProse)) {
    return;
  }
  const auto first =
      static_cast<std::size_t>(std::ranges::find_if_not(lines, isProse) - lines.begin());
  found.skipped = first > 0 ? lines[0][0].text : "";
  for (; isProse(lines.back()); lines.pop_back()) {
    found.skipped = lines.back()[0].text;
  }
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(first));
}

/// "Red: 4 5" over "Gold: 4 3".
Words alternated(const Words& first, const Words& second) {
  Words moves;
  for (std::size_t index = 0; index < first.size() + second.size(); ++index) {
    moves.push_back({(index % 2 == 0 ? first : second)[index / 2].text, " "});
  }
  return moves;
}

}  // namespace

bool Word::marked() const {
  return !gap.empty() && among(".):", gap[0]);
}

bool couldBeMoves(std::string_view word) {
  return madeOf(word, "0123456789abcdefghi");
}

MoveWords moveWords(std::string_view text) {
  MoveWords found;
  const Words all = splitWords(text);
  for (const Word& word : all) {
    found.size = found.size ? found.size : parseBoard(word.text);
  }
  if (readTable(text, found)) {
    return found;
  }
  const std::string_view field = gameField(text, all);
  const Words words = splitWords(withoutResult(field));
  found.words = namedColumns(words);
  if (!found.words.empty()) {
    return found;
  }

  const std::vector<Words> lines = linesOf(words);
  std::vector<Words> kept;
  for (const Words& line : lines) {
    // In "R4 2: Y4" the colon belongs to a move's number.
    const bool tagged = line[0].text.size() == 2 && isDigit(line[0].text[1]) && line[0].gap == " ";
    if (Words moves = movesOn(line, tagged, found); !moves.empty()) {
      kept.push_back(std::move(moves));
    }
  }
  dropProse(kept, found);

  const bool byPlayer = lines.size() == 2 && kept.size() == 2 && isPlayer(lines[0][0].text) &&
                        isPlayer(lines[1][0].text) && lines[0][0].text != lines[1][0].text &&
                        kept[0].size() - kept[1].size() <= 1 &&
                        kept[0].size() + 1 == lines[0].size();
  if (byPlayer) {
    found.words = alternated(kept[0], kept[1]);
    return found;
  }
  for (const Words& line : kept) {
    found.words.insert(found.words.end(), line.begin(), line.end());
  }
  return found;
}

}  // namespace four::notation
