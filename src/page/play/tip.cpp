#include "page/play/tip.hpp"

#include <algorithm>
#include <vector>

namespace four::play {

std::optional<Tip> tipAfter(const GameRecord& game, Level winner) {
  if (!game.position().winner() || game.moveCount() - 2 < game.start()) {
    return std::nullopt;
  }
  const Position before = game.positionAfter(game.moveCount() - 2);
  const Side loser = before.sideToMove();
  const std::vector<int> columns = before.legalColumns();
  const auto tip = [&](MessageKey key, std::string_view lesson, int column) {
    return Tip{say(key, {{"level", titleOf(winner)}, {"column", column + 1}}), lesson};
  };
  const auto winnerCanWin = [&](const Position& position) {
    return position.winningHoles(opponent(loser)) != 0;
  };

  const auto win =
      std::ranges::find_if(columns, [&](int each) { return before.winsAt(each, loser); });
  if (win != columns.end()) {
    return tip("tip.missed", "directions", *win);
  }
  const auto safe =
      std::ranges::find_if(columns, [&](int each) { return !winnerCanWin(before.after(each)); });
  if (winnerCanWin(before)) {
    return safe != columns.end() ? tip("tip.block", "block", *safe)
                                 : tip("tip.double", "double-threat", 0);
  }
  return safe != columns.end() ? tip("tip.above", "hole-above", game.lastMove())
                               : tip("tip.squeezed", "odd-even", 0);
}

}  // namespace four::play
