#include "core/notation/moves.hpp"

#include <array>
#include <cstddef>

namespace four::notation {

Message describe(const MoveError& error) {
  // In the order of the causes.
  constexpr std::array<MessageKey, 5> kKeys{"moves.notAColumn", "moves.columnZero",
                                            "moves.noSuchColumn", "moves.columnFull",
                                            "moves.gameOver"};
  return say(
      kKeys[static_cast<std::size_t>(error.cause)],
      {{"move", error.moveNumber}, {"written", error.written}, {"columns", error.size.columns}});
}

Result<GameRecord, MoveError> playDigit(const GameRecord& game, char digit) {
  using Cause = MoveError::Cause;
  const auto refuse = [&](Cause cause) {
    // A lone byte of a longer character, or a control code, would garble the message.
    const bool printable = digit >= ' ' && digit <= '~';
    return MoveError{cause, game.moveCount() + 1, std::string(1, printable ? digit : '?'),
                     game.board()};
  };
  const int column = digit - '1';
  if (digit < '0' || digit > '9') {
    return refuse(Cause::NotAColumn);
  }
  if (digit == '0') {
    return refuse(Cause::ColumnZero);
  }
  if (column >= game.board().columns) {
    return refuse(Cause::NoSuchColumn);
  }
  if (game.isOver()) {
    return refuse(Cause::GameOver);
  }
  if (!game.canPlay(column)) {
    return refuse(Cause::ColumnFull);
  }
  return game.after(column);
}

Result<GameRecord, MoveError> parseMoves(std::string_view moves, BoardSize size) {
  GameRecord game(size);
  if (moves == "-") {
    return game;
  }
  for (const char digit : moves) {
    auto next = playDigit(game, digit);
    if (!next) {
      return next;
    }
    game = *next;
  }
  return game;
}

std::string formatMoves(const GameRecord& game) {
  std::string moves;
  for (int index = 0; index < game.moveCount(); ++index) {
    moves += static_cast<char>('1' + game.move(index));
  }
  return moves.empty() ? "-" : moves;
}

}  // namespace four::notation
