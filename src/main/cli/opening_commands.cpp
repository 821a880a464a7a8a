#include <CLI/CLI.hpp>

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <utility>
#include <vector>

#include "core/course/even_openings.hpp"
#include "core/notation/moves.hpp"
#include "main/cli/book_loader.hpp"
#include "main/cli/commands.hpp"
#include "tools/openings/even.hpp"
#include "tools/openings/generator.hpp"

namespace four::cli {
namespace {

void makeTrainer(Context& context, double leastChance) {
  const search::Book book = loadBook(context).value_or(search::Book());
  std::vector<course::OpeningCourse> courses;
  courses.reserve(kSides.size());
  for (const Side side : kSides) {
    courses.push_back(tools::openings::makeCourse(side, leastChance, book));
  }
  const std::string text = tools::openings::formatCourses(courses);
  std::cout << text;
  for (const Side side : kSides) {
    if (!course::parseOpenings(text, side)) {
      context.fail("a move has no reason, or a line has no plan");
    }
  }
}

struct EvenOptions {
  /// How many to find, by the number of discs.
  std::vector<std::pair<int, int>> counts{{2, 4}, {3, 6}, {4, 10}, {5, 16}, {6, 30}};
  std::uint64_t nodes = 5'000'000;
  std::uint64_t seed = 1;
};

void makeEvenOpenings(Context& context, const EvenOptions& options) {
  constexpr std::size_t kTableMegabytes = 1024;
  const search::Book book = loadBook(context).value_or(search::Book());
  context.withTables(kTableMegabytes, [&] {
    search::Solver solver(kTableMegabytes << 20);
    solver.setBook(&book);
    tools::openings::EvenFinder finder(solver, options.nodes, options.seed);
    for (const auto& [discs, count] : options.counts) {
      for (int found = 0; found < count; ++found) {
        const auto game = finder.next(context.board(), discs);
        if (!game) {
          break;
        }
        std::cout << notation::formatMoves(*game) << ' ' << nameOf(context.board()) << '\n'
                  << std::flush;
      }
    }
  });
}

void addEvenCommands(CLI::App& program, Context& context) {
  CLI::App* list = program.add_subcommand("openings", "Print the even openings, one on each line");
  context.addBoardOption(*list);
  list->callback([&context] {
    for (const GameRecord& opening : course::evenOpenings(context.board())) {
      std::cout << notation::formatMoves(opening) << '\n';
    }
  });

  CLI::App* make = program.add_subcommand("make-openings", "Find even openings");
  const auto options = std::make_shared<EvenOptions>();
  context.addBoardOption(*make);
  make->add_option("--discs", options->counts, "A number of discs, and the most to find with it")
      ->check(CLI::Range(1, 1000));
  make->add_option("--nodes", options->nodes, "The most nodes for one proof")
      ->capture_default_str();
  make->add_option("--seed", options->seed, "Chooses the positions to try")->capture_default_str();
  make->callback([&context, options] { makeEvenOpenings(context, *options); });
}

}  // namespace

void addOpeningCommands(CLI::App& program, Context& context) {
  addEvenCommands(program, context);
  CLI::App* command =
      program.add_subcommand("make-trainer", "Print the opening trainer's two courses, for 7x6");
  const auto leastChance = std::make_shared<double>(0.008);
  command->add_option("--chance", *leastChance, "Leave out rarer lines, unless Master plays them")
      ->check(CLI::Range(0.001, 1.0))
      ->capture_default_str();
  command->callback([&context, leastChance] { makeTrainer(context, *leastChance); });
}

}  // namespace four::cli
