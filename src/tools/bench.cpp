#include "tools/bench.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "core/english/english.hpp"
#include "core/notation/moves.hpp"

namespace four::tools::bench {
namespace {

/// The highest of the scores that are left on a line, where `-` marks a full column.
Checked<std::optional<int>> bestScore(std::istream& words) {
  std::optional<int> best;
  for (std::string word; words >> word;) {
    int score = 0;
    const char* end = word.data() + word.size();
    if (const auto [stop, error] = std::from_chars(word.data(), end, score);
        error == std::errc{} && stop == end) {
      best = std::max(score, best.value_or(score));
    } else if (word != "-") {
      return Complaint{"\"" + word + "\" is not a score."};
    }
  }
  return best;
}

/// Everything that a shell command prints for `input`.
Checked<std::string> outputOf(const std::string& command, const std::string& input) {
  const std::filesystem::path path = std::filesystem::temp_directory_path() /
                                     ("four-bench-" + std::to_string(std::random_device{}()));
  if (!(std::ofstream(path) << input << std::flush)) {
    return Complaint{"cannot write " + path.string()};
  }
  // NOLINTNEXTLINE(cert-env33-c): running the user's own command is the purpose.
  FILE* pipe = popen(("(" + command + ") < '" + path.string() + "'").c_str(), "r");
  std::string output;
  std::array<char, 4096> buffer{};
  while (pipe != nullptr && std::fgets(buffer.data(), buffer.size(), pipe) != nullptr) {
    output += buffer.data();
  }
  const bool succeeded = pipe != nullptr && pclose(pipe) == 0;
  std::filesystem::remove(path);
  if (!succeeded) {
    return Complaint{"\"" + command + "\" failed"};
  }
  return output;
}

}  // namespace

Checked<Case> parseCase(const std::string& line, BoardSize size) {
  std::istringstream words(line);
  std::string moves;
  words >> moves;
  const auto game = notation::parseMoves(moves, size);
  if (!game) {
    return Complaint{english::words(describe(game.error()))};
  }
  const auto expected = bestScore(words);
  if (!expected) {
    return expected.error();
  }
  return Case{*game, *expected};
}

std::optional<Timing> timeSolve(search::Solver& solver, const Position& position,
                                const std::function<bool()>& goOn) {
  constexpr std::uint64_t kNodesInSlice = 50'000;
  const std::uint64_t nodesBefore = solver.nodes();
  const auto start = std::chrono::steady_clock::now();
  do {
    search::Budget budget{kNodesInSlice};
    if (const std::optional<int> score = solver.solve(position, budget)) {
      const std::chrono::duration<double, std::micro> time =
          std::chrono::steady_clock::now() - start;
      return Timing{*score, solver.nodes() - nodesBefore, time.count()};
    }
  } while (goOn());
  return std::nullopt;
}

Checked<std::vector<Timing>> timeCommand(const std::string& command, std::span<const Case> cases) {
  std::string input;
  for (const Case& each : cases) {
    input += notation::formatMoves(each.game) + "\n";
  }
  const Checked<std::string> output = outputOf(command, input);
  if (!output) {
    return output.error();
  }
  std::istringstream words(*output);
  std::vector<Timing> timings(cases.size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const std::string asked = notation::formatMoves(cases[index].game);
    Timing& timing = timings[index];
    if (std::string moves;
        !(words >> moves >> timing.score >> timing.nodes >> timing.microseconds) ||
        moves != asked) {
      return Complaint{"\"" + command + "\" did not print MOVES SCORE NODES MICROSECONDS for " +
                       asked};
    }
  }
  return timings;
}

Summary summarise(std::span<const Case> cases, std::span<const Timing> timings) {
  Summary summary;
  const auto count = static_cast<double>(cases.size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Timing& timing = timings[index];
    summary.meanNodes += static_cast<double>(timing.nodes) / count;
    summary.meanMicroseconds += timing.microseconds / count;
    summary.wrong += cases[index].expected.value_or(timing.score) != timing.score ? 1U : 0U;
  }
  return summary;
}

}  // namespace four::tools::bench
