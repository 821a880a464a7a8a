#include <CLI/CLI.hpp>

#include <chrono>
#include <memory>
#include <string>

#include "apps/cli/book_loader.hpp"
#include "apps/cli/commands.hpp"
#include "rules/notation.hpp"
#include "search/solver.hpp"

namespace four::cli {
namespace {

struct SolverOptions {
  bool noBook = false;
  bool cold = false;
  std::size_t tableMegabytes = 64;
};

std::shared_ptr<SolverOptions> addSolverOptions(CLI::App& command, Context& context) {
  auto options = std::make_shared<SolverOptions>();
  context.addBoardOption(command);
  command.add_flag("--no-book", options->noBook, "Search even where the opening book knows");
  command.add_option("--table-mb", options->tableMegabytes, "The table's size in megabytes")
      ->check(CLI::Range(1, 65536))
      ->capture_default_str();
  return options;
}

template <typename Answer>
void answerWithSolver(Context& context, const SolverOptions& options, Answer answer) {
  const bool wantsBook = !options.noBook && context.board() == Book::kSize;
  const std::optional<Book> book = wantsBook ? loadBook(context) : std::nullopt;
  Solver solver(options.tableMegabytes << 20);
  solver.setBook(book ? &*book : nullptr);
  context.answerLines([&](const Position& position) {
    if (options.cold) {
      solver.clear();
    }
    return formatMoves(position) + answer(solver, position);
  });
}

std::string scoreAndCost(Solver& solver, const Position& position) {
  const std::uint64_t nodesBefore = solver.nodes();
  const auto start = std::chrono::steady_clock::now();
  const int score = solver.solve(position);
  const auto time =
      std::chrono::round<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
  return " " + std::to_string(score) + " " + std::to_string(solver.nodes() - nodesBefore) + " " +
         std::to_string(time.count());
}

std::string columnScores(Solver& solver, const Position& position) {
  std::string scores;
  for (int column = 0; column < position.size().columns; ++column) {
    scores += " ";
    scores +=
        position.canPlay(column) ? std::to_string(-solver.solve(position.after(column))) : "-";
  }
  return scores;
}

void addSolverCommands(CLI::App& program, Context& context) {
  CLI::App* solve =
      program.add_subcommand("solve", "Print each position's score, nodes and microseconds");
  const auto solveOptions = addSolverOptions(*solve, context);
  solve->add_flag("--cold", solveOptions->cold, "Clear the table before each position, untimed");
  solve->callback(
      [&context, solveOptions] { answerWithSolver(context, *solveOptions, scoreAndCost); });

  CLI::App* analyse = program.add_subcommand("analyse", "Print the score of each column");
  const auto analyseOptions = addSolverOptions(*analyse, context);
  analyse->callback(
      [&context, analyseOptions] { answerWithSolver(context, *analyseOptions, columnScores); });
}

const CommandGroup kCommands(addSolverCommands);

}  // namespace
}  // namespace four::cli
