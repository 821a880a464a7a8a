#include <CLI/CLI.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <string>
#include <system_error>

#include "main/cli/commands.hpp"
#include "tools/network_training.hpp"

namespace four::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kGamesBetweenSaves = 20'000;

/// Replaces a file only once all of it is written, so that an interruption loses nothing.
template <typename Write>
bool replaceFile(Context& context, const std::string& path, Write write) {
  const std::string draft = path + ".tmp";
  std::ofstream file(draft, std::ios::binary);
  write(file);
  file.close();
  std::error_code failed;
  if (file) {
    fs::rename(draft, path, failed);
  }
  if (!file || failed) {
    fs::remove(draft, failed);
    context.fail("Cannot write " + path + ".");
    return false;
  }
  return true;
}

void train(Context& context, const tools::NetworkTraining::Plan& plan, const std::string& output) {
  tools::NetworkTraining training(plan);
  const std::string progress = output + ".progress";
  if (std::ifstream saved(progress, std::ios::binary); saved && !training.resume(saved)) {
    context.fail(progress + " is damaged or belongs to a run with other options. " +
                 "Delete it to start again.");
    return;
  }
  // Saving comes first, so that a bad path is reported before any work is done.
  while (!training.isFinished()) {
    if (!replaceFile(context, progress, [&](std::ostream& file) { training.save(file); })) {
      return;
    }
    const std::int64_t nextSave = training.gamesPlayed() + kGamesBetweenSaves;
    float error = 0;
    while (!training.isFinished() && training.gamesPlayed() < nextSave) {
      error = training.runRound();
    }
    std::cerr << training.gamesPlayed() << " of " << plan.games << " games; squared error " << error
              << '\n';
  }
  const auto writeWeights = [&](std::ostream& file) {
    for (const std::int8_t weight : training.weights()) {
      file.put(static_cast<char>(weight));
    }
  };
  if (replaceFile(context, output, writeWeights)) {
    fs::remove(progress);
  }
}

}  // namespace

void addNetworkCommands(CLI::App& program, Context& context) {
  const auto plan = std::make_shared<tools::NetworkTraining::Plan>();
  const auto output = std::make_shared<std::string>();
  CLI::App* command = program.add_subcommand(
      "train-levels", "Learn the levels' judgement by self-play; resumes if interrupted");
  context.addBoardOption(*command);
  command->add_option("--games", plan->games, "How many games to learn from")
      ->required()
      ->check(CLI::Range(1, 1'000'000'000));
  command->add_option("--seed", plan->seed, "The same seed gives the same weights")
      ->capture_default_str();
  command->add_option("--out", *output, "The weights file to write")->required();
  command->callback([&context, plan, output] {
    plan->size = context.board();
    train(context, *plan, *output);
  });
}

}  // namespace four::cli
