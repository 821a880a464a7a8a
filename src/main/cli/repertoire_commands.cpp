#include <CLI/CLI.hpp>

#include <iostream>
#include <memory>
#include <string>

#include "main/cli/commands.hpp"
#include "tools/repertoire/builder.hpp"

namespace four::cli {
namespace {

struct RepertoireOptions {
  std::string progress;
  std::uint64_t liveNodes = tools::repertoire::Limits().liveNodes;
  std::size_t tableMegabytes = tools::repertoire::Limits().tableBytes >> 20;
};

void makeRepertoire(Context& context, const RepertoireOptions& options) {
  if (!context.canMake("a repertoire")) {
    return;
  }
  auto progress =
      tools::repertoire::Progress::open(options.progress, context.board(), options.liveNodes);
  if (!progress) {
    context.fail(progress.error().message);
    return;
  }
  tools::repertoire::Builder builder(*progress, {options.liveNodes, options.tableMegabytes << 20});
  for (const Side side : kSides) {
    builder.cover(GameRecord(context.board()), side);
    std::cout << nameOf(side) << " is complete; the file holds " << progress->entryCount()
              << " moves\n"
              << std::flush;
  }
}

}  // namespace

void addRepertoireCommand(CLI::App& program, Context& context) {
  CLI::App* command = program.add_subcommand(
      "make-repertoire", "Find the moves that perfect play must know; resumes if interrupted");
  context.addBoardOption(*command);
  const auto options = std::make_shared<RepertoireOptions>();
  command->add_option("file", options->progress, "The file to create or add to")->required();
  command->add_option("--nodes", options->liveNodes, "Store no move that this many nodes can find")
      ->check(CLI::Range(1, 1'000'000'000))
      ->capture_default_str();
  command->add_option("--table-mb", options->tableMegabytes, "The most memory for the proofs")
      ->check(CLI::Range(2, 1 << 20))
      ->capture_default_str();
  command->callback([&context, options] {
    context.withTables(options->tableMegabytes, [&] { makeRepertoire(context, *options); });
  });
}

}  // namespace four::cli
