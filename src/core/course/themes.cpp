#include "core/course/themes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::course {
namespace {

bool wonOnDiagonal(const Position& end) {
  const std::array<int, 4> steps = lineSteps(end.size());
  return std::ranges::any_of(std::array{steps[1], steps[3]}, [&](int step) {
    const Bitboard pairs = end.winningDiscs() & (end.winningDiscs() >> step);
    return (pairs & (pairs >> (2 * step))) != 0;
  });
}

}  // namespace

int playableThreats(const Position& position, Side side) {
  return holeCount(position.winningHoles(side));
}

std::vector<Theme> themesOfWin(const Position& start, const std::vector<int>& solutions,
                               const GameRecord& end) {
  const int turns = (end.moveCount() - start.discCount() + 1) / 2;
  const Side winner = start.sideToMove();
  std::vector<Theme> themes;
  if (turns == 1) {
    themes.push_back(Theme::Finish);
  } else {
    // The last defence meets no threat, or one with another above it, or several.
    constexpr std::array kEndings{Theme::Squeeze, Theme::Stack, Theme::DoubleThreat};
    const int threats = playableThreats(end.positionAfter(end.moveCount() - 2), winner);
    themes.push_back(kEndings[static_cast<std::size_t>(std::min(threats, 2))]);
  }
  if (turns >= 3) {
    if (std::ranges::all_of(solutions, [&](int column) {
          return playableThreats(start.after(column), winner) == 0;
        })) {
      themes.push_back(Theme::Quiet);
    }
    bool forcing = true;
    for (int discs = start.discCount() + 1; discs < end.moveCount(); discs += 2) {
      forcing = forcing && playableThreats(end.positionAfter(discs), winner) > 0;
    }
    if (forcing) {
      themes.push_back(Theme::Forcing);
    }
  }
  if (wonOnDiagonal(end.position())) {
    themes.push_back(Theme::Diagonal);
  }
  std::ranges::sort(themes);
  return themes;
}

}  // namespace four::course
