#include "engine/levels/network.hpp"

#include <doctest/doctest.h>

#include <cstddef>

#include "core/rules/bitboard.hpp"
#include "engine/levels/characters.hpp"
#include "engine/levels/network_files.hpp"
#include "support.hpp"

namespace four::levels {
namespace {

using namespace test;

using Shape = NetworkShape;

/// The network as its shape describes it, one number at a time.
int judgeSlowly(Shape shape, const std::vector<std::int8_t>& weights, const Position& position) {
  const Features features = featuresOf(shape.board, Layout::of(position));
  const auto side = static_cast<std::size_t>(position.discCount() % 2);
  std::vector<std::int64_t> second(Shape::kSecond);
  for (std::size_t unit = 0; unit < Shape::kFirst; ++unit) {
    int sum = weights[Shape::firstBias(side) + unit % Shape::kHalf];
    for (std::size_t plane = 0; plane < kFeaturePlanes; ++plane) {
      for (Bitboard holes = features[plane]; holes != 0; holes &= holes - 1) {
        const int bit = lowestBit(holes);
        const int seen = unit < Shape::kHalf ? bit : shape.reflected(bit);
        sum += weights[shape.feature(plane, seen) + unit % Shape::kHalf];
      }
    }
    for (std::size_t next = 0; next < Shape::kSecond; ++next) {
      second[next] += std::int64_t{std::clamp(sum, 0, Shape::kLargest)} *
                      weights[Shape::second(side, unit) + next];
    }
  }
  std::int64_t total = 0;
  for (std::size_t unit = 0; unit < Shape::kSecond; ++unit) {
    const std::int64_t sum =
        second[unit] + std::int64_t{Shape::kOne} * weights[Shape::secondBias(side) + unit];
    total += std::max<std::int64_t>(sum, 0) * weights[Shape::output(side) + unit];
  }
  return static_cast<int>(total * kJudgementUnit / Shape::kOne / Shape::kOne / Shape::kOne);
}

Features featuresByLines(const Position& position) {
  const BoardSize size = position.size();
  const Bitboard empty = size.allHoles() & ~position.occupied();
  Features features{};
  for (const Side side : {Side::Red, Side::Gold}) {
    const std::size_t first = side == Side::Red ? 0 : 4;
    features[first + 1] = position.threats(side);
    features[first + 3] = empty;
    for (const Bitboard line : allLines(size)) {
      const bool open = (line & position.discs(opponent(side))) == 0;
      const bool upright = (line & (line >> 1)) != 0;
      const Bitboard own = line & position.discs(side);
      features[first] |= open ? own : 0;
      if (open && !upright) {
        features[first + 2] |= holeCount(own) == 2 ? line & empty & ~features[first + 1] : 0;
        features[first + 3] &= ~line;
      }
    }
  }
  features.back() = position.reachableHoles();
  return features;
}

TEST_CASE("the features agree with a count of each line") {
  for (const BoardSize size : kBoards) {
    for (const int emptyHoles : {36, 24, 8}) {
      for (const GameRecord& line : quietGames(size, scaled(20, 200), emptyHoles)) {
        const Position& position = line.position();
        CHECK(featuresOf(size, Layout::of(position)) == featuresByLines(position));
      }
    }
  }
}

TEST_CASE("the packed sums equal plain arithmetic, up to the largest weights") {
  Random random(3);
  for (const BoardSize size : kBoards) {
    for (const int percentNegative : {0, 50, 100}) {
      const Shape shape{size};
      std::vector<std::int8_t> weights(shape.weightCount());
      for (std::size_t index = 0; index < weights.size(); ++index) {
        const int largest = index < Shape::secondBias(0) ? Shape::kLargestSecond : Shape::kLargest;
        const int weight = percentNegative == 50 ? random.below(largest + 1) : largest;
        weights[index] =
            static_cast<std::int8_t>(random.percent(percentNegative) ? -weight : weight);
      }
      // Small output weights keep the judgement within its limits, where it can be compared.
      for (std::size_t index = Shape::output(0); index < Shape::output(2); ++index) {
        weights[index] = static_cast<std::int8_t>(
            index % 8 == 0 ? 1 : random.below(2) * static_cast<int>(percentNegative == 50));
      }
      const Network network(shape, weights);
      Network::Reader reader(network);
      for (const GameRecord& line : quietGames(size, 10, 20)) {
        const Position& position = line.position();
        CHECK(reader.judge(featuresOf(size, Layout::of(position)), position.discCount()) ==
              judgeSlowly(shape, weights, position));
      }
    }
  }
}

TEST_CASE("the shipped weights fit the network") {
  REQUIRE(networkFiles().size() == kBoards.size());
  for (std::size_t index = 0; index < kBoards.size(); ++index) {
    const std::string_view file = networkFiles()[index];
    CHECK(file.size() == Shape{kBoards[index]}.weightCount());
    CHECK(std::ranges::all_of(file.substr(0, Shape::secondBias(0)), [](char weight) {
      return std::abs(static_cast<std::int8_t>(weight)) <= Shape::kLargestSecond;
    }));
  }
}

/// The mean judgement for `side`, where it has the only threat on the board, on such a row.
int worthOfLoneThreat(BoardSize size, Side side, bool oddRow) {
  Bitboard rows = 0;
  for (int row = oddRow ? 2 : 1; row < size.rows; row += 2) {
    rows |= size.rowMask(row);
  }
  const auto games = sampleGames(size, 150, [&](const Position& game) {
    const Bitboard threats = game.threats(side);
    return game.discCount() >= size.cells() / 2 && game.threats(opponent(side)) == 0 &&
           isOneHole(threats) && (threats & rows & ~game.reachableHoles()) != 0;
  });
  Network::Reader reader(*bestForesight(size).network);
  int total = 0;
  for (const GameRecord& line : games) {
    const Position& position = line.position();
    const int value = reader.judge(featuresOf(size, Layout::of(position)), position.discCount());
    total += position.sideToMove() == side ? value : -value;
  }
  return total / static_cast<int>(games.size());
}

TEST_CASE("the network knows which rows each side wants its threats on") {
  const auto gainFromOddRow = [](BoardSize size, Side side) {
    return worthOfLoneThreat(size, side, true) - worthOfLoneThreat(size, side, false);
  };
  constexpr int kClearly = kJudgementUnit / 2;
  CHECK(gainFromOddRow(kStandardBoard, Side::Red) > kClearly);
  CHECK(gainFromOddRow(kStandardBoard, Side::Gold) < -kClearly);
  // With seven rows the other columns hold an odd number of discs, so the sides change places.
  CHECK(gainFromOddRow(kBigBoard, Side::Red) < -kClearly);
  CHECK(gainFromOddRow(kBigBoard, Side::Gold) > kClearly);
}

}  // namespace
}  // namespace four::levels
