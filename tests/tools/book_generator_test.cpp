#include <doctest/doctest.h>

#include "engine/search/solver.hpp"
#include "scratch_file.hpp"
#include "support/positions.hpp"
#include "tools/book/generator.hpp"

namespace four::tools::book {
namespace {

using test::kBigBoard;

constexpr std::size_t kTableBytes = 16 << 20;

}  // namespace

TEST_CASE("the layers count each reflected pair once") {
  std::vector<std::size_t> sizes;
  for (const std::vector<GameRecord>& layer : layersFrom(GameRecord(), 5)) {
    sizes.push_back(layer.size());
  }
  CHECK(sizes == std::vector<std::size_t>{1, 4, 25, 121, 568, 2144});
}

TEST_CASE("threads make a book that agrees with the solver, and a run cut short resumes") {
  const GameRecord root = test::game("4757727223234");
  const ScratchFile file;
  std::size_t reported = 0;
  const Resources resources{3, kTableBytes,
                            [&](std::size_t solved, std::size_t) { reported = solved; }};
  const auto generate = [&] {
    ScoreLog log(file.path);
    return scoreOpenings(root, search::Book::mostDiscs(kStandardBoard), log, resources);
  };

  const std::vector<search::Book::Entry> entries = generate();
  CHECK(reported == layersFrom(root, search::Book::mostDiscs(kStandardBoard)).back().size());
  search::Solver solver(kTableBytes);
  for (const auto& [position, score] : entries) {
    REQUIRE(score == solver.solve(position));
  }

  const std::uintmax_t whole = std::filesystem::file_size(file.path);
  std::filesystem::resize_file(file.path, whole / 2);
  CHECK(search::Book(generate()).serialise() == search::Book(entries).serialise());
  // Nothing was solved twice but the line that was cut.
  CHECK(std::filesystem::file_size(file.path) < whole + 30);
}

TEST_CASE("a few positions on the big board are solved by all the threads together") {
  const ScratchFile file;
  ScoreLog log(file.path, kBigBoard);
  const std::vector<GameRecord> lines{test::game("6364521235568751442", kBigBoard)};
  const auto entries = solveAll(lines, log, {2, kTableBytes});
  CHECK(entries.front().score == search::Solver(kTableBytes).solve(lines.front().position()));
  CHECK(ScoreLog(file.path, kBigBoard).find(sharedKey(lines.front().position().mirrored())) ==
        entries.front().score);
}

TEST_CASE("the log trusts only finished lines") {
  const ScratchFile file;
  std::ofstream(file.path) << "12 -3 .\nnonsense\n44 1";
  ScoreLog(file.path).add(test::game("45"), 2);
  const ScoreLog log(file.path);
  CHECK(log.find(sharedKey(test::position("76"))) == -3);
  CHECK(log.find(sharedKey(test::position("45"))) == 2);
  CHECK_FALSE(log.find(sharedKey(test::position("44"))).has_value());
}

}  // namespace four::tools::book
