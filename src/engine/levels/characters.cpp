#include "engine/levels/characters.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "engine/levels/copier.hpp"
#include "engine/levels/network_files.hpp"

namespace four::levels {
namespace {

// These numbers are calibrated by matches, and the steps of the ladder leave little slack. After
// any change, run the commands in docs/levels.md.

constexpr Instinct kRookie{
    .wins = {90, 28, 14}, .blocks = {18, 13, 5}, .gifts = {0, 0, 0}, .noise = 1100};
constexpr Instinct kCasual{
    .blocks = {86, 80, 54}, .gifts = {0, 40, 25}, .wariness = 10, .noise = 35};

struct Searcher {
  int depth;
  std::uint64_t nodes;
  /// People have good days and bad ones, so each game has its own noise. That also keeps every
  /// level within reach of the one below.
  int noiseAtBest;
  int noiseAtWorst;
};

constexpr Searcher kStrong{3, 5'000, 20, 450};

/// How a level varies one of its first four moves. Noise cannot do that job, since no amount suits
/// both a close choice and a clear one. `Foresight` describes the members.
struct OpeningTurn {
  int choices = 1;
  int margin = 0;
  std::uint64_t nodes = 0;  ///< If not the level's usual number.
};
/// By the number of discs on the board, from one.
using Opening = std::array<OpeningTurn, 7>;

/// The first choices are the widest, because the opponent can force the later ones.
constexpr Opening kOpening{{{6, kAnyMargin}, {4, kAnyMargin}, {3, kAnyMargin}, {2}, {2}, {2}, {2}}};
/// Club's noise is large enough to do the rest.
constexpr Opening kClubOpening{{{5, kAnyMargin}, {3, kAnyMargin}, {2, kAnyMargin}}};
/// Casual cannot tell how much worse a move is, so it has no use for a margin.
constexpr Opening kCasualOpening{{{6}, {4}, {3}, {3}, {3}, {4}, {4}}};
/// On a board with a `sharpOpening`, Master takes more time where it is sharpest, and most of its
/// liberties before and after.
constexpr Opening kSharpOpening{{{8, kAnyMargin},
                                 {2, kAnyMargin, 100'000},
                                 {3, 0, 100'000},
                                 {1, 0, 300'000},
                                 {1, 0, 300'000},
                                 {4, kAnyMargin},
                                 {4, kAnyMargin}}};

/// Nobody likes being copied: it makes every searcher concentrate.
constexpr int kDepthWhenCopied = 8;
constexpr int kNoiseWhenCopied = 20;

const Network* networkFor(BoardSize size) {
  return withBoard(size, []<BoardSize Size>() {
    const std::string_view file = networkFiles()[indexOf(Size)];
    static const Network kNetwork({Size}, std::vector<std::int8_t>(file.begin(), file.end()));
    return &kNetwork;
  });
}

Searcher searcherOf(Level level, BoardSize size) {
  if (level == Level::Master) {
    return {kMaxCells, 20'000, 20, boardOf(size).masterNoise};
  }
  return level == Level::Strong ? kStrong : Searcher{2, 1'000, 300, boardOf(size).clubNoise};
}

const Opening& openingOf(Level level, BoardSize size) {
  if (level <= Level::Club) {
    return level == Level::Club ? kClubOpening : kCasualOpening;
  }
  return level == Level::Master && boardOf(size).sharpOpening ? kSharpOpening : kOpening;
}

/// Requires a disc on the board.
OpeningTurn openingTurn(Level level, const Position& position) {
  const Opening& opening = openingOf(level, position.size());
  const auto index = static_cast<std::size_t>(position.discCount() - 1);
  return index < opening.size() ? opening[index] : OpeningTurn{};
}

int noiseInGame(Level level, BoardSize size, std::uint64_t gameSeed) {
  const Searcher searcher = searcherOf(level, size);
  Random day(mix(static_cast<std::uint64_t>(level), gameSeed));
  return searcher.noiseAtBest + day.below(searcher.noiseAtWorst - searcher.noiseAtBest + 1);
}

Foresight foresightOf(Level level, const GameRecord& game, std::uint64_t gameSeed) {
  const Position& position = game.position();
  Foresight foresight = steadyForesight(level, position);
  const OpeningTurn turn = openingTurn(level, position);
  foresight.choices = turn.choices;
  foresight.margin = turn.margin;
  foresight.nodes = std::max(foresight.nodes, turn.nodes);
  if (isBeingCopied(game)) {
    foresight.depth = std::max(foresight.depth, kDepthWhenCopied);
    foresight.noise = kNoiseWhenCopied;
    const Bitboard winning = holesThatBeatCopier(position);
    foresight.aims = foresight.choices > 1 ? winning : quickestAgainstCopier(position, winning);
    foresight.margin = 0;
    foresight.gambles = level < Level::Master;
  } else if (level < Level::Master || position.discCount() > std::ssize(kOpening)) {
    foresight.noise = noiseInGame(level, position.size(), gameSeed);
  }
  return foresight;
}

}  // namespace

Character characterOf(Level level, const GameRecord& game, std::uint64_t gameSeed) {
  const Position& position = game.position();
  if (level == Level::Rookie) {
    return kRookie;
  }
  if (level == Level::Perfect) {
    // For a guess, which on a board that is not solved follows seconds of search.
    return boardOf(position.size()).solved ? steadyForesight(level, position)
                                           : bestForesight(position.size());
  }
  if (position.discCount() == 0) {
    // The empty board needs no search: any column but the two at the edges.
    return Instinct{.choices = position.size().columns - 2};
  }
  if (level == Level::Casual) {
    Instinct casual = kCasual;
    casual.choices = openingTurn(level, position).choices;
    return casual;
  }
  return foresightOf(level, game, gameSeed);
}

bool needsNetwork(Level level, const Position& position) {
  return level == Level::Perfect || (level >= Level::Club && position.discCount() > 0);
}

Foresight steadyForesight(Level level, const Position& position) {
  const Network* network = networkFor(position.size());
  if (level == Level::Perfect) {
    return {.network = network, .nodes = 40'000};
  }
  const Searcher searcher = searcherOf(level, position.size());
  return {network, searcher.depth, searcher.nodes};
}

Foresight bestForesight(BoardSize size) {
  return {.network = networkFor(size), .nodes = 250'000};
}

}  // namespace four::levels
