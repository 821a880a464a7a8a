#include "tools/openings/even.hpp"

#include <algorithm>
#include <cstddef>

namespace four::tools::openings {
namespace {

/// A real choice has this many columns that hold the draw, and as many that lose.
constexpr std::size_t kLeastOfEach = 2;
constexpr int kMostTries = 50000;

/// Whether `whole` has every disc of `part`.
bool holds(const Position& whole, const Position& part) {
  return std::ranges::all_of(
      kSides, [&](Side side) { return (part.discs(side) & ~whole.discs(side)) == 0; });
}

}  // namespace

std::optional<GameRecord> EvenFinder::next(BoardSize board, int discs) {
  for (int tries = 0; tries < kMostTries; ++tries) {
    const GameRecord game = sample(board, discs);
    if (game.moveCount() == discs && isNew(game.position()) && isEven(game.position())) {
      found_.push_back(game.position());
      return game;
    }
  }
  return std::nullopt;
}

/// Of two columns drawn by lot it takes the more central, as people do. It stops at a threat.
GameRecord EvenFinder::sample(BoardSize board, int discs) {
  GameRecord game(board);
  while (game.moveCount() < discs) {
    const std::vector<int> columns = game.position().legalColumns();
    const int one = random_.pick(columns);
    const int other = random_.pick(columns);
    const GameRecord next = game.after(board.offCentre(other) < board.offCentre(one) ? other : one);
    if (next.position().threats(game.position().sideToMove()) != 0) {
      break;
    }
    game = next;
  }
  return game;
}

bool EvenFinder::isNew(const Position& position) const {
  // One disc more is the same game, a move later.
  return std::ranges::none_of(found_, [&](const Position& known) {
    return position.discCount() - known.discCount() <= 1 &&
           (holds(position, known) || holds(position.mirrored(), known));
  });
}

std::optional<bool> EvenFinder::reaches(const Position& position, int score) {
  search::Budget budget{nodes_};
  return solver_->reaches(position, score, budget);
}

std::vector<int> EvenFinder::choicesIn(const Position& drawn) {
  std::vector<int> holding;
  std::size_t losing = 0;
  for (const int column : drawn.legalColumns()) {
    const auto refuted = reaches(drawn.after(column), 1);
    if (refuted == false) {
      holding.push_back(column);
    }
    losing += refuted == true ? 1 : 0;
  }
  // A column and its reflection are one choice.
  const std::size_t twins = drawn == drawn.mirrored() ? 1 : 0;
  if (holding.size() < kLeastOfEach + twins || losing < kLeastOfEach) {
    holding.clear();
  }
  return holding;
}

bool EvenFinder::isEven(const Position& position) {
  if (reaches(position, 1) != false || reaches(position, 0) != true) {
    return false;
  }
  const std::vector<int> choices = choicesIn(position);
  const auto leavesChoice = [&](int column) { return !choicesIn(position.after(column)).empty(); };
  return boardOf(position.size()).solved ? std::ranges::count_if(choices, leavesChoice) >= 2
                                         : std::ranges::any_of(choices, leavesChoice);
}

}  // namespace four::tools::openings
