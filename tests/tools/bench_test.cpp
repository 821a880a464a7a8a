#include "tools/bench.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace four::tools::bench {
namespace {

std::vector<Case> casesIn(const std::string& text) {
  std::istringstream lines(text);
  std::vector<Case> cases;
  for (std::string line; std::getline(lines, line);) {
    cases.push_back(*parseCase(line, kStandardBoard));
  }
  return cases;
}

}  // namespace

TEST_CASE("a set gives each position no score, its own, or one for each column") {
  const auto cases = casesIn("-\n44 -3\n111111 - -2 4 0 -1 1 2\n");
  CHECK_FALSE(cases[0].expected.has_value());
  CHECK(cases[1].expected == -3);
  CHECK(cases[2].expected == 4);
}

TEST_CASE("a bad line is refused with its cause") {
  CHECK(parseCase("45 1x", kStandardBoard).error().message == "\"1x\" is not a score.");
  CHECK(parseCase("48", kStandardBoard).error().message.starts_with("Move 2 is in column 8"));
}

TEST_CASE("a search that is watched visits the same nodes, and stops when told") {
  const Position position = casesIn("77152652").front().game.position();
  search::Solver plain(0);
  const int score = plain.solve(position);
  search::Solver watched(0);
  int asked = 0;
  const auto timing = timeSolve(watched, position, [&] { return ++asked > 0; });
  REQUIRE(timing.has_value());
  CHECK(asked > 0);
  CHECK(timing->score == score);
  CHECK(timing->nodes == plain.nodes());
  CHECK_FALSE(timeSolve(watched, Position(), [] { return false; }).has_value());
}

TEST_CASE("another solver's own figures are averaged, and its wrong scores counted") {
  const auto cases = casesIn("4 -1\n44 1\n444\n");
  const auto timings = timeCommand("awk '{ print $1, 1, 10 * NR, 100 * NR }'", cases);
  REQUIRE(static_cast<bool>(timings));
  const Summary summary = summarise(cases, *timings);
  CHECK(summary.meanNodes == doctest::Approx(20));
  CHECK(summary.meanMicroseconds == doctest::Approx(200));
  CHECK(summary.wrong == 1);
}

TEST_CASE("a command that fails or answers out of turn is reported") {
  const auto cases = casesIn("4\n44\n");
  CHECK(timeCommand("exit 3", cases).error().message == "\"exit 3\" failed");
  CHECK(timeCommand("echo 4 0 1 1", cases).error().message.ends_with("MICROSECONDS for 44"));
  CHECK(timeCommand("echo 44 0 1 1", cases).error().message.ends_with("MICROSECONDS for 4"));
}

}  // namespace four::tools::bench
