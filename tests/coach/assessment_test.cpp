#include <doctest/doctest.h>

#include <map>

#include "coach/claims.hpp"
#include "coach/faults.hpp"
#include "coach/service.hpp"
#include "protocol/game_review.hpp"

namespace four {
namespace {

using test::numberAfter;
using test::position;
using test::says;

Assessment assess(const Position& at, int played) {
  Service service(std::size_t{1} << 20);
  return std::get<Assessment>(service.serve(AssessRequest{at, played, false}));
}

Grade gradeByDefinition(int played, int best) {
  if (played == best) {
    return Grade::Best;
  }
  if (played > 0) {
    return Grade::SlowerWin;
  }
  if (best < 0) {
    return Grade::Good;
  }
  return played == 0 ? Grade::MissedWin : Grade::LosingMove;
}

void checkFault(const Position& at, int played, int score, const std::string& text) {
  const Side other = opponent(at.sideToMove());
  const Position next = at.after(played);
  if (says(text, "win in the hole above")) {
    CHECK(next.winsAt(played, other));
  } else if (const int open = numberAfter(text, "a win in column")) {
    CHECK(next.winsAt(open - 1, other));
  } else if (const int trap = numberAfter(text, "allows a double threat")) {
    CHECK(test::winsInTwo(next, trap - 1));
  } else if (says(text, "slip to a draw")) {
    CHECK(score == 0);
  } else {
    CHECK(test::numbersIn(text).front() == turnsToWin(at, score));
    CHECK(says(text, "still wins") == (score > 0));
  }
}

TEST_CASE("each grade, score and fault agrees with the solver") {
  Service service(std::size_t{8} << 20);
  Random random(11);
  std::map<Grade, int> grades;
  auto positions = test::playedPositions(kStandardBoard, 20, test::scaled(1500));
  std::ranges::copy(test::playedPositions(kBigBoard, 36, test::scaled(300)),
                    std::back_inserter(positions));
  for (const Position& at : positions) {
    const int played = random.pick(at.legalColumns());
    const auto brief = std::get<Assessment>(service.serve(AssessRequest{at, played, false}));
    auto full = std::get<Assessment>(service.serve(AssessRequest{at, played}));
    INFO(formatMoves(at), " then ", played + 1, ": ", full.text);

    const auto scores = test::trueScores(at);
    const int best = std::ranges::max(scores);
    const int score = scores[static_cast<std::size_t>(played)];
    for (const int column : at.legalColumns()) {
      const auto index = static_cast<std::size_t>(column);
      CHECK(full.scores[index] == scores[index]);
    }
    CHECK(full.score == best);
    CHECK(scores[static_cast<std::size_t>(full.best)] == best);
    CHECK(full.grade == gradeByDefinition(score, best));
    CHECK(full.lesson.empty() != isMistake(full.grade));
    CHECK(says(full.text, "olumn " + std::to_string(full.best + 1)));
    CHECK(full.text.size() <= 130);
    if (full.grade != Grade::Best) {
      checkFault(at, played, score, full.text);
    }
    ++grades[full.grade];

    full.scores = brief.scores;
    CHECK(full == brief);
  }
  CHECK(grades.size() == kGrades.size() - 1);
}

TEST_CASE("a mistake names the lesson that teaches it") {
  // Columns count from 1 here, as in the moves.
  const auto lesson = [](const char* moves, int played, int better, int score = -1) {
    return coach::findLesson(position(moves), {played - 1, {score, score}}, better - 1);
  };
  CHECK(lesson("112233", 7, 4) == "directions");
  CHECK(lesson("11223", 7, 4) == "block");
  CHECK(lesson("454445465676677", 1, 3) == "diagonals");
  CHECK(lesson("1223173", 4, 5) == "hole-above");
  CHECK(lesson("445", 5, 3) == "double-threat");
  CHECK(lesson("-", 1, 4) == "centre");
  CHECK(lesson("226744515337", 1, 4) == "odd-even");
  CHECK(lesson("226744515337", 1, 4, -11) == "threats");
}

TEST_CASE("the big board's opening is graded where the rules prove it, and nowhere else") {
  const Position threatened = position("11223", kBigBoard);
  CHECK(assess(threatened, 3).grade == Grade::Best);
  const Assessment missed = assess(threatened, 0);
  CHECK(missed.grade == Grade::LosingMove);
  CHECK(missed.best == 3);
  CHECK(says(missed.text, "It leaves Red a win in column 4."));

  const Position winning = position("112233", kBigBoard);
  CHECK(assess(winning, 3).grade == Grade::Best);
  CHECK(assess(winning, 7).best == 3);

  const Assessment quiet = assess(position("45", kBigBoard), 0);
  CHECK(quiet.grade == Grade::Unknown);
  CHECK_FALSE(quiet.outcome.has_value());
  CHECK(says(quiet.text, "estimate"));
}

TEST_CASE("a review asks last move first, and only glances once positions are too hard") {
  GameReview review(position("4545454"));
  const Assessment proven{.outcome = Outcome::Win};
  for (const auto& [index, glance, answer] : {std::tuple{6, false, proven},
                                              {5, false, {}},
                                              {4, false, proven},
                                              {3, false, {}},
                                              {2, false, {}},
                                              {1, true, proven},
                                              {0, true, {}}}) {
    CHECK(review.next() ==
          AssessRequest{review.game().prefix(index), review.game().move(index), false, glance});
    review.record(index, answer);
  }
  CHECK_FALSE(review.next().has_value());
}

}  // namespace
}  // namespace four
