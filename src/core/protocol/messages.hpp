#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/protocol/reason.hpp"
#include "core/protocol/score_range.hpp"
#include "core/rules/game_record.hpp"
#include "core/rules/level.hpp"
#include "core/rules/score.hpp"
#include "core/text/message.hpp"

namespace four::protocol {

// What the page asks the worker, and what comes back. Each request has exactly one reply, and the
// worker serves one request at a time: a newer one replaces it. Each is about the position
// that its game has reached, and no game here is over.

/// A win within this many of the winner's turns is a short tactic, and is proved on every board.
inline constexpr int kShortTurns = 4;

/// The computer's move. Answered by `MoveReply`.
struct MoveRequest {
  GameRecord game;
  Level level = Level::Casual;
  /// The same for every move of one game.
  std::uint64_t seed = 0;

  bool operator==(const MoveRequest&) const = default;
};

/// The best move and why. Answered by `Hint`.
struct HintRequest {
  GameRecord game;
  /// Asks for `Hint::line` however long it is, and for a draw too. It then takes the first best
  /// move, not the trickiest, and so is the line that the coach's sentences speak of.
  bool wholeLine = false;
  /// The column that `Hint::instead` is to be about, whatever it is worth.
  std::optional<int> instead = {};

  bool operator==(const HintRequest&) const = default;
};

/// What each column is worth, and a grade for the one played. Answered by `Assessment`.
struct AssessRequest {
  GameRecord game;
  std::optional<int> played;
  /// Without it, only the best column and the one played are scored, which is several times
  /// quicker.
  bool everyColumn = true;
  /// Where a full proof would be slow, proves only wins and losses within `kShortTurns`.
  bool tacticsOnly = false;
  /// Counts any move that is provably worse than another as a mistake, and tries harder to prove
  /// it.
  bool strict = false;
  /// What an earlier answer or a long proof has shown of each column, if anything.
  std::vector<ScoreRange> known = {};

  bool operator==(const AssessRequest&) const = default;
};

/// One round of a proof that may take many: of who wins, or if that is `known`, of how soon. The
/// next round of the same position goes on where this one stops. Answered by `Proof`.
struct ProofRequest {
  GameRecord game;
  ScoreRange known = {};
  /// How many rounds there have been. The first few are short, and none takes much over a second.
  int round = 0;

  bool operator==(const ProofRequest&) const = default;
};

using Request = std::variant<MoveRequest, HintRequest, AssessRequest, ProofRequest>;

struct MoveReply {
  int column = 0;
  /// Whether Perfect ran out of time to prove the position, and so played its best guess.
  bool guessed = false;

  bool operator==(const MoveReply&) const = default;
};

/// A hole that a sentence speaks of, and the side that it matters to.
struct HoleMark {
  Cell cell;
  Side side = Side::Red;

  bool operator==(const HoleMark&) const = default;
};

/// A hint's answer to "why not there?".
struct Alternative {
  int column = 0;
  Message text;
  std::vector<HoleMark> marks = {};
  /// The other side's answer to it, if `text` names one.
  std::optional<int> reply = {};

  bool operator==(const Alternative&) const = default;
};

struct Hint {
  int column = 0;
  /// For the side to move. Empty unless proven.
  std::optional<Outcome> outcome;
  /// The exact score, where it is proven.
  std::optional<int> score;
  Reason reason = Reason::Estimate;
  /// Such as "Play column 3: a double threat".
  Message title;
  /// What to do and why. It never speaks of a distant loss.
  Message text;
  std::vector<HoleMark> marks;
  /// Best play by both sides from `column` to the end, when a side wins within eight turns.
  std::vector<int> line;
  /// What `text` left out of the result, for a player who asks for exact values.
  Message exact;
  /// The column that was asked about, or else the most tempting one that is proven worse.
  std::optional<Alternative> instead = {};

  bool operator==(const Hint&) const = default;
};

enum class Grade : std::uint8_t { Best, Good, SlowerWin, MissedWin, LosingMove, Unknown };

inline constexpr std::array kGrades{Grade::Best,      Grade::Good,       Grade::SlowerWin,
                                    Grade::MissedWin, Grade::LosingMove, Grade::Unknown};

/// As the command line and catalogue keys spell it.
constexpr std::string_view nameOf(Grade grade) {
  constexpr std::array<std::string_view, kGrades.size()> kNames{
      "best", "good", "slower-win", "missed-win", "losing-move", "unknown"};
  return kNames[static_cast<std::size_t>(grade)];
}

struct Assessment {
  /// The position's result for the side to move. Empty unless proven.
  std::optional<Outcome> outcome;
  /// The position's exact score, where it is proven.
  std::optional<int> score;
  /// The exact score of each column; empty where it is full or unproven.
  std::vector<std::optional<int>> scores;
  /// The best column, or where `score` is unproven the best found.
  int best = 0;
  Grade grade = Grade::Unknown;
  Message text;
  std::vector<HoleMark> marks;
  /// For a mistake, the id of the lesson that teaches what it missed.
  std::string lesson;
  /// Whether a teacher would call the move played a mistake, whatever the result in theory.
  bool mistake = false;
  /// What is wrong with the move played, or else what is good about it.
  Reason reason = Reason::Estimate;
  /// The best play that `text` speaks of, if any, from the move played or from `best` to the end.
  std::vector<int> line;
  /// All that is proven of each column, whether it was asked for or not.
  std::vector<ScoreRange> known = {};

  /// The same for one column.
  [[nodiscard]] ScoreRange value(int column) const;
  bool operator==(const Assessment&) const = default;
};

struct Proof {
  ScoreRange known;

  bool operator==(const Proof&) const = default;
};

using Reply = std::variant<MoveReply, Hint, Assessment, Proof>;

const GameRecord& gameOf(const Request& request);

/// Whether `reply` is of the kind that answers `request`, with columns and holes that are
/// possible in its position.
bool answers(const Reply& reply, const Request& request);

}  // namespace four::protocol
