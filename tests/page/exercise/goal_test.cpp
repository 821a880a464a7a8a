#include "page/exercise/goal.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <vector>

#include "engine/coach/service.hpp"
#include "engine/search/plain_search.hpp"
#include "support/positions.hpp"
#include "support/scale.hpp"

namespace four::exercise {
namespace {

using protocol::Assessment;
using protocol::Grade;

/// A random game, stopped with few enough holes left for minimax.
GameRecord endgame(BoardSize board, Random& random) {
  constexpr int kEmptyHoles = 13;
  GameRecord game(board);
  while (game.moveCount() < board.cells() - kEmptyHoles) {
    std::vector<int> columns = game.position().legalColumns();
    std::erase_if(columns, [&](int column) { return game.after(column).isOver(); });
    game = columns.empty() ? GameRecord(board) : game.after(random.pick(columns));
  }
  return game;
}

/// A position, with what minimax says of each column.
struct Truth {
  explicit Truth(const GameRecord& start) : game(start) {
    search::PlainSearch minimax;
    for (const int column : game.position().legalColumns()) {
      scores[column] = -minimax.score(game.position().after(column));
    }
    best = std::ranges::max_element(scores, {}, [](auto each) { return each.second; })->first;
  }

  /// The table of mistakes in docs/coach.md.
  [[nodiscard]] bool isMistake(int column) const {
    const int score = scores.at(column);
    const int most = scores.at(best);
    const int turns = turnsToWin(game.position(), score);
    const int bestTurns = turnsToWin(game.position(), most);
    if (score == most || outcomeOf(score) != outcomeOf(most)) {
      return score != most;
    }
    if (score > 0) {
      return bestTurns <= 2;
    }
    return turns == 1 ||
           (turns <= 4 ? bestTurns >= turns + 3 : turns <= 6 && bestTurns >= 2 * turns);
  }

  GameRecord game;
  std::map<int, int> scores;
  int best = 0;
};

/// Judges tries as an exercise does, with the real coach as the worker.
struct Judge {
  Assessment assess(const protocol::AssessRequest& request) {
    return std::get<Assessment>(worker.serve(request));
  }
  Judgement attempt(const Task& task, int column) {
    const Judgement judgement = judge(task, column, assess(requestFor(task, column)));
    seen.insert(judgement);
    return judgement;
  }
  static void forEndgames(auto check) {
    Random random(21);
    for (const BoardSize board : kBoards) {
      for (int round = 0; round < test::scaled(25, 1000); ++round) {
        const Truth truth(endgame(board, random));
        INFO(notation::formatMoves(truth.game));
        check(truth);
      }
    }
  }

  coach::Service worker{std::size_t{1} << 20};
  std::set<Judgement> seen;
};

TEST_CASE_FIXTURE(Judge, "the best move is every one with minimax's score") {
  forEndgames([&](const Truth& truth) {
    for (const auto& [column, score] : truth.scores) {
      CHECK(attempt({truth.game, Goal::BestMove}, column) ==
            (score == truth.scores.at(truth.best) ? Judgement::Right : Judgement::Wrong));
    }
  });
  CHECK(seen.size() == 2);
}

TEST_CASE_FIXTURE(Judge, "with nothing to beat, a better move is every one that is no mistake") {
  forEndgames([&](const Truth& truth) {
    for (const auto& [column, score] : truth.scores) {
      CHECK(attempt({truth.game, Goal::BetterMove}, column) ==
            (truth.isMistake(column) ? Judgement::Wrong : Judgement::Right));
    }
  });
  CHECK(seen.size() == 2);
}

TEST_CASE_FIXTURE(Judge, "a better move also beats the one played, in a review or long after") {
  forEndgames([&](const Truth& truth) {
    for (const auto& [played, before] : truth.scores) {
      const Assessment review =
          assess({.game = truth.game, .played = played, .everyColumn = false, .strict = true});
      REQUIRE(review.mistake == (before < truth.scores.at(truth.best)));
      if (!review.mistake) {
        continue;
      }
      const Task stored{truth.game, Goal::BetterMove, Task::Mistake{played, review.best}};
      Task fresh = stored;
      fresh.known = review.known;
      for (const auto& [column, score] : truth.scores) {
        const Judgement sound = score > before ? Judgement::Right : Judgement::NoBetter;
        const Judgement due = truth.isMistake(column) ? Judgement::Wrong : sound;
        CHECK(attempt(fresh, column) == due);
        CHECK(attempt(stored, column) == due);
      }
    }
  });
  CHECK(seen.size() == 3);
}

TEST_CASE("a move that is not proven is right only where no other is surer") {
  const Task better{test::game("45", test::kBigBoard), Goal::BetterMove, Task::Mistake{0, 1}};
  Assessment grade{.best = 2, .grade = Grade::Unknown};
  CHECK(judge({better.start, Goal::BestMove}, 2, grade) == Judgement::Unproven);
  CHECK(judge(better, 3, grade) == Judgement::Right);
  CHECK(judge(better, 0, grade) == Judgement::NoBetter);

  grade.outcome = Outcome::Win;
  CHECK(judge(better, 3, grade) == Judgement::Unproven);
  CHECK(judge(better, 2, grade) == Judgement::Right);

  // The exercise gives this move as its answer, whatever a deeper look finds.
  grade.mistake = true;
  CHECK(judge(better, 1, grade) == Judgement::Right);
  CHECK(judge(better, 3, grade) == Judgement::Wrong);
}

}  // namespace
}  // namespace four::exercise
