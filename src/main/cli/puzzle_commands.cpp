#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/english/english.hpp"
#include "main/cli/commands.hpp"
#include "tools/puzzle_generator.hpp"
#include "tools/puzzle_starters.hpp"

namespace four::cli {
namespace {

void listPuzzles(Context& context, bool blocks) {
  const auto bytes = context.readData("puzzles/puzzles.json");
  if (!bytes) {
    context.fail("cannot read share/four/puzzles/puzzles.json, which belongs beside the program");
    return;
  }
  const auto puzzles = course::parsePuzzles(std::string(bytes->begin(), bytes->end()));
  if (!puzzles) {
    context.fail(english::words(puzzles.error().message));
    return;
  }
  if (std::ranges::none_of(*puzzles, [&](const course::Puzzle& puzzle) {
        return puzzle.game.board() == context.board();
      })) {
    context.fail("there are no puzzles on " + std::string(nameOf(context.board())));
  }
  for (const course::Puzzle& puzzle : *puzzles) {
    if (puzzle.game.board() == context.board() && (blocks || puzzle.goal != course::Goal::Block)) {
      std::cout << course::formatPuzzle(puzzle) << '\n';
    }
  }
}

struct GeneratorOptions {
  std::string file;
  int count = 600;
  std::uint64_t seed = 1;
  std::string easiest = "rookie";
};

std::vector<course::Puzzle> load(const std::string& path) {
  if (!std::filesystem::exists(path)) {
    return {};
  }
  std::ifstream file(path, std::ios::binary);
  const auto puzzles = course::parsePuzzles(std::string(std::istreambuf_iterator<char>(file), {}));
  if (!puzzles) {
    throw std::runtime_error(path + ": " + english::words(puzzles.error().message));
  }
  return *puzzles;
}

/// Replaces the file in one step, so that a run can be stopped at any moment.
void save(const std::string& path, const std::vector<course::Puzzle>& puzzles) {
  const std::string draft = path + ".part";
  std::ofstream file(draft, std::ios::binary);
  file << tools::formatPuzzleFile(puzzles);
  file.close();
  if (!file) {
    throw std::runtime_error("cannot write " + path);
  }
  std::filesystem::rename(draft, path);
}

void makePuzzles(const GeneratorOptions& options, BoardSize board) {
  constexpr std::size_t kSaveEvery = 20;
  std::vector<course::Puzzle> puzzles = tools::generatePuzzles(
      load(options.file),
      {options.count, options.seed, board, parseLevel(options.easiest).value_or(Level::Rookie)},
      [&](const std::vector<course::Puzzle>& found) {
        if (found.size() % kSaveEvery == 0) {
          save(options.file, found);
          std::cerr << std::ranges::count_if(found,
                                             [&](const course::Puzzle& puzzle) {
                                               return !puzzle.starter &&
                                                      puzzle.game.board() == board;
                                             })
                    << " of " << options.count << " puzzles\n";
        }
      });
  tools::assignDailySlots(puzzles, options.seed);
  save(options.file, puzzles);
}

/// No puzzle is ever dropped or doubled, since saved progress and links hold their ids.
void addStarters(const GeneratorOptions& options) {
  std::vector<course::Puzzle> puzzles = load(options.file);
  std::vector<course::Puzzle> fresh = tools::makeStarters(options.seed);
  std::erase_if(fresh, [&](const course::Puzzle& puzzle) {
    return std::ranges::find(puzzles, puzzle.id, &course::Puzzle::id) != puzzles.end();
  });
  puzzles.insert(std::ranges::find(puzzles, false, &course::Puzzle::starter), fresh.begin(),
                 fresh.end());
  save(options.file, puzzles);
}

}  // namespace

void addPuzzleCommands(CLI::App& program, Context& context) {
  CLI::App* list = program.add_subcommand("puzzles", "Print the shipped puzzles, easiest first");
  context.addBoardOption(*list);
  const auto blocks = std::make_shared<bool>(false);
  list->add_flag("--blocks", *blocks, "Also print those whose goal is to block");
  list->callback([blocks, &context] { listPuzzles(context, *blocks); });

  CLI::App* make = program.add_subcommand(
      "make-puzzles", "Fill a puzzle file from seeded games, keeping the puzzles already in it");
  const auto options = std::make_shared<GeneratorOptions>();
  make->add_option("file", options->file, "The file to create or add to")->required();
  make->add_option("--count", options->count, "How many puzzles the file is to hold for the board")
      ->check(CLI::Range(1, 100'000))
      ->capture_default_str();
  make->add_option("--seed", options->seed, "Chooses the games")->capture_default_str();
  make->add_option("--easiest", options->easiest, "Adds no puzzle of a lower level")
      ->check(CLI::IsMember({"rookie", "casual", "club", "strong", "master"}))
      ->capture_default_str();
  context.addBoardOption(*make);
  make->callback([options, &context] {
    if (context.canMake("puzzles")) {
      makePuzzles(*options, context.board());
    }
  });

  CLI::App* starters = program.add_subcommand(
      "make-starters", "Put the sparse first puzzles at the head of a puzzle file");
  starters->add_option("file", options->file, "The file to create or add to")->required();
  starters->add_option("--seed", options->seed, "Chooses the positions")->capture_default_str();
  starters->callback([options] { addStarters(*options); });
}

}  // namespace four::cli
