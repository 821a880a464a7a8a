#include "core/protocol/summary.hpp"

#include <doctest/doctest.h>

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "support/positions.hpp"
#include "support/words.hpp"

namespace four::protocol {
namespace {

Assessment sound(Reason reason = Reason::Centre) {
  return {.outcome = Outcome::Draw,
          .score = 0,
          .scores = std::vector<std::optional<int>>(7, 0),
          .grade = Grade::Best,
          .reason = reason};
}

Assessment mistake(Reason reason) {
  Assessment assessment = sound(reason);
  assessment.best = 2;
  assessment.grade = Grade::LosingMove;
  assessment.mistake = true;
  return assessment;
}

/// A move in a lost position that scores `played` where another scores `best`.
Assessment weaker(int best, int played) {
  return {.outcome = Outcome::Loss,
          .score = best,
          .scores = std::vector<std::optional<int>>(7, played),
          .grade = Grade::Good};
}

/// Red wins with move 11. `moves` count from 1, and all others are sound.
GameReview graded(const std::map<int, Assessment>& moves, const char* played = "44444431516",
                  std::optional<Side> resigned = {}) {
  const GameRecord game = test::game(played);
  GameReview review(resigned ? game.endedWith(Ending::resignationOf(*resigned)) : game);
  for (int index = 0; index < review.game().moveCount(); ++index) {
    review.record(index, moves.contains(index + 1) ? moves.at(index + 1) : sound());
  }
  return review;
}

TEST_CASE("a review asks last move first, and for tactics only once positions are too hard") {
  GameReview review(test::game("454545"));
  for (const auto& [index, tacticsOnly, answer] : {std::tuple{5, false, Assessment{}},
                                                   {4, false, sound()},
                                                   {3, false, {}},
                                                   {2, false, {}},
                                                   {1, true, sound()},
                                                   {0, true, {}}}) {
    CHECK(review.next() == AssessRequest{review.game().prefix(index), review.game().move(index),
                                         false, tacticsOnly});
    review.record(index, answer);
  }
  CHECK_FALSE(review.next().has_value());
}

TEST_CASE("the turning point is the loser's plainest mistake that mattered") {
  CHECK(turningPoint(graded({{4, mistake(Reason::Zugzwang)}, {9, mistake(Reason::NoBlock)}})) == 3);
  CHECK(turningPoint(graded({{2, mistake(Reason::MissedFour)}, {8, mistake(Reason::HoleAbove)}})) ==
        1);
  CHECK(turningPoint(graded({{4, mistake(Reason::HoleAbove)}, {8, mistake(Reason::Zugzwang)}})) ==
        3);
  // Red overlooks the win that move 4 allowed.
  CHECK(turningPoint(graded({{4, mistake(Reason::NoBlock)},
                             {5, mistake(Reason::MissedFour)},
                             {8, mistake(Reason::AllowsDoubleThreat)}})) == 7);
}

TEST_CASE("a loser with no blunder gets a strict look at the move that cost most") {
  GameReview review = graded({{2, weaker(-1, -3)}, {4, weaker(-3, -9)}, {6, weaker(-9, -10)}});
  CHECK(review.next() == AssessRequest{review.game().prefix(3), 3, false, false, true});
  review.record(3, weaker(-3, -9));
  CHECK(review.next() == AssessRequest{review.game().prefix(1), 3, false, false, true});
  review.record(1, mistake(Reason::OffCentre));
  CHECK_FALSE(review.next().has_value());
  CHECK(turningPoint(review) == 1);
}

TEST_CASE("the summary speaks to the player, and names their finest move") {
  const auto chosen = [](Reason reason) {
    Assessment assessment = sound(reason);
    assessment.known.assign(7, {0, 0});
    assessment.known.back() = {-1, -1};
    return assessment;
  };
  // Move 2 would rank highest, but every column is as good.
  const GameReview review = graded({{2, sound(Reason::DoubleThreat)},
                                    {4, chosen(Reason::Block)},
                                    {8, mistake(Reason::NoBlock)},
                                    {9, chosen(Reason::DoubleThreat)}});
  CHECK(summarise(review, Side::Gold).title == "Turning point: move 8");
  CHECK(summarise(review, Side::Gold).text ==
        "You needed to block column 3. Your best move was move 4, a block just in time.");
  CHECK(summarise(review, Side::Red).text ==
        "Gold needed to block column 3. Your best move was move 9, a double threat.");
  CHECK(summarise(graded({}), Side::Gold).title == "You could not have played better");
}

TEST_CASE("whoever resigned is the loser") {
  const std::map<int, Assessment> moves{{3, mistake(Reason::OffCentre)},
                                        {4, mistake(Reason::NoBlock)}};
  CHECK(turningPoint(graded(moves, "44114", Side::Red)) == 2);
  CHECK(turningPoint(graded(moves, "44114", Side::Gold)) == 3);
  CHECK(test::mentions(summarise(graded({}, "44", Side::Red), Side::Red).text, "you resigned"));
  CHECK(summarise(graded({}, "4", Side::Gold), Side::Gold).title == "Nothing to review");
}

}  // namespace
}  // namespace four::protocol
