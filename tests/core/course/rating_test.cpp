#include "core/course/rating.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/rules/random.hpp"
#include "engine/levels/engine.hpp"
#include "proof.hpp"
#include "support/positions.hpp"

namespace four::course {
namespace {

using test::kBigBoard;

constexpr int kGames = 30;

/// Someone who always takes the suggested level, beginning with Rookie.
struct Newcomer {
  Rating rating;
  Level level = Level::Rookie;

  void finish(double score) {
    rating = advance(rating, {static_cast<double>(ratingOf(level)), score});
    level = levelToSuggest(rating.value, level, score >= 1);
  }
};

/// `play` gives a game's score.
template <typename Play>
double ratingAfterGames(Play play) {
  Newcomer player;
  for (int game = 0; game < kGames; ++game) {
    player.finish(play(player.level, game));
  }
  return player.rating.value;
}

double scoreByElo(int strength, Level level, Random& random) {
  const double chance = 1 / (1 + std::pow(10, (ratingOf(level) - strength) / 400.0));
  return random.below(1'000'000) < chance * 1'000'000 ? 1.0 : 0.0;
}

TEST_CASE("a suggestion is at most one above a level just beaten, and never above one that won") {
  CHECK(closestLevel(Rating().value, kStandardBoard) == Level::Rookie);
  CHECK(levelToSuggest(2400, Level::Rookie, true) == Level::Casual);
  CHECK(levelToSuggest(2400, Level::Club, false) == Level::Club);
  CHECK(levelToSuggest(2400, Level::Perfect, true) == Level::Perfect);
  CHECK(levelToSuggest(400, Level::Master, false) == Level::Rookie);
}

TEST_CASE("easy wins, however many, lift a newcomer by one level") {
  Rating rating;
  for (int game = 0; game < 20; ++game) {
    rating = advance(rating, {static_cast<double>(ratingOf(Level::Rookie)), 1});
  }
  CHECK(closestLevel(rating.value, kStandardBoard) == Level::Casual);
}

TEST_CASE("simulated newcomers meet their own level within six games") {
  constexpr int kTrials = 200;
  Random random(1);
  for (const Level own : {Level::Casual, Level::Club, Level::Strong, Level::Master}) {
    int arrived = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      Newcomer player;
      for (int game = 0; game < 6 && player.level != own; ++game) {
        player.finish(scoreByElo(ratingOf(own), player.level, random));
      }
      arrived += player.level == own ? 1 : 0;
    }
    MESSAGE(nameOf(own), " in ", arrived, " of ", kTrials, " trials");
    CHECK(arrived >= kTrials * 9 / 10);
  }
}

TEST_CASE("the worked example of Glickman's paper comes out") {
  const Rating rating =
      rate({1500, 200, 0.06},
           std::array{Encounter{1400, 1, 30}, Encounter{1550, 0, 100}, Encounter{1700, 0, 300}});
  CHECK(std::abs(rating.value - 1464.06) < 0.02);
  CHECK(std::abs(rating.deviation - 151.52) < 0.01);
  CHECK(std::abs(rating.volatility - 0.05999) < 0.00001);
}

TEST_CASE("a rating settles, and stays finite however one-sided the results are") {
  Rating rating;
  CHECK(rating.isProvisional());
  for (int game = 0; game < 5000; ++game) {
    rating = rate(rating, std::array{Encounter{400, 1}});
  }
  CHECK(rating.value < 2500);
  for (int game = 0; game < 200; ++game) {
    rating = rate(rating, std::array{Encounter{800, static_cast<double>(game % 2)}});
  }
  CHECK(std::abs(rating.value - 800) < 100);
  CHECK_FALSE(rating.isProvisional());
}

TEST_CASE("a rating never falls below 100") {
  Rating rating;
  for (int game = 0; game < 50; ++game) {
    rating = rate(rating, std::array{Encounter{280, 0}});
  }
  CHECK(rating.value == 100);
}

TEST_CASE("the suggested level is the closest one that plays on the board") {
  CHECK(closestLevel(-300, kStandardBoard) == Level::Rookie);
  CHECK(closestLevel(1300, kStandardBoard) == Level::Club);
  CHECK(closestLevel(2600, kStandardBoard) == Level::Perfect);
  CHECK(closestLevel(2600, kWideBoard) == Level::Master);
}

TEST_CASE("simulated players 300 points apart are ranked in order after 30 games") {
  constexpr int kTrials = 200;
  Random random(1);
  int inOrder = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::vector<double> ratings;
    for (int strength = 500; strength <= 2000; strength += 300) {
      ratings.push_back(ratingAfterGames(
          [&](Level level, int /*game*/) { return scoreByElo(strength, level, random); }));
    }
    inOrder += std::ranges::is_sorted(ratings) ? 1 : 0;
  }
  MESSAGE("all six in order in ", inOrder, " of ", kTrials, " trials");
  CHECK(inOrder >= kTrials * 9 / 10);
}

TEST_CASE("the levels themselves, rated as newcomers, are ranked in order after 30 games") {
  levels::Engine engine(prover());
  const auto scoreOf = [&](Level player, Side side, Level rival, std::uint64_t seed) {
    GameRecord game;
    while (!game.isOver()) {
      const bool own = game.position().sideToMove() == side;
      game = game.after(engine.move(game, own ? player : rival, own ? ~seed : seed).finish());
    }
    return game.winner() ? static_cast<double>(game.winner() == side) : 0.5;
  };
  for (int trial = 0; trial < test::scaled(1, 100); ++trial) {
    std::vector<double> ratings;
    for (const Level player : {Level::Rookie, Level::Casual, Level::Club, Level::Strong}) {
      ratings.push_back(ratingAfterGames([&](Level rival, int game) {
        return scoreOf(
            player, game % 2 == 0 ? Side::Red : Side::Gold, rival,
            static_cast<std::uint64_t>(trial) * kGames + static_cast<std::uint64_t>(game));
      }));
    }
    MESSAGE("Rookie to Strong: ", ratings[0], " ", ratings[1], " ", ratings[2], " ", ratings[3]);
    CHECK(std::ranges::is_sorted(ratings));
  }
}

}  // namespace
}  // namespace four::course
