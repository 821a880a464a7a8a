#include "page/learn/feedback.hpp"

#include <utility>

#include "core/text/message.hpp"

namespace four::learn {
namespace {

using Kind = Feedback::Kind;

/// One thing that a move can come to, and its card.
struct Case {
  Kind kind;
  MessageKey title;
  MessageKey text;
};

constexpr Case kHolding{Kind::OnTrack, "verdict.holding.title", "verdict.holding"};
constexpr Case kUnproven{Kind::OnTrack, "verdict.unproven.title", "verdict.unproven"};
constexpr Case kPlayOn{Kind::OnTrack, "verdict.playOn.title", "verdict.playOn"};
constexpr Case kWinning{Kind::OnTrack, "verdict.winning.title", "verdict.winning"};
constexpr Case kOnTrack{Kind::OnTrack, "verdict.onTrack.title", "verdict.onTrack"};
constexpr Case kHeldOut{Kind::Solved, "verdict.heldOut.title", "verdict.heldOut"};
constexpr Case kWon{Kind::Solved, "verdict.won.title", "verdict.won"};
constexpr Case kHeld{Kind::Solved, "verdict.held.title", "verdict.held"};
constexpr Case kBlocked{Kind::Solved, "verdict.blocked.title", "verdict.blocked"};
constexpr Case kUnblocked{Kind::Wrong, "lesson.wrong", "verdict.unblocked"};
constexpr Case kNoFour{Kind::Wrong, "lesson.wrong", "verdict.noFour"};
constexpr Case kNoTrap{Kind::Wrong, "lesson.wrong", "verdict.noTrap"};
constexpr Case kSlower{Kind::Slower, "verdict.slower.title", "verdict.slower"};
constexpr Case kMissed{Kind::Wrong, "verdict.missed.title", "verdict.missed"};
constexpr Case kFull{Kind::Wrong, "verdict.full.title", "verdict.full"};
constexpr Case kLoses{Kind::Wrong, "verdict.loses.title", "verdict.loses"};
constexpr Case kDraws{Kind::Wrong, "verdict.draws.title", "verdict.draws"};

bool isFirstMove(const course::Puzzle& puzzle, const GameRecord& game) {
  return game.moveCount() == puzzle.game.moveCount() + 1;
}

/// `count` is a number of turns.
Feedback feedbackOf(const Case& which, const course::Puzzle& puzzle, const GameRecord& game,
                    std::vector<int> line = {}, int count = 0) {
  const auto fill = [&](MessageKey key) {
    return say(key, {{"column", game.lastMove() + 1},
                     {"opponent", game.position().sideToMove()},
                     {"reply", line.empty() ? 0 : line.front() + 1},
                     {"fastest", turnsLeft(puzzle, game.position()) + 1},
                     {"count", count}});
  };
  screen::Card card{fill(which.title), fill(which.text)};
  return {which.kind, std::move(card), std::move(line)};
}

/// A hold that is being played out, and is not known to be lost.
Feedback keepHolding(const course::Puzzle& puzzle, const GameRecord& game, int reply) {
  return game.after(reply).isOver() ? feedbackOf(kHeldOut, puzzle, game, {reply})
                                    : feedbackOf(kHolding, puzzle, game, {reply});
}

/// With no proof, the data judges the first move and the board judges the rest.
Feedback judgeUnproven(const course::Puzzle& puzzle, const GameRecord& game, int reply) {
  const int left = turnsLeft(puzzle, game.position());
  if (puzzle.goal == course::Goal::Convert) {
    return game.after(reply).isOver() ? feedbackOf(kMissed, puzzle, game, {reply})
                                      : feedbackOf(kUnproven, puzzle, game, {reply});
  }
  const bool knownWrong = isFirstMove(puzzle, game) && !puzzle.isSolution(game.lastMove());
  if (puzzle.goal == course::Goal::Hold && !knownWrong && !game.after(reply).winner()) {
    return keepHolding(puzzle, game, reply);
  }
  if (knownWrong || left <= 0 || game.after(reply).isOver()) {
    return feedbackOf(kMissed, puzzle, game, {reply});
  }
  return feedbackOf(kPlayOn, puzzle, game, {reply}, left);
}

}  // namespace

int turnsLeft(const course::Puzzle& puzzle, const Position& position) {
  return puzzle.turns - (position.discCount() - puzzle.game.moveCount() + 1) / 2;
}

std::optional<Feedback> judgeAtOnce(const course::Puzzle& puzzle, const GameRecord& game) {
  if (puzzle.goal == course::Goal::Hold && game.isOver()) {
    return feedbackOf(kHeldOut, puzzle, game);
  }
  if (game.winner()) {
    const int turns = (game.moveCount() - puzzle.game.moveCount() + 1) / 2;
    return feedbackOf(kWon, puzzle, game, {}, turns);
  }
  if (puzzle.goal == course::Goal::Hold && isFirstMove(puzzle, game) &&
      puzzle.isSolution(game.lastMove())) {
    return feedbackOf(kHeld, puzzle, game, {}, static_cast<int>(puzzle.solutions.size()));
  }
  if (puzzle.goal == course::Goal::Block) {
    return puzzle.isSolution(game.lastMove())
               ? feedbackOf(kBlocked, puzzle, game)
               : feedbackOf(kUnblocked, puzzle, game, puzzle.solutions);
  }
  // On so empty a board, what best play makes of a miss is too far off to be of any help.
  if (puzzle.starter && turnsLeft(puzzle, game.position()) == 0) {
    return feedbackOf(kNoFour, puzzle, game);
  }
  if (puzzle.starter && !puzzle.isSolution(game.lastMove())) {
    return feedbackOf(kNoTrap, puzzle, game);
  }
  if (game.isOver()) {
    return feedbackOf(kFull, puzzle, game);
  }
  return std::nullopt;
}

Feedback judge(const course::Puzzle& puzzle, const GameRecord& game, const protocol::Hint& reply) {
  if (!reply.score) {
    return judgeUnproven(puzzle, game, reply.column);
  }
  const int turns = turnsToWin(game.position(), *reply.score);
  if (*reply.score > 0) {
    return feedbackOf(kLoses, puzzle, game,
                      reply.line.empty() ? std::vector{reply.column} : reply.line, turns);
  }
  if (puzzle.goal == course::Goal::Hold) {
    return keepHolding(puzzle, game, reply.column);
  }
  if (*reply.score == 0) {
    return feedbackOf(kDraws, puzzle, game, {reply.column});
  }
  if (puzzle.goal == course::Goal::Convert) {
    return feedbackOf(kWinning, puzzle, game, {reply.column}, turns);
  }
  if (turns > turnsLeft(puzzle, game.position())) {
    return feedbackOf(kSlower, puzzle, game, {reply.column}, turns + 1);
  }
  return feedbackOf(kOnTrack, puzzle, game, {reply.column}, turns);
}

}  // namespace four::learn
