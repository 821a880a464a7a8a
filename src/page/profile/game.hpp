#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "page/profile/records.hpp"
#include "page/profile/terms.hpp"

namespace four::profile {

/// The games that are, or were left, on a board. play/slot.hpp says how they get their ids.
inline constexpr std::string_view kGames = "games";

/// A game enters the record once, when it first ends.
enum class Standing : std::uint8_t {
  Open,
  /// The board shows the ending that entered the record.
  Recorded,
  /// Its ending was undone, it ended in another tab first, or it began from a position.
  Practice,
};

inline constexpr std::array kStandings{Standing::Open, Standing::Recorded, Standing::Practice};

constexpr std::string_view nameOf(Standing standing) {
  constexpr std::array<std::string_view, kStandings.size()> kNames{"open", "recorded", "practice"};
  return kNames[static_cast<std::size_t>(standing)];
}

/// One game at this device, with all that undo, redo and a reload must restore.
struct Game {
  Game() = default;
  Game(const Seats& gameSeats, BoardSize board, Id gameSeed)
      : seats(gameSeats), seed(gameSeed), record(board), line(board) {}

  [[nodiscard]] bool isOver() const { return record.isOver(); }
  [[nodiscard]] const Position& position() const { return record.position(); }
  [[nodiscard]] Seat mover() const { return seats[position().sideToMove()]; }
  /// Whether it waits for a person at this device.
  [[nodiscard]] bool acceptsDrop() const { return !isOver() && mover().isHere(); }
  /// Whether a person has dropped a disc, even one that was then undone.
  [[nodiscard]] bool begun() const { return id != 0; }
  /// Whether it has moves that are not in the history, if only undone ones.
  [[nodiscard]] bool underWay() const { return !isOver() && (canUndo() || canRedo()); }
  /// Whether it is under way, or its match is.
  [[nodiscard]] bool isUnfinished() const { return underWay() || round.matchGoesOn; }
  /// Two people can agree to forget a match. Against a level it is finished or resigned.
  [[nodiscard]] bool canBeDeleted() const { return !terms.length || seats.bothHere(); }
  /// A match has the id of its first game, and the others count on from there.
  [[nodiscard]] Id matchId() const { return id - round.index; }
  /// Whether it comes after `other` in one match.
  [[nodiscard]] bool follows(const Game& other) const {
    return terms.length && round.index > other.round.index && matchId() == other.matchId();
  }
  [[nodiscard]] PastGame past() const { return {id, seats, record, 0, timing}; }
  /// Whether its clocks have started, and it is not over.
  [[nodiscard]] bool onTheClock() const {
    return timing && !isOver() && record.moveCount() >= record.start() + Timing::kFreeMoves;
  }

  /// Plays a legal column for the side to move, and forgets what could be redone.
  void play(int column);
  [[nodiscard]] bool canUndo() const { return endedOffBoard() || undoTarget() >= record.start(); }
  /// Takes back a resignation or the answer to the swap rule, or else a person's last disc with any
  /// reply of the computer's. After a loss on time it takes the clocks away.
  void undo();
  [[nodiscard]] bool canRedo() const { return !isOver() && line.moveCount() > record.moveCount(); }
  void redo();
  /// Gives each player the other's colour.
  void swapSeats();
  void answerSwap(bool takesRed);
  /// Whether the last thing done was to answer the swap rule.
  [[nodiscard]] bool swapJustAnswered() const {
    return round.swap != Round::Swap::Open && record.moveCount() == 1 && !isOver();
  }

  bool operator==(const Game&) const = default;

  Seats seats;
  /// Varies the computer's play.
  Id seed = 0;
  /// 0 until a person drops a disc: two tabs that open on one fresh board play different games.
  Id id = 0;
  GameRecord record;
  /// The moves of `record`, and the undone ones after them.
  GameRecord line;
  /// Whether it came from "Play from here".
  bool fromPosition = false;
  Standing standing = Standing::Open;
  /// Whether a hint, undo or the threat warning was used.
  bool aided = false;
  Terms terms;
  Round round;
  std::optional<Timing> timing;

 private:
  [[nodiscard]] bool endedOffBoard() const { return isOver() && !record.ending()->isOnBoard(); }
  [[nodiscard]] int undoTarget() const;
};

/// An unrecorded game from `start`.
Game practiceGame(const GameRecord& start, const Seats& seats, Id seed);

Json writeGame(const Game& game);
std::optional<Game> readGame(const Json& object);

struct StoredGame {
  const Fact* fact = nullptr;
  Game game;
};

/// The id of the fact that says that this game was deleted.
std::string discardId(const Game& game);
/// The fact that says so of this game, or of a copy that was ahead of it or behind; else null.
const Fact* findDiscard(const Profile& profile, const Game& game);

/// The person's colour in the last game that they began or finished against a level, practice
/// aside.
std::optional<Side> lastSideAgainstComputer(const Profile& profile, Id person);

/// Every stored game in which `person` has a seat, the latest first.
std::vector<StoredGame> gamesOf(const Profile& profile, Id person);
/// Those that are unfinished, less any copy that a longer one or a finished game has overtaken.
std::vector<StoredGame> unfinishedGamesOf(const Profile& profile, Id person);

}  // namespace four::profile
