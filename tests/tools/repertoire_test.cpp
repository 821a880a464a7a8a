#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "scratch_file.hpp"
#include "support/positions.hpp"
#include "tools/repertoire/builder.hpp"
#include "tools/repertoire/checker.hpp"

namespace four::tools::repertoire {
namespace {

/// So small that a late position needs a repertoire, and that its proofs are taken in parts.
constexpr Limits kSmall{
    .liveNodes = 100, .tableBytes = 0, .nodesAtOnce = 2'000, .followedDiscs = 14};
constexpr Checker::Limits kStrict{kSmall.liveNodes, kSmall.followedDiscs, 1 << 22};

/// Red is to move in each.
constexpr const char* kDrawn = "7437663362";
constexpr const char* kWon = "475772722323";
constexpr const char* kLost = "743766336253";

Progress opened(const ScratchFile& file) {
  auto progress = Progress::open(file.path, kStandardBoard, kSmall.liveNodes);
  REQUIRE(static_cast<bool>(progress));
  return std::move(*progress);
}

std::string textOf(const ScratchFile& file) {
  std::ifstream stream(file.path);
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::vector<GameRecord> roots() {
  return {test::game(kDrawn), test::game(kWon), test::game(kLost)};
}

const levels::Repertoire& smallRepertoire() {
  static const levels::Repertoire kRepertoire = [] {
    const ScratchFile file;
    Progress progress = opened(file);
    Builder builder(progress, kSmall);
    for (const GameRecord& root : roots()) {
      builder.cover(root);
    }
    progress.finish();
    return levels::Repertoire(textOf(file), kStandardBoard);
  }();
  return kRepertoire;
}

Checker::Report walked(const levels::Repertoire& repertoire, const std::vector<GameRecord>& from) {
  Checker checker(repertoire, kStrict);
  for (const GameRecord& root : from) {
    checker.walk(root);
  }
  return checker.report();
}

TEST_CASE("a repertoire keeps the exact result against every reply, and holds nothing else") {
  search::Solver judge(std::size_t{8} << 20);
  std::set<Outcome> outcomes;
  for (const auto& [key, entry] : smallRepertoire().entries()) {
    const auto [outcome, column] = entry.decision;
    CHECK(outcome == outcomeOf(judge.solve(entry.line.position())));
    CHECK(outcome == outcomeOf(-judge.solve(entry.line.position().after(column))));
    outcomes.insert(outcome);
  }
  CHECK(outcomes.size() == kOutcomes.size());
  const Checker::Report report = walked(smallRepertoire(), roots());
  CHECK(report.faults == std::vector<std::string>());
  CHECK(report.entries == smallRepertoire().entries().size());
}

TEST_CASE("the checker finds a missing entry, a wrong result and a result thrown away") {
  // Of each result, the entry with most discs has the least to walk.
  std::map<Outcome, Entry> deepest;
  for (const auto& [key, entry] : smallRepertoire().entries()) {
    Entry& kept = deepest[entry.decision.outcome];
    kept = entry.line.moveCount() > kept.line.moveCount() ? entry : kept;
  }
  search::Solver judge(std::size_t{8} << 20);
  for (const auto& [outcome, entry] : deepest) {
    INFO(entry.text());
    const GameRecord& line = entry.line;
    const auto isFaulted = [&](const levels::Repertoire& repertoire) {
      return std::ranges::any_of(walked(repertoire, {line}).faults, [&](const std::string& fault) {
        return fault.starts_with(notation::formatMoves(line) + ":");
      });
    };
    CHECK(isFaulted(levels::Repertoire()));
    for (const int column : line.position().legalColumns()) {
      const Outcome kept = outcomeOf(-judge.solve(line.position().after(column)));
      levels::Repertoire spoilt = smallRepertoire();
      if (column == entry.decision.column) {
        spoilt.add({line, {outcome == Outcome::Win ? Outcome::Draw : Outcome::Win, column}});
        CHECK(isFaulted(spoilt));
      } else if (kept < outcome) {
        spoilt.add({line, {kept, column}});
        CHECK(isFaulted(spoilt));
      }
    }
  }
}

TEST_CASE("a run that is cut short resumes, and a finished one searches nothing") {
  const ScratchFile file;
  const auto nodesOfRun = [&] {
    Progress progress = opened(file);
    Builder builder(progress, kSmall);
    builder.cover(test::game(kDrawn));
    return builder.nodes();
  };
  const std::uint64_t whole = nodesOfRun();
  CHECK(textOf(file).find(" >= ") != std::string::npos);
  CHECK(nodesOfRun() == 0);

  const std::string text = textOf(file);
  const std::size_t kept = text.find('\n', text.size() / 2) + 1;
  std::filesystem::resize_file(file.path, kept + 5);
  const std::uint64_t rest = nodesOfRun();
  CHECK((rest > 0 && rest < whole));
  CHECK(textOf(file).starts_with(text.substr(0, kept)));
  const Progress resumed = opened(file);
  CHECK(walked(resumed.repertoire(), {test::game(kDrawn)}).faults.empty());
}

TEST_CASE("a file that is damaged or is another run's is refused, and left alone") {
  const std::string heading = "repertoire 7x6 nodes 40\n";
  for (const std::string& text :
       {std::string("repertoire 8x7 nodes 40\n"), std::string("repertoire 7x6 nodes 41\n"),
        std::string("notes"), heading + "44 win 8\n", heading + "44 wins 4\n", heading + "44 win\n",
        heading + "44 don\n", heading + "49 >= 1\n", heading + "44 >= 99\n"}) {
    const ScratchFile file;
    std::ofstream(file.path) << text;
    CHECK_MESSAGE(!Progress::open(file.path, kStandardBoard, 40), text);
    CHECK(textOf(file) == text);
  }
}

}  // namespace
}  // namespace four::tools::repertoire
