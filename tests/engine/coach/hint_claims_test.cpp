// Checks every claim of a hint against the rules and the solver. A claim is known by its reason,
// key and arguments, and so outlasts any rewording.

#include <doctest/doctest.h>

#include <map>

#include "core/rules/bitboard.hpp"
#include "engine/coach/claims.hpp"
#include "engine/coach/service.hpp"

namespace four::coach {
namespace {

class HintCheck {
 public:
  HintCheck(Coverage& coverage, const Position& position, protocol::Hint hint)
      : coverage_(coverage), position_(position), hint_(std::move(hint)) {}

  /// What the rules alone can confirm.
  void checkReason() const {
    using Check = void (HintCheck::*)() const;
    static const std::map<Reason, Check> checks{
        {Reason::Win, &HintCheck::win},
        {Reason::Block, &HintCheck::block},
        {Reason::DoubleThreat, &HintCheck::doubleThreat},
        {Reason::LastColumn, &HintCheck::lastColumn},
        {Reason::ForcedWin, &HintCheck::forcedWin},
        {Reason::StopDoubleThreat, &HintCheck::stopDoubleThreat},
        {Reason::OddThreat, &HintCheck::parity},
        {Reason::EvenThreat, &HintCheck::parity},
        {Reason::HoleAbove, &HintCheck::holeAbove},
        {Reason::Threat, &HintCheck::threat},
        {Reason::Centre, &HintCheck::centre},
        {Reason::Spoil, &HintCheck::spoil},
        {Reason::Build, &HintCheck::build},
        {Reason::TooLate, &HintCheck::tooLate}};
    CHECK(numberIn(hint_.title, "column") == hint_.column + 1);
    CHECK(english::words(hint_.text).size() <= 125);
    if (const auto check = checks.find(hint_.reason); check != checks.end()) {
      (this->*check->second)();
    }
  }

  void checkResult(const std::vector<int>& scores) const {
    const int best = std::ranges::max(scores);
    const int turns = turnsToWin(position_, best);
    CHECK(scores[static_cast<std::size_t>(hint_.column)] == best);
    CHECK(hint_.score == best);
    CHECK(hint_.outcome == outcomeOf(best));

    for (const auto& [key, wins] : {std::pair{"hint.verdict.win", true},
                                    {"hint.text.forced-win", true},
                                    {"hint.text.forced-win.threat", true},
                                    {"hint.verdict.loss", false},
                                    {"hint.text.holds-longest.near", false}}) {
      if (const auto sentence = coverage_.find(hint_.text, key)) {
        CHECK(numberIn(*sentence, "turns") == turns);
        CHECK((best > 0) == wins);
      }
    }
    CHECK(mentions(hint_.text, "draw") == (best == 0));
    if (hint_.reason == Reason::OnlyWin || hint_.reason == Reason::OnlyDraw) {
      CHECK(hint_.outcome == (hint_.reason == Reason::OnlyWin ? Outcome::Win : Outcome::Draw));
      CHECK(std::ranges::count(scores, outcomeOf(best), outcomeOf) == 1);
    }
    if (hint_.reason == Reason::HoldsLongest) {
      CHECK(best < 0);
    }
    checkDistantLoss(best < 0 && turns > protocol::kShortTurns, turns);
    checkTrickiest(scores, best);
    checkLine(best, turns);
  }

 private:
  void checkDistantLoss(bool distant, int turns) const {
    REQUIRE(hint_.exact.empty() != distant);
    if (distant) {
      CHECK(hint_.exact.key == "hint.verdict.loss");
      CHECK(numberIn(hint_.exact, "turns") == turns);
      CHECK(sentencesOf(hint_.text).size() == 1);
      CHECK_FALSE(mentions(hint_.text, "wins"));
      CHECK_FALSE(mentions(hint_.text, "can win"));
    }
  }

  /// No equal move leaves more replies that throw a result away.
  void checkTrickiest(const std::vector<int>& scores, int best) const {
    if (best > 0 || std::ranges::count(scores, best) == 1 || turnsToWin(position_, best) == 1) {
      return;
    }
    const auto pitfalls = [&](int column) {
      return std::ranges::count_if(trueScores(position_.after(column)), [&](int reply) {
        return reply > -kMaxCells && outcomeOf(reply) < outcomeOf(-best);
      });
    };
    const auto chosen = pitfalls(hint_.column);
    for (const int column : position_.legalColumns()) {
      CHECK((scores[static_cast<std::size_t>(column)] < best || pitfalls(column) <= chosen));
    }
  }

  void checkLine(int best, int turns) const {
    REQUIRE(hint_.line.empty() == (best == 0 || turns > 8));
    Position ahead = position_;
    for (const int column : hint_.line) {
      REQUIRE(ahead.canPlay(column));
      const auto scores = trueScores(ahead);
      CHECK(scores[static_cast<std::size_t>(column)] == std::ranges::max(scores));
      ahead = ahead.after(column);
    }
    if (!hint_.line.empty()) {
      CHECK(hint_.line.front() == hint_.column);
      CHECK(ahead.winner() == (best > 0 ? side_ : other_));
      CHECK(std::ssize(hint_.line) == (best > 0 ? (2 * turns) - 1 : 2 * turns));
    }
  }

  void win() const {
    CHECK(next_.winner() == side_);
    CHECK(marked(side_) == next_.winningDiscs());
  }

  void block() const {
    CHECK(position_.winsAt(hint_.column, other_));
    CHECK((marked(other_) & hole_) != 0);
    CHECK((!says("hint.text.block.stacked") || next_.winsAt(hint_.column, other_)));
    if (says("hint.text.block.two")) {
      CHECK(named("first") != named("second"));
      CHECK(
          (position_.winsAt(named("first"), other_) && position_.winsAt(named("second"), other_)));
    }
  }

  void doubleThreat() const {
    CHECK(winsInTwo(position_, hint_.column));
    CHECK(next_.winsAt(named("first"), side_));
    CHECK(holeCount(marked(side_) & next_.threats(side_)) == 2);
    if (says("hint.text.double-threat.stacked")) {
      CHECK(next_.after(named("first")).winsAt(named("first"), side_));
    } else {
      CHECK((named("first") != named("second") && next_.winsAt(named("second"), side_)));
    }
  }

  void lastColumn() const { CHECK(position_.legalColumns() == std::vector{hint_.column}); }

  void forcedWin() const {
    CHECK(std::ssize(hint_.line) == (2 * numberIn(hint_.title, "turns")) - 1);
    if (says("hint.text.forced-win.threat")) {
      CHECK(next_.winsAt(named("first"), side_));
    }
  }

  void stopDoubleThreat() const {
    // The marks are the disc that the other side would drop and the holes it would then threaten.
    const Bitboard disc = size_.bit(position_.landingCell(named("first")));
    const Bitboard holes = marked(other_) & ~disc;
    const Bitboard open = (position_.reachableHoles() & ~disc) | (disc << 1);
    CHECK((holes & ~completingHoles(size_, position_.discs(other_) | disc)) == 0);
    CHECK((holeCount(holes & open) >= 2 || (((holes & open) << 1) & holes) != 0));
    if (next_.canPlay(named("first"))) {
      const Position tried = next_.after(named("first"));
      CHECK(holeCount(tried.winningHoles(other_)) < 2);
    }
  }

  void parity() const {
    const Cell cell{named("first"), named("row")};
    CHECK(size_ == kStandardBoard);
    CHECK(hint_.outcome == Outcome::Win);
    CHECK(side_ == (hint_.reason == Reason::OddThreat ? Side::Red : Side::Gold));
    CHECK((cell.row + 1) % 2 == (side_ == Side::Red ? 1 : 0));
    CHECK((marked(side_) & next_.threats(side_)) == size_.bit(cell));
    CHECK(why().key.ends_with(".kept") == ((position_.threats(side_) & size_.bit(cell)) != 0));

    // Some line of best play by both sides ends in that hole.
    CHECK(BestPlay().canEndIn(next_, cell));
  }

  void holeAbove() const {
    std::vector<int> columns;
    for (const protocol::HoleMark& mark : hint_.marks) {
      CHECK(position_.after(mark.cell.column).winsAt(mark.cell.column, other_));
      CHECK(mark.cell.row == position_.height(mark.cell.column) + 1);
      columns.push_back(mark.cell.column);
    }
    CHECK_FALSE(next_.winsAt(hint_.column, other_));
    if (says("hint.text.hole-above.all")) {
      CHECK(columns.size() + 1 == position_.legalColumns().size());
    } else {
      CHECK(named("first") == columns.front());
      CHECK(named(columns.size() == 1 ? "first" : "second") == columns.back());
    }
  }

  void threat() const {
    if (says("hint.text.threat")) {
      const Bitboard hole = size_.bit({named("first"), named("row")});
      CHECK((next_.threats(side_) & ~position_.threats(side_) & hole) != 0);
    }
    CHECK((!says("hint.text.threat.now") || next_.winsAt(named("first"), side_)));
  }

  void centre() const {
    CHECK((hint_.column == size_.columns / 2 || hint_.column == (size_.columns - 1) / 2));
    CHECK(numberIn(why(), "count") == std::ranges::count_if(allLines(size_), [&](auto line) {
            return (line & hole_) != 0 && (line & position_.discs(other_)) == 0;
          }));
  }

  void spoil() const {
    CHECK(holeCount(marked(other_) & position_.discs(other_)) == 2);
    CHECK(std::ranges::any_of(allLines(size_), [&](Bitboard line) {
      return (line & next_.occupied()) == (marked(other_) | hole_);
    }));
  }

  void build() const {
    CHECK(std::ranges::count(allLines(size_), marked(side_)) == 1);
    CHECK((marked(side_) & hole_) != 0);
    CHECK(holeCount(marked(side_) & next_.discs(side_)) == 2);
    CHECK((marked(side_) & next_.discs(other_)) == 0);
  }

  void tooLate() const {
    for (const int column : position_.legalColumns()) {
      CHECK(position_.after(column).winsAt(column, other_));
    }
  }

  [[nodiscard]] Message why() const { return sentencesOf(hint_.text).front(); }
  /// A column or row that the reason names, counted from 0.
  [[nodiscard]] int named(std::string_view name) const { return numberIn(why(), name) - 1; }

  [[nodiscard]] bool says(const std::string& key) const {
    return coverage_.find(hint_.text, key).has_value();
  }

  [[nodiscard]] Bitboard marked(Side side) const { return markedFor(size_, hint_.marks, side); }

  Coverage& coverage_;
  Position position_;
  protocol::Hint hint_;
  BoardSize size_ = position_.size();
  Side side_ = position_.sideToMove();
  Side other_ = opponent(side_);

  Position next_ = position_.after(hint_.column);
  Bitboard hole_ = next_.occupied() ^ position_.occupied();
};

/// Returns how often each reason was given.
std::map<Reason, int> checkProvenHints(Coverage& coverage, const std::vector<GameRecord>& games) {
  Service service(std::size_t{8} << 20);
  std::map<Reason, int> reasons;
  for (const GameRecord& line : games) {
    const auto hint = std::get<protocol::Hint>(service.serve(protocol::HintRequest{line}));
    INFO(notation::formatMoves(line), ": ", hint.text);
    const HintCheck check(coverage, line.position(), hint);
    check.checkReason();
    check.checkResult(trueScores(line.position()));
    ++reasons[hint.reason];
  }
  return reasons;
}

TEST_CASE("every claim of a hint is true on the standard board, and few reasons are generic") {
  const auto games = playedGames(kStandardBoard, 18, test::scaled(300, 15'000));
  Coverage coverage;
  auto reasons = checkProvenHints(coverage, games);
  for (const Reason reason :
       {Reason::Win, Reason::Block, Reason::DoubleThreat, Reason::LastColumn, Reason::ForcedWin,
        Reason::StopDoubleThreat, Reason::OddThreat, Reason::EvenThreat, Reason::HoleAbove,
        Reason::Threat, Reason::Centre, Reason::Spoil, Reason::Build, Reason::HoldsLongest}) {
    CHECK_MESSAGE(reasons[reason] > 0, nameOf(reason));
  }
  CHECK(coverage.unmet() == "");
  CHECK((reasons[Reason::Best] + reasons[Reason::HoldsLongest]) * 5 < std::ssize(games));
}

TEST_CASE("every claim of a hint is true on the larger boards, which have no odd and even rule") {
  Coverage coverage;
  auto games = playedGames(kBigBoard, 34, test::scaled(100, 4000));
  std::ranges::copy(playedGames(kWideBoard, 56, test::scaled(100, 4000)),
                    std::back_inserter(games));
  auto reasons = checkProvenHints(coverage, games);
  CHECK(reasons[Reason::OddThreat] + reasons[Reason::EvenThreat] == 0);
}

TEST_CASE("a line of any length can be asked for, and is best play to the end") {
  Service service(std::size_t{8} << 20);
  for (const GameRecord& line : playedGames(kStandardBoard, 18, test::scaled(40, 400))) {
    const auto hint = std::get<protocol::Hint>(service.serve(protocol::HintRequest{line, true}));
    CHECK(endOfBestPlay(line, hint.line).isOver());
    CHECK(hint.line.front() == hint.column);
    CHECK(hint.score == std::ranges::max(trueScores(line.position())));
  }
}

TEST_CASE("an unproven hint says that it is an estimate, and speaks of no result") {
  Service service(std::size_t{1} << 20);
  for (const GameRecord& line :
       {GameRecord(kBigBoard), game("4545", kBigBoard), game("1122338", kBigBoard),
        GameRecord(kWideBoard), game("5555464637", kWideBoard), game("7788991", kWideBoard)}) {
    const auto hint = std::get<protocol::Hint>(service.serve(protocol::HintRequest{line}));
    INFO(notation::formatMoves(line), ": ", hint.text);
    Coverage coverage;
    HintCheck(coverage, line.position(), hint).checkReason();
    CHECK(hint.outcome.has_value() != mentions(hint.text, "estimate"));
    for (const char* word : {"win", "draw", "los"}) {
      CHECK((hint.outcome.has_value() || !mentions(joinSentences(hint.title, hint.text), word)));
    }
  }
}

}  // namespace
}  // namespace four::coach
