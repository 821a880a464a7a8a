#include <CLI/CLI.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "core/english/english.hpp"
#include "engine/coach/service.hpp"
#include "main/cli/commands.hpp"
#include "tools/book/additions.hpp"
#include "tools/book/generator.hpp"
#include "tools/book/likely.hpp"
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

struct AdditionOptions {
  std::string book;
  std::size_t positions = 12'000;
  std::size_t skip = 0;
  std::uint64_t nodes = 35'000;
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
  auto entries = tools::book::scoreOpenings(GameRecord(board.size), discs, log, resources);
  std::erase_if(entries, [&](const search::Book::Entry& entry) {
    return discs >= board.bookDiscs &&
           search::Book::isImplied(board.size, entry.position.discCount());
  });
  const search::Book made(entries);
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

/// Replaces the file in one step, so that a run which is stopped leaves a sound book.
bool replaceBook(Context& context, const std::string& path, const search::Book& book) {
  const std::string draft = path + ".new";
  if (!writeFile(context, draft, book.serialise())) {
    return false;
  }
  std::error_code error;
  std::filesystem::rename(draft, path, error);
  if (error) {
    context.fail("cannot write " + path);
  }
  return !error;
}

void extendBook(Context& context, const AdditionOptions& options) {
  constexpr std::size_t kPositionsToSave = 250;
  std::ifstream file(options.book, std::ios::binary);
  auto book =
      search::Book::parse(std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {}));
  if (!book) {
    context.fail(options.book + ": " + english::words(book.error().message));
    return;
  }
  const Board& board = boardOf(book->board());
  if (!board.hasBook() || book->depth() < board.bookDiscs) {
    context.fail(options.book + " is not its board's whole book; make that with make-book");
    return;
  }
  const std::vector<Position> positions = tools::book::likeliestPositions(
      Position(board.size), *book, board.bookDiscs, board.bookDiscs + 1, options.positions);
  const std::size_t before = book->size();
  search::Solver solver(coach::Service::kTableBytes);
  ProgressLine progress;
  for (std::size_t done = options.skip; done < positions.size();) {
    tools::book::addIfSlow(*book, solver, positions[done++], options.nodes);
    if (done % kPositionsToSave == 0 || done == positions.size()) {
      if (!replaceBook(context, options.book, *book)) {
        return;
      }
      progress(done, positions.size());
    }
  }
  std::cout << book->size() - before << " positions added\n";
}

void addExtensionCommand(CLI::App& program, Context& context) {
  CLI::App* command =
      program.add_subcommand("extend-book", "Add likely positions that are slow to prove");
  const auto options = std::make_shared<AdditionOptions>();
  command->add_option("book", options->book, "The book to rewrite")
      ->required()
      ->check(CLI::ExistingFile);
  const auto addCount = [command](const std::string& name, auto& count, const std::string& help) {
    command->add_option(name, count, help)->check(CLI::Range(0, 1 << 30))->capture_default_str();
  };
  addCount("--positions", options->positions, "How many of the likeliest to try");
  addCount("--skip", options->skip, "How many of those an earlier run has tried");
  addCount("--nodes", options->nodes, "A position is added if it takes more");
  command->callback([&context, options] { extendBook(context, *options); });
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
  addExtensionCommand(program, context);
  addTrainingCommand(program, context);
}

}  // namespace four::cli
