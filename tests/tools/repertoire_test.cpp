#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <string>

#include "engine/coach/service.hpp"
#include "scratch_file.hpp"
#include "support/positions.hpp"
#include "tools/repertoire/builder.hpp"

namespace four::tools::repertoire {
namespace {

/// So small that a late position needs a repertoire, and that its proofs are taken in parts.
constexpr Limits kSmall{.liveNodes = 100, .tableBytes = 0, .nodesAtOnce = 2'000};

/// Red is to move in both.
constexpr const char* kDrawn = "7437663362";
constexpr const char* kWon = "475772722323";

Progress opened(const ScratchFile& file) {
  auto progress = Progress::open(file.path, kStandardBoard, kSmall.liveNodes);
  REQUIRE(static_cast<bool>(progress));
  return std::move(*progress);
}

std::string textOf(const ScratchFile& file) {
  std::ifstream stream(file.path);
  return {std::istreambuf_iterator<char>(stream), {}};
}

/// Plays the repertoire against every reply, and holds each move to the exact scores.
struct Walk {
  // NOLINTNEXTLINE(misc-no-recursion): one call for each disc.
  void from(const Position& position, Side side) {
    if (position.isOver() || !seen.insert(position.key()).second) {
      return;
    }
    if (position.sideToMove() != side) {
      for (const int reply : position.legalColumns()) {
        from(position.after(reply), side);
      }
      return;
    }
    const Entry* entry = progress.entryFor(position);
    auto decision = searchLive(live, position, {kSmall.liveNodes});
    REQUIRE(decision.has_value() == (entry == nullptr));
    if (entry != nullptr) {
      used.insert(entry);
      decision = entry->decision;
      if (entry->line.position() != position) {
        decision->column = position.size().columns - 1 - decision->column;
      }
    }
    const Position next = position.after(decision->column);
    CHECK(decision->outcome == outcomeOf(judge.solve(position)));
    CHECK(decision->outcome == outcomeOf(-judge.solve(next)));
    if (entry != nullptr) {
      outcomes.insert(decision->outcome);
      from(next, side);
    }
  }

  const Progress& progress;
  search::Solver judge{std::size_t{8} << 20};
  search::Solver live{coach::Service::kTableBytes};
  std::set<std::uint64_t> seen = {};
  std::set<const Entry*> used = {};
  std::set<Outcome> outcomes = {};
};

TEST_CASE("a repertoire keeps the result against every reply, and holds nothing else") {
  const ScratchFile file;
  {
    Progress progress = opened(file);
    Builder builder(progress, kSmall);
    for (const Side side : kSides) {
      builder.cover(test::game(kDrawn), side);
      builder.cover(test::game(kWon), side);
    }
  }
  const Progress reread = opened(file);
  Walk walk{reread};
  for (const Side side : kSides) {
    for (const Position& root :
         {test::position(kDrawn), test::position(kDrawn).mirrored(), test::position(kWon)}) {
      walk.seen.clear();
      walk.from(root, side);
    }
  }
  CHECK(walk.used.size() == reread.entryCount());
  CHECK(walk.outcomes.size() == kOutcomes.size());
}

TEST_CASE("a run that is cut short resumes, and a finished one searches nothing") {
  const ScratchFile file;
  const auto nodesOfRun = [&] {
    Progress progress = opened(file);
    Builder builder(progress, kSmall);
    builder.cover(test::game(kDrawn), Side::Red);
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
  Walk{resumed}.from(test::position(kDrawn), Side::Red);
}

TEST_CASE("a file that is damaged or is another run's is refused, and left alone") {
  const std::string heading = "repertoire 7x6 nodes 40\n";
  for (const std::string& text :
       {std::string("repertoire 8x7 nodes 40\n"), std::string("repertoire 7x6 nodes 41\n"),
        std::string("notes"), heading + "44 win 8 -\n", heading + "44 wins 4 -\n",
        heading + "44 win 4\n", heading + "44 win 4 19\n", heading + "49 >= 1\n",
        heading + "44 >= 99\n"}) {
    const ScratchFile file;
    std::ofstream(file.path) << text;
    CHECK_MESSAGE(!Progress::open(file.path, kStandardBoard, 40), text);
    CHECK(textOf(file) == text);
  }
}

}  // namespace
}  // namespace four::tools::repertoire
