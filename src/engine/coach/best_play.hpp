#pragma once

#include <optional>
#include <vector>

#include "engine/coach/prover.hpp"

namespace four::coach {

/// The longest win, in the winner's turns, that a person can be expected to follow.
inline constexpr int kFollowableTurns = 8;

/// The first candidate, after `preferred`, that is proven to be worth at least `score`.
std::optional<int> findMove(Prover& prover, const Position& position, int score,
                            search::Budget& allowance, std::optional<int> preferred = std::nullopt);

/// A move that keeps all that `range` proves of the position: its exact score, or else its win.
std::optional<int> findProvenMove(Prover& prover, const Position& position, ScoreRange range,
                                  search::Budget& allowance,
                                  std::optional<int> preferred = std::nullopt);

/// The same, where any such move will do.
std::optional<int> findEasiestMove(Prover& prover, const Position& position, ScoreRange range,
                                   search::Budget& allowance);

/// Of the moves that are worth `score`, as `known` is, the one after which most replies throw a
/// result away, and then most are merely worse. A reply that stays unproven counts as sound.
int findTrickiestMove(Prover& prover, const Position& position, int score, int known,
                      search::Budget& allowance);

/// Of the moves that are worth `score`, the one that a careful player would choose after a disc in
/// the column `last`: it keeps its own threats standing, and answers on top of that disc.
std::optional<int> findNaturalMove(Prover& prover, const Position& position, int score,
                                   std::optional<int> last, search::Budget& allowance);

/// Natural best play by both sides to the end of the game, starting with `column`, whose exact
/// score is `score`. Empty if it stays unproven.
std::vector<int> findBestLine(Prover& prover, const Position& position, int column, int score,
                              search::Budget& allowance);

/// How a line of best play is won. All is empty for a line that is empty or drawn.
struct Finish {
  Finish(const Position& position, const std::vector<int>& line);

  /// Where the winning disc lands.
  Bitboard hole = 0;
  Bitboard four = 0;
  /// Whether the loser had nothing to block, but no move left except under a winning hole.
  bool zugzwang = false;
};

}  // namespace four::coach
