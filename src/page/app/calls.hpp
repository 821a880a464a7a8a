#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"

// What the dialogs of web/dialogs ask of the app. A person is named by an id, and an opponent by a
// value of the setting "opponent".

namespace four::app {

struct ChooseSetting {
  std::string name;
  std::string value;
  FOUR_CALL("settings.choose", void, name, value)
};

/// Each member is the setting of that name. One that is left out stays as it is.
struct StartGame {
  std::optional<std::string> player;
  std::optional<std::string> rival;
  std::optional<std::string> swap;
  std::optional<std::string> opponent;
  std::optional<std::string> board;
  std::optional<std::string> side;
  FOUR_CALL("game.start", void, player, rival, swap, opponent, board, side)
};

struct ConfirmLink {
  FOUR_CALL("game.confirmLink", void)
};

struct StartPractice {
  std::string opponent;
  FOUR_CALL("game.practise", void, opponent)
};

struct Resign {
  FOUR_CALL("game.resign", void)
};

struct DiscardGame {
  std::string slot;
  std::string owner;
  FOUR_CALL("game.discard", void, slot, owner)
};

struct ResetRecords {
  FOUR_CALL("records.reset", void)
};

struct NamePerson {
  std::string name;
  /// None to add one.
  std::optional<std::string> person;
  FOUR_CALL("people.name", void, name, person)
};

struct RemovePerson {
  std::string person;
  FOUR_CALL("people.remove", void, person)
};

struct ApplyImport {
  FOUR_CALL("import.apply", void)
};

struct CancelImport {
  FOUR_CALL("import.cancel", void)
};

using Commands =
    border::List<ChooseSetting, StartGame, ConfirmLink, StartPractice, Resign, DiscardGame,
                 ResetRecords, NamePerson, RemovePerson, ApplyImport, CancelImport>;

struct BoardChoice {
  BoardSize board;
  Message title;
  FOUR_MEMBERS(board, title)
};

struct ListBoards {
  FOUR_CALL("boards", std::vector<BoardChoice>)
};

struct Opponents {
  /// The one that was wanted, or else the nearest that plays on the board.
  std::string chosen;
  std::vector<Level> absent;
  FOUR_MEMBERS(chosen, absent)
};

struct ListOpponents {
  BoardSize board;
  std::string wanted;
  FOUR_CALL("opponents", Opponents, board, wanted)
};

struct RecordRow {
  Message rival;
  /// In the order of the table's columns.
  std::vector<int> counts;
  FOUR_MEMBERS(rival, counts)
};

struct RecordTable {
  Message title;
  std::vector<RecordRow> rows;
  FOUR_MEMBERS(title, rows)
};

struct Records {
  std::vector<RecordTable> boards;
  std::vector<RecordRow> people;
  FOUR_MEMBERS(boards, people)
};

struct ListRecords {
  FOUR_CALL("records", Records)
};

struct UnfinishedGame {
  Message title;
  Message detail;
  std::string link;
  std::string slot;
  std::string owner;
  FOUR_MEMBERS(title, detail, link, slot, owner)
};

struct FinishedGame {
  Message title;
  Message detail;
  std::string link;
  FOUR_MEMBERS(title, detail, link)
};

struct GameLists {
  std::vector<UnfinishedGame> unfinished;
  std::vector<FinishedGame> finished;
  FOUR_MEMBERS(unfinished, finished)
};

struct ListGames {
  FOUR_CALL("games", GameLists)
};

struct Person {
  std::string id;
  /// The name, or what stands for it.
  Message title;
  std::string name;
  FOUR_MEMBERS(id, title, name)
};

struct ListPeople {
  FOUR_CALL("people", std::vector<Person>)
};

/// What importing the file that was last offered would do, or else why it is refused.
struct ImportPreview {
  std::vector<Message> changes;
  std::optional<Message> error;
  FOUR_MEMBERS(changes, error)
};

struct PreviewImport {
  FOUR_CALL("import.preview", ImportPreview)
};

/// None of these changes anything.
using Questions =
    border::List<ListBoards, ListOpponents, ListRecords, ListGames, ListPeople, PreviewImport>;

/// "Play from here" wants an opponent.
struct PracticeOffered {
  BoardSize board;
  FOUR_PACKET("practice", board)
};

using Signals = border::List<PracticeOffered>;

}  // namespace four::app
