#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "scratch_file.hpp"
#include "support/positions.hpp"
#include "tools/ordering/habit_tuner.hpp"
#include "tools/ordering/sampler.hpp"
#include "tools/ordering/training.hpp"

namespace four::tools::ordering {
namespace {

using test::kBigBoard;

using search::Weights;
using Grid = search::GridOf<kStandardBoard>;
using Samples = std::vector<Sample<Grid>>;

/// How often the network alone, as the search computes it, prefers a move that reaches the target.
int goodChoices(const Weights& weights, const Samples& samples) {
  return static_cast<int>(std::ranges::count_if(samples, [&](const Sample<Grid>& sample) {
    const Problem<Grid> problem = sample.problem();
    const search::Network<Grid> network(weights, problem);
    std::vector<std::pair<int, int>> prioritiesAndLosses;
    for (Bitboard64 moves = problem.replies; moves != 0; moves &= moves - 1) {
      search::Branch<Grid> branch;
      branch.follow(problem, lowestOf(moves));
      if (const int cost = sample.costs[static_cast<std::size_t>(columnOf(Grid::kSize, moves))]) {
        prioritiesAndLosses.emplace_back(network.priority(branch), -cost);
      }
    }
    return std::ranges::max(prioritiesAndLosses).second < 0;
  }));
}

}  // namespace

TEST_CASE("training makes weights that choose well in searches it never saw") {
  const ScratchFile file;
  std::ostringstream progress;
  const auto trained = train({file.path, 25, 5, 0}, progress);
  REQUIRE(static_cast<bool>(trained));
  REQUIRE(trained->size() == Weights::fileBytes(kStandardBoard));
  const auto untrained = train({file.path, 0, 0, 0}, progress);

  Sampler<Grid> sampler(Weights::shipped(kStandardBoard));
  Samples unseen;
  for (std::uint64_t seed = 1'000'000; unseen.size() < test::scaled(200U, 2000U); ++seed) {
    std::ranges::copy(sampler.sample(seed), std::back_inserter(unseen));
  }
  const int learned = goodChoices(Weights::parse(*trained), unseen);
  CHECK(learned > goodChoices(Weights::parse(*untrained), unseen) * 3 / 2);
  CHECK(goodChoices(Weights::shipped(kStandardBoard), unseen) > learned);
}

TEST_CASE("the big board has samples and weights of its own") {
  const ScratchFile file;
  std::ostringstream progress;
  const auto trained = train({file.path, 3, 1, 0, kBigBoard}, progress);
  REQUIRE(static_cast<bool>(trained));
  CHECK(trained->size() == Weights::fileBytes(kBigBoard));
  CHECK(train({file.path, 0, 1, 0}, progress).error().message.ends_with("not a file of samples"));
}

TEST_CASE("tuning from nothing finds that moves which make threats should come first") {
  Weights weights = Weights::shipped(kStandardBoard);
  weights.habits = {};
  tuneHabits(kStandardBoard, weights, test::scaled(150, 3000), 1);
  int threats = 0;
  for (const search::Habits& habits : weights.habits) {
    threats += habits[search::Threat] + habits[search::OwnLine] - habits[search::Reply];
  }
  CHECK(threats > 0);
}

TEST_CASE("training refuses a file that holds something else, and leaves it alone") {
  const ScratchFile file;
  std::ofstream(file.path) << std::string(100, 'x');
  std::ostringstream progress;
  CHECK(train({file.path, 1, 1, 0}, progress).error().message.ends_with("not a file of samples"));
  CHECK(std::filesystem::file_size(file.path) == 100);
}

}  // namespace four::tools::ordering
