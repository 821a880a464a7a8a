#include "tools/review_audit.hpp"

#include <algorithm>
#include <cstddef>

#include "core/notation/moves.hpp"
#include "core/protocol/summary.hpp"
#include "core/rules/random.hpp"

namespace four::tools {
namespace {

/// The score of a win by the side to move with its `turns`th disc from now.
int winAfter(const Position& position, int turns) {
  return winScore(position.size(), position.discCount() + (2 * turns) - 2);
}

/// The least score of a side that is still there after `turns` of the other side's discs.
int survives(const Position& position, int turns) {
  return std::min(0, 1 - winScore(position.size(), position.discCount() + (2 * turns) - 1));
}

}  // namespace

int carelessMove(const GameRecord& game, std::uint64_t gameSeed) {
  const Position& position = game.position();
  constexpr int kSeesOwn = 80;
  constexpr int kSeesOthers = 67;
  Random random(mix(gameSeed, position.key()));
  const Side side = position.sideToMove();
  std::vector<int> weighted;
  for (const Side owner : {side, opponent(side)}) {
    for (const int column : position.legalColumns()) {
      if (position.winsAt(column, owner) &&
          random.percent(owner == side ? kSeesOwn : kSeesOthers)) {
        return column;
      }
    }
  }
  for (const int column : position.legalColumns()) {
    const int weight = 1 + std::min(column, position.size().columns - 1 - column);
    weighted.insert(weighted.end(), static_cast<std::size_t>(weight), column);
  }
  return random.pick(weighted);
}

GameRecord carelessGame(BoardSize size, Side side, const Player& rival, std::uint64_t seed) {
  GameRecord game(size);
  while (!game.isOver()) {
    game = game.after(game.position().sideToMove() == side ? carelessMove(game, seed)
                                                           : rival(game, seed));
  }
  return game;
}

bool ReviewAudit::isWorth(const Position& position, int score) {
  search::Budget budget = search::Budget::unlimited();
  return judge_->reaches(position, score, budget).value_or(false);
}

bool ReviewAudit::moveIsWorth(const Position& position, int column, int score) {
  return !isWorth(position.after(column), 1 - score);
}

bool ReviewAudit::isBlunder(const Position& position, int column) {
  const auto fallsShort = [&](int score) {
    return !moveIsWorth(position, column, score) && isWorth(position, score);
  };
  for (const int turns : {1, 2}) {
    if (winAfter(position, turns) > 0 && fallsShort(winAfter(position, turns))) {
      return true;
    }
  }
  if (fallsShort(survives(position, 1))) {
    return true;
  }
  for (int turns = 2; turns <= protocol::kShortTurns; ++turns) {
    if (!moveIsWorth(position, column, survives(position, turns)) &&
        isWorth(position, survives(position, turns + 2))) {
      return true;
    }
  }
  return boardOf(position.size()).solved && (fallsShort(0) || fallsShort(1));
}

void ReviewAudit::checkMove(const protocol::GameReview& review, int index) {
  const Position position = review.game().positionAfter(index);
  const int column = review.game().move(index);
  const protocol::Assessment& graded = *review.assessment(index);
  const auto fail = [&](const char* fault) {
    tally_.failures.push_back(notation::formatMoves(review.game()) + " move " +
                              std::to_string(index + 1) + ": " + fault);
  };
  ++tally_.moves;
  const bool blunder = isBlunder(position, column);
  tally_.blunders += blunder ? 1 : 0;
  if (!graded.mistake) {
    if (blunder) {
      fail("a blunder is not flagged");
    }
    return;
  }
  ++tally_.mistakes;
  ++tally_.reasons[std::string(nameOf(graded.reason))];
  // The coach's score only says where to look: the judge proves both halves. An early score
  // comes from the repertoire, which has a checker of its own, and could take the judge hours.
  const auto score = graded.scores[static_cast<std::size_t>(column)];
  if (!blunder && score && index >= boardOf(position.size()).discsToProveColumns &&
      (moveIsWorth(position, column, *score + 1) ||
       !moveIsWorth(position, graded.best, *score + 1))) {
    fail("the column recommended is no better");
  }
}

void ReviewAudit::check(const protocol::GameReview& review) {
  ++tally_.games;
  const auto loser = review.game().loser();
  bool faultless = true;
  for (int index = review.game().moveCount() - 1; index >= 0; --index) {
    checkMove(review, index);
    faultless = faultless && (Position::sideOfMove(index) != loser ||
                              review.assessment(index)->grade == protocol::Grade::Best);
  }
  if (!loser) {
    return;
  }
  ++tally_.decided;
  const auto turn = protocol::turningPoint(review);
  if (faultless) {
    ++tally_.faultlessLosses;
  } else if (!turn || Position::sideOfMove(*turn) != *loser) {
    tally_.failures.push_back(notation::formatMoves(review.game()) +
                              ": the loser has nothing to retry");
  }
}

}  // namespace four::tools
