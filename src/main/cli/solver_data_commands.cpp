#include <CLI/CLI.hpp>

#include <chrono>
#include <fstream>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "main/cli/commands.hpp"
#include "tools/book/generator.hpp"
#include "tools/ordering/training.hpp"

namespace four::cli {
namespace {

struct BookOptions {
  std::string output;
  std::string progress;
  std::optional<int> discs;
  int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  std::size_t tableMegabytes = 4096;
};

template <typename Bytes>
bool writeFile(Context& context, const std::string& path, const Bytes& bytes) {
  std::ofstream file(path, std::ios::binary);
  if (std::ranges::copy(bytes, std::ostreambuf_iterator<char>(file)).out.failed() ||
      !file.flush()) {
    context.fail("cannot write " + path);
    return false;
  }
  return true;
}

/// Rewrites one line of standard error, at most once a second.
class ProgressLine {
 public:
  void operator()(std::size_t solved, std::size_t total) {
    const auto elapsed = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - start_);
    if (elapsed > shown_ || solved == total) {
      shown_ = elapsed;
      std::cerr << '\r' << solved << " of " << total << " positions (" << 100 * solved / total
                << "%), " << elapsed.count() << " s" << (solved == total ? "\n" : "");
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  std::chrono::seconds shown_{0};
};

void makeBook(Context& context, const BookOptions& options) {
  if (!context.canMake("a book")) {
    return;
  }
  tools::book::ScoreLog log(options.progress, context.board());
  if (!log.isWritable()) {
    context.fail("cannot write " + options.progress);
    return;
  }
  const tools::book::Resources resources{options.threads, options.tableMegabytes << 20,
                                         ProgressLine()};
  const Board& board = boardOf(context.board());
  const int discs = options.discs.value_or(board.hasBook() ? board.bookDiscs : 2);
  const search::Book made(
      tools::book::scoreOpenings(GameRecord(board.size), discs, log, resources));
  if (!log.isWritable()) {
    context.fail("cannot write " + options.progress);
  }
  if (writeFile(context, options.output, made.serialise())) {
    std::cout << made.size() << " positions of up to " << made.depth() << " discs\n";
  }
}

void addBookCommand(CLI::App& program, Context& context) {
  CLI::App* command = program.add_subcommand("make-book", "Generate an opening book");
  context.addBoardOption(*command);
  const auto options = std::make_shared<BookOptions>();
  command->add_option("output", options->output, "The book to write")->required();
  command->add_option("--progress", options->progress, "Keeps the scores, so that a run resumes")
      ->required();
  command
      ->add_option(
          "--discs", options->discs,
          "Every position with up to this many; by default as the board's own book, or else 2")
      ->check(CLI::Range(0, 12));
  command->add_option("--threads", options->threads, "How many search at once")
      ->check(CLI::Range(1, 256));
  command->add_option("--table-mb", options->tableMegabytes, "Shared out between the threads")
      ->check(CLI::Range(2, 1 << 20))
      ->capture_default_str();
  command->callback([&context, options] {
    context.withTables(options->tableMegabytes, [&] { makeBook(context, *options); });
  });
}

void addTrainingCommand(CLI::App& program, Context& context) {
  CLI::App* command =
      program.add_subcommand("train-ordering", "Train the solver's move ordering for one round");
  context.addBoardOption(*command);
  const auto training = std::make_shared<tools::ordering::Training>();
  const auto output = std::make_shared<std::string>();
  command->add_option("output", *output, "The weights file to write")->required();
  command->add_option("--samples", training->samples, "Keeps the samples from run to run")
      ->required();
  const auto addCount = [command](const std::string& name, int& count, const std::string& help) {
    command->add_option(name, count, help)->check(CLI::Range(0, 1 << 30))->capture_default_str();
  };
  addCount("--searches", training->searches, "How many more searches to sample");
  addCount("--epochs", training->epochs, "Passes over the samples");
  addCount("--trials", training->trials, "Pairs of searches that tune the habits");
  command->callback([&context, training, output] {
    if (!context.canMake("a move ordering")) {
      return;
    }
    training->size = context.board();
    if (const auto weights = tools::ordering::train(*training, std::cerr)) {
      writeFile(context, *output, *weights);
    } else {
      context.fail(weights.error().message);
    }
  });
}

}  // namespace

void addSolverDataCommands(CLI::App& program, Context& context) {
  addBookCommand(program, context);
  addTrainingCommand(program, context);
}

}  // namespace four::cli
