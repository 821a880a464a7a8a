#include "page/view/victory.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/rules/lines.hpp"
#include "core/rules/random.hpp"

namespace four::view {
namespace {

constexpr int kConfettiCount = 80;

struct Direction {
  Cell step;
  Shape link;
};

constexpr std::array<Direction, 4> kDirections{{{{1, 0}, Shape::LinkAcross},
                                                {{0, 1}, Shape::LinkUp},
                                                {{1, 1}, Shape::LinkRising},
                                                {{1, -1}, Shape::LinkFalling}}};

float between(Random& random, float low, float high) {
  return low + (high - low) * static_cast<float>(random.below(1000)) / 1000;
}

/// How many of `discs` follow `cell` without a break, going by `step`.
int runFrom(BoardSize size, Bitboard discs, Cell cell, Cell step) {
  const Cell next{cell.column + step.column, cell.row + step.row};
  return size.contains(next) && (discs & size.bit(next)) != 0 ? 1 + runFrom(size, discs, next, step)
                                                              : 0;
}

/// The light spreads along the line from the disc that won.
float lightAt(Cell cell, Cell last, float reveal) {
  const int distance = std::max(std::abs(cell.column - last.column), std::abs(cell.row - last.row));
  return std::clamp(2.5F * reveal - 0.5F * static_cast<float>(std::min(distance, 3)), 0.0F, 1.0F);
}

}  // namespace

void addConfetti(const Position& won, float progress, const Layout& layout,
                 std::vector<Stamp>& stamps) {
  const std::vector<Cell> line = cellsOf(won.size(), won.winningDiscs());
  const Side winner = *won.winner();
  // Each piece's flight follows from the position alone, so there is nothing to keep between
  // frames.
  Random random(won.key());
  for (int piece = 0; piece < kConfettiCount; ++piece) {
    const Cell origin = random.pick(line);
    const float spread = between(random, -3.4F, 3.4F);
    const float lift = between(random, 2.5F, 8.5F);
    const float life = between(random, 0.65F, 1);

    // Air soon takes the speed of the burst, and then the piece sinks.
    const float left = 1 - progress;
    const float flown = 1 - left * left * left * left;
    const float column = static_cast<float>(origin.column) + spread * flown;
    const float row = static_cast<float>(origin.row) + lift * flown - 4.5F * progress * progress;
    // The canvas ends a little above and below the board, and a piece fades as it gets there.
    const int toEdge = std::min(layout.y(row), layout.height() - layout.y(row));
    const float opacity = std::min(
        {1.0F, 4 * (life - progress), 2 * static_cast<float>(toEdge) / layout.cell() - 0.3F});
    if (opacity > 0) {
      const Sprite sprite =
          piece % 4 == 0 ? Sprite{Shape::Spark}
                         : Sprite{Shape::Confetti, piece % 8 == 1 ? opponent(winner) : winner};
      stamps.push_back({sprite, layout.x(column), layout.y(row), opacity});
    }
  }
}

void addWinningLine(const GameRecord& game, const Instant& instant, const Layout& layout,
                    std::vector<Stamp>& stamps) {
  const Position& position = game.position();
  if (!position.winner() || instant.reveal <= 0) {
    return;
  }
  const BoardSize size = position.size();
  const Bitboard winners = position.winningDiscs();
  const Cell last = *game.lastCell();
  const std::vector<Cell> line = cellsOf(size, winners);

  for (const Cell cell : line) {
    for (const auto& [step, link] : kDirections) {
      const int ahead = runFrom(size, winners, cell, step);
      const int behind = runFrom(size, winners, cell, {-step.column, -step.row});
      // Discs of two different lines can be neighbours too.
      if (ahead > 0 && behind + ahead >= 3) {
        const Cell next{cell.column + step.column, cell.row + step.row};
        stamps.push_back(
            {{link},
             (layout.x(cell.column) + layout.x(next.column)) / 2,
             (layout.y(cell.row) + layout.y(next.row)) / 2,
             std::min(lightAt(cell, last, instant.reveal), lightAt(next, last, instant.reveal))});
      }
    }
  }
  for (const Cell cell : line) {
    const int x = layout.x(cell.column);
    const int y = layout.y(cell.row);
    if ((instant.settled & size.bit(cell)) != 0) {
      stamps.push_back({{Shape::Disc, *position.winner()}, x, y});
    }
    stamps.push_back({{Shape::WinRing}, x, y, lightAt(cell, last, instant.reveal)});
  }
}

}  // namespace four::view
