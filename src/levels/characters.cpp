#include "levels/characters.hpp"

namespace four {
namespace {

// These numbers are calibrated by matches. After any change, run the ladder in docs/levels.md.

constexpr Instinct kRookie{
    .wins = {70, 60, 35}, .blocks = {40, 25, 10}, .gifts = {0, 0, 0}, .whim = 600};
constexpr Instinct kCasual{.blocks = {87, 80, 66}, .gifts = {0, 60, 35}, .whim = 200};

}  // namespace

Character characterOf(Level level, const Position& /*position*/) {
  switch (level) {
    case Level::Rookie:
      return kRookie;
    case Level::Casual:
      return kCasual;
    case Level::Club:
      return Foresight{.depth = 2, .nodes = 1'000, .whim = 100};
    case Level::Strong:
      return Foresight{.depth = 5, .nodes = 10'000, .whim = 40};
    case Level::Master:
    case Level::Perfect:
      break;
  }
  return Foresight{.nodes = 60'000, .whim = 20};
}

Foresight bestForesight(BoardSize /*size*/) {
  return {.nodes = 400'000};
}

}  // namespace four
