#include <CLI/CLI.hpp>

#include <cstddef>
#include <iostream>
#include <string>

#include "core/english/english.hpp"
#include "core/notation/moves.hpp"
#include "core/notation/plain_text.hpp"
#include "core/notation/reader.hpp"
#include "main/cli/commands.hpp"

namespace four::cli {
namespace {

void warn(const Message& message) {
  std::cerr << "four: " << english::words(message) << '\n';
}

void readInput(Context& context) {
  const auto input = context.readInput();
  if (!input) {
    return;
  }
  const std::string_view text = notation::trimmed(*input, " \t\r\n");
  const auto readings =
      text.empty() ? Failure{say("read.blank")} : notation::read(*input, context.board());
  if (!readings) {
    context.fail(english::words(readings.error().message));
    return;
  }
  const notation::Reading& chosen = readings->front();
  const std::string moves = notation::formatMoves(chosen.game);
  const std::string line = (moves + ' ').append(nameOf(chosen.game.board()));
  std::cout << line << '\n';

  // Our own notation leaves no doubt.
  if (text == moves || text == line || (readings->size() == 1 && !chosen.doubtful)) {
    return;
  }
  warn(say("read.cli.chosen", {{"how", chosen.how}}));
  for (std::size_t index = 1; index < readings->size(); ++index) {
    const notation::Reading& other = (*readings)[index];
    warn(say("read.cli.other", {{"moves", notation::formatMoves(other.game)},
                                {"board", nameOf(other.game.board())},
                                {"how", other.how}}));
  }
}

}  // namespace

void addReadCommand(CLI::App& program, Context& context) {
  CLI::App& command = *program.add_subcommand(
      "read", "Read all the input as one diagram, move list or link, and print MOVES BOARD");
  context.addBoardOption(command);
  command.callback([&context] { readInput(context); });
}

}  // namespace four::cli
