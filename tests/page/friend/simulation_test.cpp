#include "page/friend/simulation.hpp"

#include <doctest/doctest.h>

#include <cstdint>
#include <string>

#include "support/scale.hpp"

namespace four::friends {
namespace {

using test::Simulation;

/// The first fault in so many games, with its seed.
std::string simulate(int games, Simulation::Options options, Simulation::Tally& tally) {
  for (std::uint64_t seed = 1; tally.games < games; ++seed) {
    if (const std::string fault = Simulation(seed, options, tally).run(); !fault.empty()) {
      return "seed " + std::to_string(seed) + ": " + fault;
    }
  }
  MESSAGE(tally.games, " games, ", tally.moves, " moves, ", tally.letters, " letters, ",
          tally.resends, " resends, ", tally.takeBacks, " take-backs, ", tally.resignations,
          " resignations, ", tally.lostSeats, " lost seats, ", tally.races, " races, ", tally.forks,
          " forks, ", tally.matches, " matches, ", tally.swaps, " swaps, ", tally.evenOpenings,
          " even openings");
  return {};
}

TEST_CASE("over a faulty network both sides agree, and no move is lost") {
  bool live = false;
  SUBCASE("by link") {}
  SUBCASE("live") {
    live = true;
  }
  Simulation::Tally tally;
  CHECK(simulate(test::scaled(100, 50'000), {.live = live}, tally) == "");
  CHECK(tally.takeBacks > 0);
  CHECK(tally.resignations > 0);
  CHECK(tally.lostSeats > 0);
  CHECK(tally.matches > 0);
  CHECK(tally.swaps > 0);
  CHECK(tally.evenOpenings > 0);
  CHECK((tally.resends > 0) == live);
}

TEST_CASE("while the host is away, the first to join keeps the seat") {
  for (const bool live : {false, true}) {
    CAPTURE(live);
    Simulation::Tally tally;
    CHECK(simulate(test::scaled(40, 5000), {.live = live, .hostAway = true}, tally) == "");
    CHECK(tally.races > 0);
  }
}

TEST_CASE("players who move from stale second tabs still end in agreement") {
  Simulation::Tally tally;
  CHECK(simulate(test::scaled(20, 20'000), {.live = true, .twoTabs = true}, tally) == "");
  CHECK(tally.forks > 0);
}

TEST_CASE("a live game needs its letters sent again") {
  Simulation::Tally tally;
  CHECK(simulate(10, {.live = true, .withholdsResends = true}, tally) != "");
}

}  // namespace
}  // namespace four::friends
