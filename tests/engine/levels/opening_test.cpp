#include <doctest/doctest.h>

#include <set>
#include <variant>

#include "support.hpp"

namespace four::levels {
namespace {

using namespace test;

std::set<int> columnsPlayed(const GameRecord& line, Level level, std::uint64_t seeds) {
  Computer computer;
  std::set<int> columns;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    columns.insert(computer.play(line, level, seed));
  }
  return columns;
}

TEST_CASE("from Casual up, a level opens in any column but the edges") {
  for (const Level level : {Level::Casual, Level::Club, Level::Strong, Level::Master}) {
    CHECK(columnsPlayed(GameRecord(kStandardBoard), level, 100) == std::set{1, 2, 3, 4, 5});
    CHECK(columnsPlayed(GameRecord(kBigBoard), level, 100) == std::set{1, 2, 3, 4, 5, 6});
  }
}

TEST_CASE("variety neither misses a double threat nor allows one") {
  for (const Level level : {Level::Club, Level::Strong, Level::Master}) {
    INFO(nameOf(level));
    const std::uint64_t seeds = level == Level::Master ? 8 : 40;
    CHECK(columnsPlayed(test::game("4455"), level, seeds) == std::set{2, 5});
    CHECK(columnsPlayed(test::game("445"), level, seeds) == std::set{2, 5});
    CHECK(columnsPlayed(test::game("3355"), level, seeds) == std::set{3});
  }
}

}  // namespace
}  // namespace four::levels
