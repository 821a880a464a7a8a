#include <CLI/CLI.hpp>

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "core/english/english.hpp"
#include "core/notation/moves.hpp"
#include "core/rules/random.hpp"
#include "engine/coach/service.hpp"
#include "engine/levels/engine.hpp"
#include "main/cli/book_loader.hpp"
#include "main/cli/commands.hpp"
#include "tools/accuracy.hpp"
#include "tools/match.hpp"

namespace four::cli {
namespace {

std::vector<std::string> playerNames() {
  std::vector<std::string> names = namesOf(kLevels);
  std::ranges::copy(tools::scriptedPlayerNames(), std::back_inserter(names));
  return names;
}

std::string refusalOf(Level level, const Board& chosen) {
  std::string boards;
  for (const Board& board : kBoardTable) {
    if (playsOn(level, board.size)) {
      boards.append(boards.empty() ? "" : " or ").append(board.name);
    }
  }
  return english::words(titleOf(level)) + " plays only on the " + boards + " board. On " +
         std::string(chosen.name) + " the strongest level is " +
         std::string(nameOf(chosen.strongest)) + ".";
}

/// Makes players by name, and owns what they think with.
class Players {
 public:
  explicit Players(Context& context) : context_(&context), engine_(solver_) {}

  /// Requires one of `playerNames()`. Reports a level that cannot play on the board.
  std::optional<tools::Player> named(const std::string& name) {
    const std::optional<Level> level = parseLevel(name);
    if (!level) {
      return tools::scriptedPlayer(name);
    }
    if (!playsOn(*level, context_->board())) {
      context_->fail(refusalOf(*level, boardOf(context_->board())));
      return std::nullopt;
    }
    // The other levels have no use for a large table or the book, and start quicker without.
    if (*level == Level::Perfect) {
      solver_ = search::Solver(coach::Service::kTableBytes);
      book_ = loadBook(*context_);
      solver_.setBook(book_ ? &*book_ : nullptr);
    }
    return tools::levelPlayer(engine_, *level);
  }

  levels::Engine& engine() { return engine_; }

 private:
  Context* context_;
  std::optional<search::Book> book_;
  search::Solver solver_{0};
  levels::Engine engine_;
};

struct LevelOptions {
  std::string player;
  std::string rival;
  std::uint64_t seed = 1;
  int games = 400;
  int replays = 0;
  int openings = 0;
  int tries = 1;
  int count = 300;
  int discs = 10;
};

void printMoves(Context& context, const LevelOptions& options) {
  Players players(context);
  const std::optional<Level> level = parseLevel(options.player);
  if (!level || !players.named(options.player)) {
    return;
  }
  context.answerLines([&](const GameRecord& game) {
    levels::Engine::Thought thought = players.engine().move(game, *level, options.seed);
    const int column = thought.finish();
    if (thought.guessed()) {
      context.warn("Perfect could not prove this position in time, and plays its best guess");
    }
    return notation::formatMoves(game) + " " + std::to_string(column + 1);
  });
}

void printMatch(Context& context, const LevelOptions& options) {
  Players players(context);
  const std::optional<tools::Player> player = players.named(options.player);
  const std::optional<tools::Player> rival = player ? players.named(options.rival) : std::nullopt;
  if (!player || !rival) {
    return;
  }
  const tools::MatchResult result =
      tools::playMatch({context.board(), options.games, options.seed}, *player, *rival);
  std::cout << options.player << " against " << options.rival << " on " << nameOf(context.board())
            << ": " << describe(result.tally) << '\n';
  if (options.openings > 0) {
    const tools::Match openings{context.board(), options.openings, options.seed};
    std::cout << "the same first four moves in " << options.openings << " games:";
    for (const Side side : kSides) {
      std::cout << ' ' << tools::countRepeats(openings, *player, side, *rival) << " as "
                << nameOf(side) << (side == Side::Red ? ',' : '\n');
    }
  }
  if (options.replays == 0) {
    return;
  }
  if (result.wins.empty()) {
    context.fail("There is nothing to replay, because " + options.player + " won no game.");
    return;
  }
  const tools::Tally replays =
      tools::replayWins({context.board(), options.replays, options.seed}, result.wins, *rival);
  std::cout << "replaying those wins: " << describe(replays) << '\n';
}

void printAccuracy(Context& context, const LevelOptions& options) {
  Players players(context);
  const std::optional<tools::Player> player = players.named(options.player);
  if (!player) {
    return;
  }
  Random seeds(options.seed);
  int choices = 0;
  int kept = 0;
  const bool sound = context.readLines([&](const std::string& line) -> tools::Checked<bool> {
    const auto scored = tools::ScoredColumns::parse(line, context.board());
    if (!scored) {
      return scored.error();
    }
    for (int attempt = 0; scored->choiceMatters() && attempt < options.tries; ++attempt) {
      ++choices;
      kept += scored->keepsResult((*player)(scored->game, seeds.next())) ? 1 : 0;
    }
    return true;
  });
  if (choices == 0) {
    if (sound) {
      context.fail("There is no position in which the choice of column decides the result.");
    }
    return;
  }
  std::cout << options.player << " kept the result in " << kept << " of " << choices
            << " choices: " << std::fixed << std::setprecision(1) << 100.0 * kept / choices
            << "%\n";
}

}  // namespace

void addLevelCommands(CLI::App& program, Context& context) {
  const auto options = std::make_shared<LevelOptions>();
  const auto addCommand = [&](const std::string& name, const std::string& description) {
    CLI::App* command = program.add_subcommand(name, description);
    context.addBoardOption(*command);
    command->add_option("--seed", options->seed, "The same seed gives the same moves");
    return command;
  };
  const auto addLevel = [&](CLI::App& command) {
    command.add_option("--level", options->player, "Who plays")
        ->required()
        ->check(CLI::IsMember(namesOf(kLevels)));
  };
  const CLI::Range positive(1, 100'000'000);

  CLI::App* move = addCommand("move", "Print the column that a level plays in each position");
  addLevel(*move);
  move->callback([&context, options, move] {
    if (move->count("--seed") == 0) {
      options->seed = std::random_device()();
    }
    printMoves(context, *options);
  });

  CLI::App* match = addCommand("match", "Play a match and print the first player's score and Elo");
  match->add_option("player", options->player, "A level or a scripted player")
      ->required()
      ->check(CLI::IsMember(playerNames()));
  match->add_option("rival", options->rival, "Another")
      ->required()
      ->check(CLI::IsMember(playerNames()));
  match->add_option("--games", options->games, "How many; the colours alternate")
      ->check(positive)
      ->capture_default_str();
  match->add_option("--replays", options->replays, "Then play this many games of the winning lines")
      ->check(positive);
  match
      ->add_option("--openings", options->openings,
                   "Then start this many games with each colour, the rival keeping to one seed, "
                   "and count the player's commonest first four moves")
      ->check(positive);
  match->callback([&context, options] { printMatch(context, *options); });

  CLI::App* accuracy = addCommand(
      "accuracy", "Read the lines of `analyse` and print how often a level keeps the result");
  addLevel(*accuracy);
  accuracy->add_option("--tries", options->tries, "How many seeds to try in each position")
      ->check(positive)
      ->capture_default_str();
  accuracy->callback([&context, options] { printAccuracy(context, *options); });

  CLI::App* sample = addCommand("sample", "Print positions from random games, for `analyse`");
  sample->add_option("--count", options->count, "How many")
      ->check(CLI::Range(1, 10'000))
      ->capture_default_str();
  sample->add_option("--discs", options->discs, "The fewest in each; the most is 10 more")
      ->check(CLI::Range(6, 24))
      ->capture_default_str();
  sample->callback([&context, options] {
    for (const GameRecord& game :
         tools::samplePositions(context.board(), options->count, options->discs, options->seed)) {
      std::cout << notation::formatMoves(game) << '\n';
    }
  });
}

}  // namespace four::cli
