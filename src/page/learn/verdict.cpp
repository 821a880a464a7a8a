#include "page/learn/verdict.hpp"

#include <utility>

#include "core/text/message.hpp"
#include "page/learn/wording.hpp"

namespace four::learn {
namespace {

bool isFirstMove(const course::Puzzle& puzzle, const GameRecord& game) {
  return game.moveCount() == puzzle.game.moveCount() + 1;
}

/// `count` is a number of turns.
Verdict verdict(Verdict::Kind kind, CardKeys keys, const course::Puzzle& puzzle,
                const GameRecord& game, std::vector<int> line = {}, int count = 0) {
  const auto fill = [&](MessageKey key) {
    return say(key, {{"column", game.lastMove() + 1},
                     {"opponent", game.position().sideToMove()},
                     {"reply", line.empty() ? 0 : line.front() + 1},
                     {"fastest", turnsLeft(puzzle, game.position()) + 1},
                     {"count", count}});
  };
  screen::Card card{fill(keys.title), fill(keys.text)};
  return {kind, std::move(card), std::move(line)};
}

/// A hold that is being played out, and is not known to be lost.
Verdict keepHolding(const course::Puzzle& puzzle, const GameRecord& game, int reply) {
  return game.after(reply).isOver()
             ? verdict(Verdict::Kind::Solved, {"verdict.heldOut.title", "verdict.heldOut"}, puzzle,
                       game, {reply})
             : verdict(Verdict::Kind::OnTrack, {"verdict.holding.title", "verdict.holding"}, puzzle,
                       game, {reply});
}

/// With no proof, the data judges the first move and the board judges the rest.
Verdict judgeUnproven(const course::Puzzle& puzzle, const GameRecord& game, int reply) {
  const int left = turnsLeft(puzzle, game.position());
  if (puzzle.goal == course::Goal::Convert) {
    return game.after(reply).isOver()
               ? verdict(Verdict::Kind::Wrong, {"verdict.missed.title", "verdict.missed"}, puzzle,
                         game, {reply})
               : verdict(Verdict::Kind::OnTrack, {"verdict.unproven.title", "verdict.unproven"},
                         puzzle, game, {reply});
  }
  const bool knownWrong = isFirstMove(puzzle, game) && !puzzle.isSolution(game.lastMove());
  if (puzzle.goal == course::Goal::Hold && !knownWrong && !game.after(reply).winner()) {
    return keepHolding(puzzle, game, reply);
  }
  if (knownWrong || left <= 0 || game.after(reply).isOver()) {
    return verdict(Verdict::Kind::Wrong, {"verdict.missed.title", "verdict.missed"}, puzzle, game,
                   {reply});
  }
  return verdict(Verdict::Kind::OnTrack, {"verdict.playOn.title", "verdict.playOn"}, puzzle, game,
                 {reply}, left);
}

}  // namespace

int turnsLeft(const course::Puzzle& puzzle, const Position& position) {
  return puzzle.turns - (position.discCount() - puzzle.game.moveCount() + 1) / 2;
}

std::optional<Verdict> judgeAtOnce(const course::Puzzle& puzzle, const GameRecord& game) {
  if (puzzle.goal == course::Goal::Hold && game.isOver()) {
    return verdict(Verdict::Kind::Solved, {"verdict.heldOut.title", "verdict.heldOut"}, puzzle,
                   game);
  }
  if (game.winner()) {
    const int turns = (game.moveCount() - puzzle.game.moveCount() + 1) / 2;
    return verdict(Verdict::Kind::Solved, {"verdict.won.title", "verdict.won"}, puzzle, game, {},
                   turns);
  }
  if (puzzle.goal == course::Goal::Hold && isFirstMove(puzzle, game) &&
      puzzle.isSolution(game.lastMove())) {
    return verdict(Verdict::Kind::Solved, {"verdict.held.title", "verdict.held"}, puzzle, game, {},
                   static_cast<int>(puzzle.solutions.size()));
  }
  if (game.isOver()) {
    return verdict(Verdict::Kind::Wrong, {"verdict.full.title", "verdict.full"}, puzzle, game);
  }
  return std::nullopt;
}

Verdict judge(const course::Puzzle& puzzle, const GameRecord& game, const protocol::Hint& reply) {
  if (!reply.score) {
    return judgeUnproven(puzzle, game, reply.column);
  }
  const int turns = turnsToWin(game.position(), *reply.score);
  if (*reply.score > 0) {
    return verdict(Verdict::Kind::Wrong, {"verdict.loses.title", "verdict.loses"}, puzzle, game,
                   reply.line.empty() ? std::vector{reply.column} : reply.line, turns);
  }
  if (puzzle.goal == course::Goal::Hold) {
    return keepHolding(puzzle, game, reply.column);
  }
  if (*reply.score == 0) {
    return verdict(Verdict::Kind::Wrong, {"verdict.draws.title", "verdict.draws"}, puzzle, game,
                   {reply.column});
  }
  if (puzzle.goal == course::Goal::Convert) {
    return verdict(Verdict::Kind::OnTrack, {"verdict.winning.title", "verdict.winning"}, puzzle,
                   game, {reply.column}, turns);
  }
  if (turns > turnsLeft(puzzle, game.position())) {
    return verdict(Verdict::Kind::Slower, {"verdict.slower.title", "verdict.slower"}, puzzle, game,
                   {reply.column}, turns + 1);
  }
  return verdict(Verdict::Kind::OnTrack, {"verdict.onTrack.title", "verdict.onTrack"}, puzzle, game,
                 {reply.column}, turns);
}

}  // namespace four::learn
