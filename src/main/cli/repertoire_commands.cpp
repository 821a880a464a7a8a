#include <CLI/CLI.hpp>

#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "core/course/even_openings.hpp"
#include "core/english/english.hpp"
#include "core/notation/moves.hpp"
#include "main/cli/commands.hpp"
#include "tools/repertoire/builder.hpp"
#include "tools/repertoire/checker.hpp"

namespace four::cli {
namespace {

struct RepertoireOptions {
  std::string file;
  std::uint64_t liveNodes = tools::repertoire::Limits().liveNodes;
  std::size_t tableMegabytes = tools::repertoire::Limits().tableBytes >> 20;
  std::vector<std::string> from;
  int lines = 0;
  std::uint64_t seed = 1;
};

/// Perfect's first turn in any game that counts: with each colour, from the empty board and from
/// each even opening.
std::vector<GameRecord> firstTurns(BoardSize board) {
  std::vector<GameRecord> starts = course::evenOpenings(board);
  starts.insert(starts.begin(), GameRecord(board));
  std::vector<GameRecord> turns;
  for (const GameRecord& start : starts) {
    turns.push_back(start);
    for (const int column : start.position().legalColumns()) {
      turns.push_back(start.after(column));
    }
  }
  return turns;
}

void makeRepertoire(Context& context, const RepertoireOptions& options) {
  if (!context.canMake("a repertoire")) {
    return;
  }
  auto progress =
      tools::repertoire::Progress::open(options.file, context.board(), options.liveNodes);
  if (!progress) {
    context.fail(progress.error().message);
    return;
  }
  tools::repertoire::Builder builder(*progress, {options.liveNodes, options.tableMegabytes << 20});
  for (const GameRecord& turn : firstTurns(context.board())) {
    builder.cover(turn);
    std::cout << notation::formatMoves(turn) << " is complete; the file holds "
              << progress->repertoire().entries().size() << " moves\n"
              << std::flush;
  }
  progress->finish();
}

void checkRepertoire(Context& context, const RepertoireOptions& options) {
  if (!boardOf(context.board()).hasRepertoire()) {
    context.fail(std::string(nameOf(context.board())) + " has no repertoire");
    return;
  }
  std::vector<GameRecord> turns;
  for (const std::string& moves : options.from) {
    const auto turn = notation::parseMoves(moves, context.board());
    if (!turn || turn->isOver()) {
      context.fail(english::words(turn ? say("moves.over") : describe(turn.error())));
      return;
    }
    turns.push_back(*turn);
  }
  if (turns.empty()) {
    turns = firstTurns(context.board());
  }
  tools::repertoire::Checker checker(levels::Repertoire::shipped(context.board()),
                                     {.tableBytes = options.tableMegabytes << 20});
  Random random(options.seed);
  for (const GameRecord& turn : turns) {
    for (int line = 0; line < options.lines; ++line) {
      checker.sample(turn, random);
    }
    if (options.lines == 0) {
      checker.walk(turn);
    }
  }
  const auto& report = checker.report();
  for (const std::string& fault : report.faults) {
    context.fail(fault);
  }
  std::cout << report.entries << " entries and " << report.liveSearches
            << " live searches, the dearest of " << report.dearestLiveSearch << " nodes; "
            << report.faults.size() << " faults\n";
}

}  // namespace

void addRepertoireCommands(CLI::App& program, Context& context) {
  const auto options = std::make_shared<RepertoireOptions>();
  const auto addCommand = [&](const std::string& name, const std::string& description, auto work) {
    CLI::App* command = program.add_subcommand(name, description);
    context.addBoardOption(*command);
    command->callback([&context, options, work] {
      context.withTables(options->tableMegabytes, [&] { work(context, *options); });
    });
    return command;
  };

  CLI::App* make = addCommand("make-repertoire",
                              "Find the moves that perfect play must know; resumes if interrupted",
                              makeRepertoire);
  make->add_option("file", options->file, "The file to create or add to")->required();
  make->add_option("--nodes", options->liveNodes, "Store no move that this many nodes can find")
      ->check(CLI::Range(1, 1'000'000'000))
      ->capture_default_str();
  make->add_option("--table-mb", options->tableMegabytes, "The most memory for the proofs")
      ->check(CLI::Range(2, 1 << 20))
      ->capture_default_str();

  CLI::App* check = addCommand("check-repertoire",
                               "Play the built-in repertoire against every reply", checkRepertoire);
  check->add_option("--from", options->from, "Only after these moves, with Perfect to move");
  check->add_option("--lines", options->lines, "Follow only this many lines from each start")
      ->check(CLI::Range(1, 1'000'000));
  check->add_option("--seed", options->seed, "The same seed gives the same lines");
  check
      ->add_option("--table-mb", options->tableMegabytes,
                   "The most memory for proving that nothing beats a draw or a loss; 0 skips that")
      ->check(CLI::Range(0, 1 << 20))
      ->capture_default_str();
}

}  // namespace four::cli
