#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/protocol/game_review.hpp"
#include "engine/search/solver.hpp"
#include "tools/players.hpp"

namespace four::tools {

/// A beginner: it sees four in five of its own fours and two in three of the other side's, and
/// otherwise favours the centre at random.
int carelessMove(const GameRecord& game, std::uint64_t gameSeed);

/// A whole game of the careless player, as `side`, against `rival`.
GameRecord carelessGame(BoardSize size, Side side, const Player& rival, std::uint64_t seed);

/// Checks reviews against a solver of its own, which shares none of the coach's grading.
class ReviewAudit {
 public:
  struct Tally {
    int games = 0;
    int moves = 0;
    int blunders = 0;
    int mistakes = 0;
    int decided = 0;
    /// Decided games whose loser is proven to have played best throughout.
    int faultlessLosses = 0;
    std::map<std::string, int> reasons;
    /// One line for each blunder that was not flagged, sound move that was, or loss with no
    /// turning point of the loser's.
    std::vector<std::string> failures;
  };

  /// The solver must outlive the audit. Without a book it must not be given an opening that needs
  /// one.
  explicit ReviewAudit(search::Solver& judge) : judge_(&judge) {}

  void check(const protocol::GameReview& review);
  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  bool isWorth(const Position& position, int score);
  bool moveIsWorth(const Position& position, int column, int score);
  bool isBlunder(const Position& position, int column);
  void checkMove(const protocol::GameReview& review, int index);

  search::Solver* judge_;
  Tally tally_;
};

}  // namespace four::tools
