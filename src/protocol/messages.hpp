#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/score.hpp"

namespace four {

// What the page asks the worker, and what comes back. Each request has exactly one reply, and the
// worker serves one request at a time: a newer one replaces it. No position here is over.

/// The computer's move. Answered by `MoveReply`.
struct MoveRequest {
  Position position;
  Level level = Level::Casual;
  /// The same for every move of one game.
  std::uint64_t seed = 0;

  bool operator==(const MoveRequest&) const = default;
};

/// A short, bounded burst of thought during the player's turn. Answered by `PonderReply`.
struct PonderRequest {
  Position position;
  Level level = Level::Casual;

  bool operator==(const PonderRequest&) const = default;
};

/// The best move and why. Answered by `Hint`.
struct HintRequest {
  Position position;

  bool operator==(const HintRequest&) const = default;
};

/// What each column is worth, and a grade for the one played. Answered by `Assessment`.
struct AssessRequest {
  Position position;
  std::optional<int> played;

  bool operator==(const AssessRequest&) const = default;
};

using Request = std::variant<MoveRequest, PonderRequest, HintRequest, AssessRequest>;

struct MoveReply {
  int column = 0;
};

struct PonderReply {};

/// A hole that a sentence speaks of, and the side that it matters to.
struct HoleMark {
  Cell cell;
  Side side = Side::Red;

  bool operator==(const HoleMark&) const = default;
};

struct Hint {
  int column = 0;
  /// For the side to move. Empty unless proven.
  std::optional<Outcome> outcome;
  /// The exact score, where it is proven.
  std::optional<int> score;
  /// "win", "block", "double-threat" and so on.
  std::string reason;
  /// Such as "Play column 3: a double threat".
  std::string title;
  std::string text;
  std::vector<HoleMark> marks;
  /// Best play by both sides from `column` to the end, when a side wins within eight turns.
  std::vector<int> line;
};

enum class Grade : std::uint8_t { Best, Good, SlowerWin, MissedWin, LosingMove, Unknown };

struct Assessment {
  /// The exact score of each column; empty where it is full or unproven.
  std::vector<std::optional<int>> scores;
  int best = 0;
  Grade grade = Grade::Unknown;
  std::string text;
  std::vector<HoleMark> marks;
  /// For a losing move, the id of the lesson that teaches what it missed.
  std::string lesson;
};

using Reply = std::variant<MoveReply, PonderReply, Hint, Assessment>;

}  // namespace four
