#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/rules/game_record.hpp"
#include "core/text/result.hpp"

namespace four::notation {

/// The first move of a list that cannot be played.
struct MoveError {
  enum class Cause : std::uint8_t { NotAColumn, ColumnZero, NoSuchColumn, ColumnFull, GameOver };

  Cause cause = Cause::NotAColumn;
  int moveNumber = 0;   ///< Counted from 1.
  std::string written;  ///< The move as it was written.
  BoardSize size;
};

/// A sentence that names the move and the cause.
Message describe(const MoveError& error);

/// Plays one written move: a digit, counted from 1.
Result<GameRecord, MoveError> playDigit(const GameRecord& game, char digit);

/// Reads the strict notation: columns in order of play, counted from 1. "-" and "" are the empty
/// board.
Result<GameRecord, MoveError> parseMoves(std::string_view moves, BoardSize size = kStandardBoard);

/// The inverse of `parseMoves`; "-" for the empty board.
std::string formatMoves(const GameRecord& game);

}  // namespace four::notation
