#include <CLI/CLI.hpp>

#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "core/notation/moves.hpp"
#include "engine/coach/service.hpp"
#include "main/cli/book_loader.hpp"
#include "main/cli/commands.hpp"
#include "tools/review_audit.hpp"

namespace four::cli {
namespace {

struct AuditOptions {
  std::string level;
  int games = 250;
  std::uint64_t seed = 1;
  bool list = false;
};

void report(Context& context, const AuditOptions& options, const tools::ReviewAudit::Tally& tally) {
  std::cout << options.level << " on " << nameOf(context.board()) << ": " << tally.games
            << " games, " << tally.moves << " moves, " << tally.blunders << " blunders, "
            << tally.mistakes << " mistakes, " << tally.decided << " losses ("
            << tally.faultlessLosses << " faultless), " << tally.failures.size() << " failures\n";
  for (const auto& [reason, count] : tally.reasons) {
    std::cout << "  " << reason << ' ' << count << '\n';
  }
  for (const std::string& failure : tally.failures) {
    context.fail(failure);
  }
}

void auditReviews(Context& context, const AuditOptions& options) {
  const std::optional<Level> level = parseLevel(options.level);
  if (!level || !playsOn(*level, context.board())) {
    context.fail("No level called " + options.level + " plays on this board.");
    return;
  }
  const auto book = loadBook(context);
  coach::Service service;
  search::Solver judge(coach::Service::kTableBytes);
  if (book) {
    service.setBook(*book);
    judge.setBook(&*book);
  }
  levels::Engine engine(judge);
  const tools::Player rival = tools::levelPlayer(engine, *level);
  tools::ReviewAudit audit(judge);
  for (int number = 0; number < options.games; ++number) {
    const std::uint64_t seed = options.seed + static_cast<std::uint64_t>(number);
    const GameRecord game =
        tools::carelessGame(context.board(), seed % 2 == 0 ? Side::Red : Side::Gold, rival, seed);
    if (options.list) {
      std::cout << notation::formatMoves(game) << '\n';
    } else {
      audit.check(service.review(game));
    }
  }
  if (!options.list) {
    report(context, options, audit.tally());
  }
}

}  // namespace

void addAuditCommands(CLI::App& program, Context& context) {
  const auto options = std::make_shared<AuditOptions>();
  CLI::App& command = *program.add_subcommand(
      "audit-reviews", "Check the reviews of a careless player's games against a second solver");
  context.addBoardOption(command);
  command.add_option("--level", options->level, "The careless player's opponent")->required();
  command.add_option("--games", options->games, "How many, half with each colour")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  command.add_option("--seed", options->seed, "That of the first game; each later one adds 1")
      ->capture_default_str();
  command.add_flag("--list", options->list, "Only print the games, for `four review`");
  command.callback([&context, options] { auditReviews(context, *options); });
}

}  // namespace four::cli
