#include <CLI/CLI.hpp>

#include <iostream>
#include <memory>
#include <vector>

#include "main/cli/book_loader.hpp"
#include "main/cli/commands.hpp"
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

}  // namespace

void addTrainerCommand(CLI::App& program, Context& context) {
  CLI::App* command =
      program.add_subcommand("make-trainer", "Print the opening trainer's two courses, for 7x6");
  const auto leastChance = std::make_shared<double>(0.008);
  command->add_option("--chance", *leastChance, "Leave out rarer lines, unless Master plays them")
      ->check(CLI::Range(0.001, 1.0))
      ->capture_default_str();
  command->callback([&context, leastChance] { makeTrainer(context, *leastChance); });
}

}  // namespace four::cli
