#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"

// What the dialogs are told about a text that comes in and a position that goes out.

namespace four::study {

struct DrawnDisc {
  int column = 0;
  int row = 0;
  Side side = Side::Red;
  /// From 1; 0 for a disc that was set up.
  int move = 0;
  bool wins = false;
  FOUR_MEMBERS(column, row, side, move, wins)
};

struct DrawnPosition {
  std::string moves;
  int columns = 0;
  int rows = 0;
  Message state;
  bool over = false;
  std::vector<DrawnDisc> discs = {};
  FOUR_MEMBERS(moves, columns, rows, state, over, discs)
};

struct TextReading {
  DrawnPosition drawn;
  Message how;
  std::string link;
  std::string studyLink;
  FOUR_MEMBERS(drawn, how, link, studyLink)
};

struct TextRead {
  std::vector<TextReading> readings;
  Message error;
  /// One of our links that names no position.
  std::string link;
  FOUR_MEMBERS(readings, error, link)
};

struct Forms {
  DrawnPosition position;
  std::string text;
  std::string emoji;
  std::string moves;
  std::string puzzle;
  FOUR_MEMBERS(position, text, emoji, moves, puzzle)
};

struct ReadText {
  std::string text;
  std::optional<BoardSize> board;
  FOUR_CALL("study.read", TextRead, text, board)
};

struct DrawPosition {
  GameRecord game;
  std::optional<int> setUp;
  FOUR_CALL("study.position", DrawnPosition, game, setUp)
};

struct ListForms {
  std::string fragment;
  GameRecord shown;
  FOUR_CALL("study.forms", std::optional<Forms>, fragment, shown)
};

using FormCalls = border::List<ReadText, DrawPosition, ListForms>;

TextRead answer(const ReadText& call);
DrawnPosition answer(const DrawPosition& call);
std::optional<Forms> answer(const ListForms& call);

}  // namespace four::study
