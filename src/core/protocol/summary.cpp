#include "core/protocol/summary.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <span>
#include <tuple>
#include <vector>

namespace four::protocol {
namespace {

struct Sentence {
  Reason reason;
  MessageKey key;
};

/// The slips that a person can learn to see, the plainest first. Any other mistake is deep.
constexpr auto kSlips = std::to_array<Sentence>({
    {Reason::MissedFour, "story.missed-four"},
    {Reason::NoBlock, "story.no-block"},
    {Reason::HoleAbove, "story.hole-above"},
    {Reason::MissedDoubleThreat, "story.missed-double-threat"},
    {Reason::AllowsDoubleThreat, "story.allows-double-threat"},
    {Reason::MissedForcedWin, "story.missed-forced-win"},
    {Reason::AllowsForcedWin, "story.allows-forced-win"},
});

/// The reasons for a good move that deserve praise, the hardest to find first.
constexpr auto kMerits = std::to_array<Sentence>({
    {Reason::DoubleThreat, "praise.double-threat"},
    {Reason::ForcedWin, "praise.forced-win"},
    {Reason::StopDoubleThreat, "praise.stop-double-threat"},
    {Reason::OnlyDraw, "praise.only-draw"},
    {Reason::OnlyWin, "praise.only-win"},
    {Reason::OddThreat, "praise.odd-threat"},
    {Reason::EvenThreat, "praise.even-threat"},
    {Reason::Block, "praise.block"},
    {Reason::HoleAbove, "praise.hole-above"},
    {Reason::Threat, "praise.threat"},
    {Reason::Win, "praise.win"},
    {Reason::Centre, "praise.centre"},
});

/// Higher for an earlier entry of `table`, and 0 for none.
int rankIn(std::span<const Sentence> table, Reason reason) {
  return static_cast<int>(table.end() - std::ranges::find(table, reason, &Sentence::reason));
}

MessageKey keyIn(std::span<const Sentence> table, Reason reason, MessageKey otherwise) {
  const auto found = std::ranges::find(table, reason, &Sentence::reason);
  return found == table.end() ? otherwise : found->key;
}

/// Whether the mistake handed over a win that the other side then failed to take.
bool wentUnpunished(const GameReview& review, int index) {
  const Assessment* reply =
      index + 1 < review.game().moveCount() ? review.assessment(index + 1) : nullptr;
  return reply != nullptr && reply->mistake && !isMissedWin(review.assessment(index)->reason);
}

/// Whether even the best move would soon have lost.
bool wasTooLate(const GameReview& review, int index) {
  const int score = review.assessment(index)->score.value_or(0);
  return score < 0 && turnsToWin(review.game().positionAfter(index), score) <= kShortTurns;
}

/// A plain slip teaches more than a deep one, unless it made no difference to the game.
auto lessonValue(const GameReview& review, int index) {
  const int plainness = rankIn(kSlips, review.assessment(index)->reason);
  return std::tuple(!wentUnpunished(review, index), plainness > 0 && !wasTooLate(review, index),
                    plainness, index);
}

/// A four that was overlooked is worth hearing of even in a game that was lost already. Another
/// slip is, if the best move would have left a loss too distant for a person to see.
bool deservesFirstWord(const GameReview& review, int index) {
  constexpr int kDistantTurns = 9;
  const Assessment& slip = *review.assessment(index);
  if (slip.reason == Reason::NoBlock || slip.reason == Reason::MissedFour) {
    return !wentUnpunished(review, index);
  }
  const int score = slip.score.value_or(0);
  const bool inPlay =
      score >= 0 || turnsToWin(review.game().positionAfter(index), score) >= kDistantTurns;
  // A reply that wins more slowly than it could has still punished it.
  return rankIn(kSlips, slip.reason) > 0 && inPlay &&
         (!wentUnpunished(review, index) ||
          review.assessment(index + 1)->grade == Grade::SlowerWin);
}

/// A slip made while the game could still go on, or a win let go once there was one to see.
bool wasChance(const GameReview& review, int index) {
  constexpr int kOpeningMoves = 8;
  const Assessment& mistake = *review.assessment(index);
  if (rankIn(kSlips, mistake.reason) > 0) {
    return !wasTooLate(review, index);
  }
  return mistake.outcome == Outcome::Win && index >= kOpeningMoves;
}

/// Whether some other column is proven worse than the one played.
bool wasChoice(const GameReview& review, int index) {
  const Assessment& graded = *review.assessment(index);
  const Position position = review.game().positionAfter(index);
  const int played = review.game().move(index);
  // Only some columns were scored, but the rules alone tell a win or a loss at once from the rest.
  const auto atOnce = [&](int column) {
    const Position next = position.after(column);
    if (next.isOver()) {
      return next.winner() ? 1 : 0;
    }
    return next.winningHoles(next.sideToMove()) != 0 ? -1 : 0;
  };
  return std::ranges::any_of(position.legalColumns(), [&](int column) {
    return graded.value(column).high < graded.value(played).low || atOnce(column) < atOnce(played);
  });
}

/// What the position was worth to the side that resigned in it, or ran out of time.
ScoreRange valueGivenUp(const GameReview& review) {
  const GameRecord& game = review.game();
  const int last = game.moveCount() - 1;
  if (!game.isOver() || game.position().isOver() || last < 0 ||
      review.assessment(last) == nullptr) {
    return {};
  }
  const ScoreRange value = review.assessment(last)->value(game.lastMove());
  return Position::sideOfMove(last) == game.loser() ? value : -value;
}

/// Lets a sentence choose between "you" and the two colours.
Argument who(Side side, std::optional<Side> player) {
  return {"who", side == player ? "you" : nameOf(side)};
}

Message describeTurn(const GameReview& review, int index, std::optional<Side> player) {
  const Assessment& mistake = *review.assessment(index);
  const MessageKey result =
      mistake.grade == Grade::MissedWin ? "story.missed-win" : "story.losing-move";
  const MessageKey deep = mistake.outcome == Outcome::Loss ? "story.weaker-defence" : result;
  return say(keyIn(kSlips, mistake.reason, deep), {who(Position::sideOfMove(index), player),
                                                   {"column", review.game().move(index) + 1},
                                                   {"best", mistake.best + 1}});
}

Message praise(const GameReview& review, std::optional<Side> player) {
  const auto index = finestMove(review, player);
  if (!index) {
    return {};
  }
  return say(keyIn(kMerits, review.assessment(*index)->reason, "praise.other"),
             {who(Position::sideOfMove(*index), player), {"move", *index + 1}});
}

bool allGraded(const GameReview& review, std::optional<Side> side, auto holds) {
  for (int index = review.game().start(); index < review.game().moveCount(); ++index) {
    const Assessment* graded = review.assessment(index);
    if ((!side || side == Position::sideOfMove(index)) &&
        (graded == nullptr || !holds(graded->grade))) {
      return false;
    }
  }
  return true;
}

/// Whether gold lost a game that was proven lost at each of its turns.
bool hadNoChance(const GameReview& review) {
  bool lost = review.game().loser() == Side::Gold;
  for (int index = review.game().start() | 1; lost && index < review.game().moveCount();
       index += 2) {
    const Assessment* graded = review.assessment(index);
    lost = graded != nullptr && graded->outcome == Outcome::Loss;
  }
  return lost && review.game().position().isOver();
}

Summary describeWinGivenUp(const GameRecord& game, std::optional<Side> player) {
  const Side loser = game.loser().value_or(Side::Red);
  Summary summary{say("story.title.resignedWin", {who(loser, player)}),
                  say(game.endedBy(Ending::Cause::Time) ? "story.time.win" : "story.resignedWin")};
  const Position& position = game.position();
  for (const int column : position.legalColumns()) {
    if (position.sideToMove() == loser && position.winsAt(column, loser)) {
      summary.text = say("story.missed-four", {who(loser, player), {"best", column + 1}});
    }
  }
  return summary;
}

/// Nothing for any other ending.
Message describeTimeout(const GameReview& review, std::optional<Side> player) {
  const auto loser = review.game().loser();
  if (!loser || !review.game().endedBy(Ending::Cause::Time)) {
    return {};
  }
  return joinSentences(asSentence(say("play.timeout", {who(*loser, player)})),
                       valueGivenUp(review).exact() == 0 ? say("story.time.draw") : Message());
}

Summary withoutTurningPoint(const GameReview& review, std::optional<Side> player) {
  const auto loser = review.game().loser();
  const bool resigned = review.game().endedBy(Ending::Cause::Resignation);
  const int start = review.game().start();
  if (review.game().moveCount() <= start + (loser == Position::sideOfMove(start + 1) ? 1 : 0)) {
    return {say("story.title.empty"), say("story.empty")};
  }
  if (review.game().endedBy(Ending::Cause::Time)) {
    return {say("story.title.time"), {}};
  }
  if (loser && allGraded(review, loser, [](Grade grade) { return grade == Grade::Best; })) {
    return {say("story.title.best", {who(*loser, player)}),
            say(resigned ? "story.best.resigned" : "story.best", {who(*loser, player)})};
  }
  if (loser) {
    return {
        say("story.title.unproven"),
        say(resigned ? "story.unproven.resigned" : "story.unproven.lost", {who(*loser, player)})};
  }
  if (allGraded(review, std::nullopt, [](Grade grade) { return grade != Grade::Unknown; })) {
    return {say("story.title.flawless"), say("story.flawless")};
  }
  return {say("story.title.unproven"), say("story.unproven")};
}

}  // namespace

std::vector<int> mostInstructive(const GameReview& review, std::optional<Side> side) {
  std::vector<int> mistakes = review.mistakes(side);
  // A game has few, and a real sort would add more to the download than it saves.
  for (auto rest = mistakes.begin(); rest != mistakes.end(); ++rest) {
    std::iter_swap(rest, std::ranges::max_element(rest, mistakes.end(), {}, [&](int index) {
                     return lessonValue(review, index);
                   }));
  }
  return mistakes;
}

std::optional<int> decidingMove(const GameReview& review) {
  const GameRecord& game = review.game();
  for (int index = game.moveCount() - 1; index >= game.start() && game.loser(); --index) {
    const Assessment* graded = review.assessment(index);
    if (Position::sideOfMove(index) != game.loser() ||
        (graded != nullptr && graded->outcome == Outcome::Loss)) {
      continue;
    }
    const bool proven = graded != nullptr && graded->value(graded->best).low >= 0 &&
                        graded->value(game.move(index)).high < 0;
    // Whoever resigned may have been let off since.
    return proven && valueGivenUp(review).low < 0 ? std::optional(index) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<int> turningPoint(const GameReview& review) {
  const std::vector<int> mistakes = mostInstructive(review, review.game().loser());
  const auto plain =
      std::ranges::find_if(mistakes, [&](int index) { return deservesFirstWord(review, index); });
  if (plain != mistakes.end()) {
    return *plain;
  }
  const auto decided = decidingMove(review);
  return decided || mistakes.empty() ? decided : mistakes.front();
}

std::vector<int> keyMoves(const GameReview& review) {
  const GameRecord& game = review.game();
  std::set<int> moves;
  for (const auto move : {decidingMove(review), turningPoint(review)}) {
    if (move) {
      moves.insert(*move);
    }
  }
  for (const int mistake : mostInstructive(review, game.loser())) {
    if (moves.size() < 2 && wasChance(review, mistake)) {
      moves.insert(mistake);
    }
  }
  if (game.position().isOver()) {
    moves.insert(game.moveCount() - 1);
  }
  return {moves.begin(), moves.end()};
}

std::optional<int> finestMove(const GameReview& review, std::optional<Side> side) {
  std::optional<int> finest;
  int highest = 0;
  for (int index = 0; index < review.game().moveCount(); ++index) {
    const Assessment* graded = review.assessment(index);
    if (graded == nullptr || graded->grade != Grade::Best || wasTooLate(review, index) ||
        !wasChoice(review, index) || (side && side != Position::sideOfMove(index))) {
      continue;
    }
    if (const int merit = rankIn(kMerits, graded->reason); !finest || merit > highest) {
      finest = index;
      highest = merit;
    }
  }
  return finest;
}

Summary summarise(const GameReview& review, std::optional<Side> player) {
  if (valueGivenUp(review).low > 0) {
    const Summary summary = describeWinGivenUp(review.game(), player);
    return {summary.title, joinSentences(describeTimeout(review, player), summary.text)};
  }
  const auto turn = turningPoint(review);
  Summary summary =
      turn ? Summary{say("story.title", {{"move", *turn + 1}}), describeTurn(review, *turn, player)}
           : withoutTurningPoint(review, player);
  if (const auto decided = decidingMove(review); decided && decided != turn) {
    const int best = review.assessment(*decided)->best;
    summary.text = joinSentences(
        summary.text, say("story.decided", {{"move", *decided + 1}, {"best", best + 1}}));
  } else if (turn && hadNoChance(review)) {
    summary.text = joinSentences(summary.text, say("story.noChance"));
  }
  summary.text = joinSentences(describeTimeout(review, player), summary.text);
  summary.text = joinSentences(summary.text, praise(review, player));
  return summary;
}

}  // namespace four::protocol
