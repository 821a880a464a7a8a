#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"
#include "page/screen/options.hpp"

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
  std::optional<std::string> opponent;
  std::optional<std::string> side;
  FOUR_CALL("game.start", void, opponent, side)
};

struct ConfirmLink {
  FOUR_CALL("game.confirmLink", void)
};

struct StartPractice {
  std::string opponent;
  /// The player's colour, if not the one to move.
  std::optional<Side> side;
  FOUR_CALL("game.practise", void, opponent, side)
};

struct Resign {
  std::optional<bool> wholeMatch;
  FOUR_CALL("game.resign", void, wholeMatch)
};

struct DiscardGame {
  std::string slot;
  FOUR_CALL("game.discard", void, slot)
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

struct Restore {
  std::string entry;
  FOUR_CALL("bin.restore", void, entry)
};

struct Forget {
  std::string entry;
  FOUR_CALL("bin.forget", void, entry)
};

/// Says who someone in the offered file is: one of their `destinations`.
struct SendArrival {
  std::string person;
  std::string destination;
  FOUR_CALL("import.send", void, person, destination)
};

struct ApplyImport {
  FOUR_CALL("import.apply", void)
};

struct CancelImport {
  FOUR_CALL("import.cancel", void)
};

using Commands = border::List<ChooseSetting, StartGame, ConfirmLink, StartPractice, Resign,
                              DiscardGame, ResetRecords, NamePerson, RemovePerson, Restore, Forget,
                              SendArrival, ApplyImport, CancelImport>;

struct BoardChoice {
  BoardSize board;
  Message title;
  FOUR_MEMBERS(board, title)
};

struct ListBoards {
  FOUR_CALL("boards", std::vector<BoardChoice>)
};

struct OpponentTile {
  Level level = Level::Rookie;
  Message title;
  int stars = 0;
  /// Whether it plays on the board.
  bool plays = true;
  FOUR_MEMBERS(level, title, stars, plays)
};

struct Opponents {
  std::vector<OpponentTile> levels = {};
  /// The one that was wanted, or else the nearest that plays on the board.
  std::string chosen;
  /// The value of the setting "side" to start with.
  std::string side = {};
  /// What the chosen one is like, and what the player can earn from it.
  Message about = {};
  Message goal = {};
  /// The game's options in a few words each, and the name of the button that starts it.
  std::vector<Message> options = {};
  Message start = {};
  FOUR_MEMBERS(levels, chosen, side, about, goal, options, start)
};

struct ListOpponents {
  BoardSize board;
  std::string wanted;
  /// Whether the player has just chosen their colour.
  std::optional<bool> sideChosen;
  FOUR_CALL("opponents", Opponents, board, wanted, sideChosen)
};

/// A value of a setting.
struct TermChoice {
  std::string value;
  Message title;
  FOUR_MEMBERS(value, title)
};

/// What Game options offers of a match, an opening and the aids, and which are chosen.
struct TermChoices {
  /// The last is "first to", whose value is followed by the number of wins.
  std::vector<TermChoice> lengths = {};
  std::string length = {};
  /// The wins that a "first to" match needs, if that is chosen, and the most that it can.
  std::optional<int> wins = {};
  int mostWins = 0;
  std::vector<TermChoice> openings = {};
  std::string opening = {};
  Message aboutOpening = {};
  bool offersAids = false;
  /// Whether the colours change after each game, whatever the players have chosen.
  bool alternates = false;
  FOUR_MEMBERS(lengths, length, wins, mostWins, openings, opening, aboutOpening, offersAids,
               alternates)
};

struct ListTerms {
  screen::Options options;
  bool twoPeople = false;
  FOUR_CALL("terms", TermChoices, options, twoPeople)
};

struct PlayersTime {
  Message name;
  int seconds = 0;
  int increment = 0;
  FOUR_MEMBERS(name, seconds, increment)
};

struct ClockChoices {
  std::vector<TermChoice> presets;
  /// The player's and the opponent's: those chosen, or else some to begin a custom time with.
  std::vector<PlayersTime> times;
  bool odds = false;
  FOUR_MEMBERS(presets, times, odds)
};

struct ListClocks {
  /// A value of the setting "opponent".
  std::string opponent;
  FOUR_CALL("clocks", ClockChoices, opponent)
};

/// What resigning the game on the board would do.
struct DescribeResigning {
  FOUR_CALL("game.resigning", Message)
};

/// The same for its match. Empty if it has none.
struct DescribeResigningMatch {
  FOUR_CALL("game.resigningMatch", Message)
};

struct RecordRow {
  Message rival;
  /// In the order of the table's columns.
  std::vector<int> counts;
  std::optional<Level> face = {};
  FOUR_MEMBERS(rival, counts, face)
};

struct RecordTable {
  Message title;
  std::vector<RecordRow> rows;
  FOUR_MEMBERS(title, rows)
};

struct Records {
  /// Whose they are, unless there is only one player, who has no name.
  Message owner;
  std::vector<RecordTable> boards = {};
  std::vector<RecordRow> people = {};
  std::vector<RecordRow> matches = {};
  /// The number of results that a reset would take.
  int resettable = 0;
  FOUR_MEMBERS(owner, boards, people, matches, resettable)
};

struct ListRecords {
  FOUR_CALL("records", Records)
};

struct UnfinishedGame {
  Message title;
  Message detail;
  std::string link;
  std::string slot;
  bool deletable = true;
  FOUR_MEMBERS(title, detail, link, slot, deletable)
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
  /// Whether they have no name, and have made nothing.
  bool blank = false;
  FOUR_MEMBERS(id, title, name, blank)
};

struct ListPeople {
  FOUR_CALL("people", std::vector<Person>)
};

struct ListBelongings {
  std::string person;
  FOUR_CALL("people.belongings", std::vector<Message>, person)
};

/// Whether the device holds anything that a player made.
struct IsWorthKeeping {
  FOUR_CALL("data.worthKeeping", bool)
};

struct BinRow {
  std::string entry;
  Message title;
  Message detail;
  /// To be said just after the deletion.
  Message news;
  FOUR_MEMBERS(entry, title, detail, news)
};

struct ListBin {
  FOUR_CALL("bin", std::vector<BinRow>)
};

struct Destination {
  std::string id;
  Message title;
  FOUR_MEMBERS(id, title)
};

/// Someone in the offered file.
struct ArrivalRow {
  std::string person;
  Message title;
  std::vector<Message> belongings;
  /// Where they can go. With one there is no choice.
  std::vector<Destination> destinations = {};
  /// Empty until the player has said, if they must.
  std::string chosen = {};
  FOUR_MEMBERS(person, title, belongings, destinations, chosen)
};

/// What importing the file that was last offered would do, or else why it is refused.
struct ImportPreview {
  std::vector<ArrivalRow> people = {};
  std::vector<Message> changes = {};
  /// What cannot be read, and is left out.
  Message omitted = {};
  /// Whether importing would change nothing at all.
  bool needless = false;
  std::optional<Message> error = {};
  FOUR_MEMBERS(people, changes, omitted, needless, error)
};

struct PreviewImport {
  FOUR_CALL("import.preview", ImportPreview)
};

/// None of these changes anything.
using Questions = border::List<ListBoards, ListOpponents, ListTerms, ListClocks, DescribeResigning,
                               DescribeResigningMatch, ListRecords, ListGames, ListPeople,
                               ListBelongings, IsWorthKeeping, ListBin, PreviewImport>;

/// "Play from here" wants an opponent.
struct PracticeOffered {
  BoardSize board;
  Side toMove = Side::Red;
  /// The choices to begin with. Without a rival, it is the usual one.
  Side side = Side::Red;
  std::optional<Level> rival;
  FOUR_PACKET("practice", board, toMove, side, rival)
};

using Signals = border::List<PracticeOffered>;

}  // namespace four::app
