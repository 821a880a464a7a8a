// Reads each review's sentences back, and checks every claim against the rules and the solver.

#include <doctest/doctest.h>

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "engine/coach/claims.hpp"
#include "engine/coach/service.hpp"

namespace four::coach {
namespace {

using protocol::Grade;

class MoveCheck {
 public:
  MoveCheck(const Position& position, int played, protocol::Assessment graded)
      : position_(position), played_(played), graded_(std::move(graded)) {}

  void check(bool strict) const {
    CHECK(graded_.score == best_);
    CHECK(scoreOf(graded_.best) == best_);
    CHECK(graded_.mistake == (strict ? score_ < best_ : isMistake()));
    CHECK(graded_.grade == grade());
    CHECK(graded_.lesson.empty() != graded_.mistake);
    CHECK(words(graded_.text).size() <= 200);
    checkResults();
    if (graded_.mistake) {
      CHECK(mentions(graded_.text, "olumn " + std::to_string(graded_.best + 1)));
      checkCause();
    }
  }

 private:
  [[nodiscard]] bool isMistake() const {
    const int turns = turnsToWin(position_, score_);
    const int bestTurns = turnsToWin(position_, best_);
    if (outcomeOf(score_) != outcomeOf(best_) || score_ == best_) {
      return score_ != best_;
    }
    if (score_ > 0) {
      return bestTurns <= 2;
    }
    return turns == 1 || (turns <= 6 && bestTurns >= (turns <= 4 ? turns + 3 : 2 * turns));
  }

  [[nodiscard]] Grade grade() const {
    if (score_ == best_) {
      return Grade::Best;
    }
    if (score_ >= 0) {
      return score_ > 0 ? Grade::SlowerWin : Grade::MissedWin;
    }
    return graded_.mistake ? Grade::LosingMove : Grade::Good;
  }

  void checkResults() const {
    for (const auto& [claim, holds] : std::map<std::string, bool>{
             {" now wins", score_ < 0 && best_ >= 0},
             {"only a draw", score_ == 0 && best_ > 0},
             {"task easier", best_ < 0},
             {"tougher defence", score_ < best_ && best_ < 0},
             {"kept the win", best_ > 0},
             {"held the draw", best_ == 0},
             {"was better", score_ < best_},
             {"out of reach", !position_.after(graded_.best).winsAt(played_, other_)},
             {"still wins", score_ > 0},
             {"safe for now", turnsToWin(position_, score_) > 8},
             {"too late", best_ < 0 && turnsToWin(position_, best_) == 1},
             {"Nothing stops", best_ < 0}}) {
      CHECK_MESSAGE((holds || !says(claim)), claim);
    }
    for (const std::string claim : {"have won in", "and won in"}) {
      CHECK((!says(claim) || (best_ > 0 && after(claim) == turnsToWin(position_, best_))));
    }
    for (const std::string& claim : {std::string("and win in"), "lets " + otherName_ + " win in",
                                     "After it, " + otherName_ + " can win in"}) {
      if (says(claim) && !says(claim + " the hole")) {
        CHECK((score_ < 0 && after(claim) == turnsToWin(position_, score_)));
      }
    }
  }

  void checkCause() const {
    using Check = void (MoveCheck::*)() const;
    static const std::map<std::string, Check> checks{
        {"missed-four", &MoveCheck::missedFour},
        {"no-block", &MoveCheck::noBlock},
        {"hole-above", &MoveCheck::holeAbove},
        {"missed-double-threat", &MoveCheck::missedDoubleThreat},
        {"allows-double-threat", &MoveCheck::allowsDoubleThreat},
        {"missed-forced-win", &MoveCheck::missedForcedWin},
        {"allows-forced-win", &MoveCheck::allowedEnding},
        {"wasted-threat", &MoveCheck::wastedThreat},
        {"off-centre", &MoveCheck::offCentre},
        {"fewer-lines", &MoveCheck::fewerLines},
        {"zugzwang", &MoveCheck::allowedEnding},
        {"deciding-threat", &MoveCheck::allowedEnding},
        {"winning-line", &MoveCheck::allowedEnding},
        {"gives-hole", &MoveCheck::givesHole},
        {"missed-threat", &MoveCheck::lostEnding},
        {"missed-zugzwang", &MoveCheck::lostEnding},
        {"lost-line", &MoveCheck::lostEnding}};
    REQUIRE(checks.contains(graded_.reason));
    CHECK_FALSE(graded_.marks.empty());
    (this->*checks.at(graded_.reason))();
  }

  void missedFour() const { CHECK(position_.after(graded_.best).winner() == side_); }

  void noBlock() const {
    CHECK(after("a win in column") == graded_.best + 1);
    CHECK(position_.winsAt(graded_.best, other_));
    CHECK(next_.winsAt(graded_.best, other_));
  }

  void holeAbove() const { CHECK(next_.winsAt(played_, other_)); }
  void missedDoubleThreat() const { CHECK(winsInTwo(position_, graded_.best)); }
  void missedForcedWin() const {
    CHECK((best_ > 0 && turnsToWin(position_, best_) <= 4));
    lostEnding();
  }

  void allowsDoubleThreat() const {
    const std::vector<int> numbers = numbersIn(graded_.text);
    CHECK(winsInTwo(next_, numbers[0] - 1));
    const Position trap = next_.after(numbers[0] - 1);
    CHECK(trap.winsAt(numbers[1] - 1, other_));
    CHECK((says("stacked") ? trap.after(numbers[1] - 1).winsAt(numbers[1] - 1, other_)
                           : trap.winsAt(numbers[2] - 1, other_)));
  }

  void wastedThreat() const {
    CHECK(hole() == next_.landingCell(played_));
    CHECK(next_.winsAt(played_, side_));
  }

  void offCentre() const {
    const auto openLines = [&](int column) {
      return std::ranges::count_if(allLines(size_), [&](Bitboard line) {
        return (line & size_.bit(position_.landingCell(column))) != 0 &&
               (line & position_.discs(other_)) == 0;
      });
    };
    CHECK(after("only") == openLines(played_));
    CHECK(after("against") == openLines(graded_.best));
    CHECK(openLines(played_) < openLines(graded_.best));
  }

  void fewerLines() const {
    const auto lines = [&](int column) {
      return std::ranges::count_if(allLines(size_), [&](Bitboard line) {
        const bool theirs = (line & position_.discs(other_)) != 0;
        return (line & size_.bit(position_.landingCell(column))) != 0 &&
               (says("cuts") ? theirs && (line & position_.discs(side_)) == 0 : !theirs);
      });
    };
    CHECK(numbersIn(graded_.text) ==
          std::vector{graded_.best + 1, static_cast<int>(lines(graded_.best)), played_ + 1,
                      static_cast<int>(lines(played_)), graded_.best + 1});
  }

  void givesHole() const {
    checkBestReply();
    CHECK((!says("hole above") || hole().column == played_));
    if (says("marked line")) {
      CHECK(endOfBestPlay(position_, graded_.line).winningDiscs() == marked());
      CHECK((marked() & size_.bit(hole())) != 0);
    }
  }

  void allowedEnding() const {
    CHECK(graded_.line.at(0) == played_);
    checkEnding(other_);
    if (says("’s threat in")) {
      CHECK((next_.threats(other_) & size_.bit(hole())) != 0);
    } else if (says("the deciding threat")) {
      CHECK(numbersIn(graded_.text).front() == graded_.line[1] + 1);
      CHECK((next_.after(graded_.line[1]).threats(other_) & size_.bit(hole())) != 0);
    } else if (says("attack with")) {
      CHECK(after("attack with") == graded_.line[1] + 1);
    }
  }

  void lostEnding() const {
    CHECK(graded_.line.at(0) == graded_.best);
    if (says("cut the line")) {
      checkBestReply();
      CHECK((endOfBestPlay(position_, graded_.line).winningDiscs() & size_.bit(hole())) != 0);
      return;
    }
    checkEnding(side_);
    if (says("the deciding threat")) {
      CHECK((position_.after(graded_.best).threats(side_) & size_.bit(hole())) != 0);
    }
  }

  void checkBestReply() const {
    CHECK(next_.landingCell(hole().column) == hole());
    CHECK(trueScores(next_)[static_cast<std::size_t>(hole().column)] == -score_);
  }

  void checkEnding(Side winner) const {
    const Position end = endOfBestPlay(position_, graded_.line);
    CHECK(end.winner() == winner);
    CHECK(end.lastCell() == hole());
    CHECK(end.winningDiscs() == marked());
    if (says("out of safe moves")) {
      const Position stuck = end.prefix(end.discCount() - 2);
      for (const int column : stuck.legalColumns()) {
        CHECK_FALSE(stuck.winsAt(column, winner));
        CHECK(stuck.after(column).winsAt(column, winner));
      }
    }
    if (says("an odd row") || says("an even row")) {
      CHECK(size_ == kStandardBoard);
      CHECK(says("an odd row") == (hole().row % 2 == 0));
      CHECK(says("an odd row") == (winner == Side::Red));
    }
  }

  /// The first "column 3, row 5" of the text.
  [[nodiscard]] Cell hole() const {
    const std::string text = words(graded_.text);
    const auto at = text.find(", row ");
    REQUIRE(at != std::string::npos);
    return {text[at - 1] - '1', after(", row ") - 1};
  }

  [[nodiscard]] Bitboard marked() const {
    Bitboard holes = 0;
    for (const protocol::HoleMark& mark : graded_.marks) {
      holes |= size_.bit(mark.cell);
    }
    return holes;
  }

  [[nodiscard]] bool says(const std::string& part) const { return mentions(graded_.text, part); }
  [[nodiscard]] int after(const std::string& part) const { return numberAfter(graded_.text, part); }
  [[nodiscard]] int scoreOf(int column) const { return scores_[static_cast<std::size_t>(column)]; }

  Position position_;
  int played_;
  protocol::Assessment graded_;
  BoardSize size_ = position_.size();
  Side side_ = position_.sideToMove();
  Side other_ = opponent(side_);
  std::string otherName_ = words(titleOf(other_));
  Position next_ = position_.after(played_);
  std::vector<int> scores_ = trueScores(position_);
  int score_ = scoreOf(played_);
  int best_ = std::ranges::max(scores_);
};

TEST_CASE("each grade and every claim about a move agrees with the solver") {
  Service service(std::size_t{8} << 20);
  Random random(11);
  std::map<std::string, int> causes;
  auto positions = playedPositions(kStandardBoard, 18, test::scaled(1300));
  std::ranges::copy(playedPositions(kBigBoard, 36, test::scaled(200)),
                    std::back_inserter(positions));
  for (const Position& at : positions) {
    const protocol::AssessRequest request{.position = at,
                                          .played = random.pick(at.legalColumns()),
                                          .everyColumn = random.percent(20),
                                          .strict = random.percent(25)};
    const int played = request.played.value_or(0);
    const auto graded = std::get<protocol::Assessment>(service.serve(request));
    INFO(notation::formatMoves(at), " then ", played + 1, ": ", graded.text);
    MoveCheck(at, played, graded).check(request.strict);
    for (const int column : request.everyColumn ? at.legalColumns() : std::vector<int>()) {
      const auto index = static_cast<std::size_t>(column);
      CHECK(graded.scores[index] == trueScores(at)[index]);
    }
    causes[graded.reason] += graded.mistake ? 1 : 0;
  }
  for (const std::string cause :
       {"missed-four", "no-block", "hole-above", "missed-double-threat", "allows-double-threat",
        "missed-forced-win", "allows-forced-win", "wasted-threat", "zugzwang", "deciding-threat",
        "winning-line", "gives-hole", "lost-line"}) {
    CHECK_MESSAGE(causes[cause] > 0, cause);
  }
}

bool reaches(search::Solver& judge, const Position& position, int score) {
  search::Budget budget = search::Budget::unlimited();
  return judge.reaches(position, score, budget).value_or(false);
}

/// Checks a mistake that is graded from results alone, as when a long proof has yet to find how
/// soon the game ends.
void checkUntimedMistake(search::Solver& judge, const Position& at, int played,
                         const protocol::Assessment& graded) {
  const Side other = opponent(at.sideToMove());
  const Position next = at.after(played);
  const auto says = [&](const char* part) { return mentions(graded.text, part); };
  CHECK(graded.line.empty());
  CHECK(says("would have kept the win"));
  CHECK(numbersIn(graded.text).back() == graded.best + 1);
  CHECK_FALSE(reaches(judge, at.after(graded.best), 0));
  CHECK(reaches(judge, next, says(" now wins") ? 1 : 0));
  CHECK((!says("only a draw") || !reaches(judge, next, 1)));
  if (graded.reason == "result") {
    CHECK(graded.marks.empty());
    CHECK(numbersIn(graded.text).size() == 1);
    return;
  }
  const std::vector<int> numbers = numbersIn(graded.text);
  const Position answered = next.after(numbers.at(0) - 1);
  const Cell hole{numbers.at(1) - 1, numbers.at(2) - 1};
  CHECK((answered.threats(other) & ~next.threats(other) & at.size().bit(hole)) != 0);
  CHECK(graded.marks == std::vector<protocol::HoleMark>{{hole, other}});
  CHECK(says(" now wins"));
  CHECK_FALSE(reaches(judge, answered, 0));
}

TEST_CASE("a mistake whose ending is unproven names a threat that follows, or only its result") {
  search::Solver judge(std::size_t{8} << 20);
  for (const auto& [moves, played, best, reason] : {std::tuple{"6472584466", 0, 3, "allows-threat"},
                                                    {"6472584466", 7, 3, "allows-threat"},
                                                    {"6472584466", 2, 3, "result"}}) {
    const Position at = position(moves, kBigBoard);
    protocol::AssessRequest request{.position = at, .played = played, .tacticsOnly = true};
    request.known.resize(8);
    request.known[static_cast<std::size_t>(best)].low = 1;
    request.known[static_cast<std::size_t>(played)].high = reason == std::string("result") ? 0 : -1;
    const auto graded = std::get<protocol::Assessment>(Service(1).serve(request));
    INFO(moves, ": ", graded.text);
    REQUIRE(graded.reason == reason);
    checkUntimedMistake(judge, at, played, graded);
  }
}

TEST_CASE("an early mistake is explained by how many lines each hole has") {
  Service service(std::size_t{8} << 20);
  const Position at = position("444444323");
  const auto graded =
      std::get<protocol::Assessment>(service.serve(protocol::AssessRequest{at, 0, false}));
  CHECK(graded.reason == "off-centre");
  MoveCheck(at, 0, graded).check(false);

  const Position flank = position("444444232");
  std::set<std::string> causes;
  for (const int column : flank.legalColumns()) {
    const auto each = std::get<protocol::Assessment>(
        service.serve(protocol::AssessRequest{flank, column, false, false, true}));
    INFO(each.text);
    MoveCheck(flank, column, each).check(true);
    causes.insert(each.reason);
  }
  CHECK(causes.contains("fewer-lines"));
}

}  // namespace
}  // namespace four::coach
