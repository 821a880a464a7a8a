#include "engine/coach/reasons.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "core/text/message.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

using protocol::kShortTurns;

/// With fewer open lines than this, a hole in the centre is nothing special.
constexpr int kCentreLines = 3;

int turnsOf(const Position& position, const Choice& choice) {
  return turnsToWin(position, choice.value.exact().value_or(0));
}

/// Tries each kind of reason on one move, the most telling first.
class Reasons {
 public:
  Reasons(Prover& prover, const Position& position, const Choice& choice, search::Budget& allowance)
      : prover_(prover), position_(position), choice_(choice), allowance_(allowance) {}

  [[nodiscard]] Explanation first() const {
    constexpr std::array kKinds{
        &Reasons::win,      &Reasons::block,      &Reasons::doubleThreat,     &Reasons::lastColumn,
        &Reasons::tooLate,  &Reasons::forcingWin, &Reasons::stopDoubleThreat, &Reasons::parity,
        &Reasons::lastSafe, &Reasons::nearLoss,   &Reasons::openingCentre,    &Reasons::onlyMove,
        &Reasons::slowWin,  &Reasons::threat,     &Reasons::holeAbove,        &Reasons::centre,
        &Reasons::spoil,    &Reasons::build,      &Reasons::holdsLongest};
    for (const auto kind : kKinds) {
      if (auto found = (this->*kind)()) {
        return *found;
      }
    }
    const auto score = choice_.value.exact();
    if (!choice_.best || !score) {
      return {kEstimate};
    }
    return {*score > 0 ? kBestWin : kBestDraw};
  }

 private:
  using Found = std::optional<Explanation>;

  [[nodiscard]] Found win() const {
    if (next_.winner()) {
      return Explanation{kWin, {.marks = mine(next_.winningDiscs())}};
    }
    return {};
  }

  [[nodiscard]] Found block() const {
    const Bitboard threatened = tactics_.passed().wins();
    if ((threatened & hole_) == 0) {
      return {};
    }
    if (threatened != hole_) {
      const Bitboard two = hole_ | lowestOf(threatened ^ hole_);
      return Explanation{kBlockTwo, {two, 0, theirs(two)}};
    }
    if (const Bitboard above = tactics_.handedOverBy(column_); above != 0) {
      return Explanation{kBlockStacked, {.marks = theirs(hole_ | above)}};
    }
    const Bitboard line = discsInFours(size_, position_.discs(other_) | hole_);
    return Explanation{kBlock, {.marks = theirs(line)}};
  }

  [[nodiscard]] Found doubleThreat() const {
    const Bitboard two = lowestTwo(tactics_.doubleThreat(column_));
    if (two == 0) {
      return {};
    }
    const bool stacked = (two & (two << 1)) != 0;
    return Explanation{stacked ? kDoubleThreatStacked : kDoubleThreat, {two, 0, mine(two)}};
  }

  [[nodiscard]] Found lastColumn() const {
    return position_.legalColumns().size() == 1 ? Found(Explanation{kLastColumn}) : Found();
  }

  /// The other side wins with its next disc, as it would after any other move.
  [[nodiscard]] Found tooLate() const {
    if (!choice_.best || tactics_.after(column_).wins() == 0) {
      return {};
    }
    const Bitboard now = lowestTwo(tactics_.passed().wins());
    if (now == 0) {
      const Bitboard above = (position_.reachableHoles() << 1) & position_.threats(other_);
      return Explanation{kTooLateZugzwang, {.marks = theirs(above)}};
    }
    const bool stacked = isOneHole(now);
    const Bitboard two = stacked ? now | (now << 1) : now;
    return Explanation{stacked ? kTooLateStacked : kTooLate, {two, 0, theirs(two)}};
  }

  [[nodiscard]] Found forcingWin() const {
    const Bitboard threatened = lowestOf(tactics_.after(column_).passed().wins());
    if (threatened != 0 && endsWithin(Outcome::Win, kFollowableTurns)) {
      return Explanation{kForcedWinThreat, {threatened, 0, mine(threatened)}};
    }
    return endsWithin(Outcome::Win, kShortTurns) ? slowWin() : Found();
  }

  [[nodiscard]] Found slowWin() const {
    if (!endsWithin(Outcome::Win, kFollowableTurns)) {
      return {};
    }
    const Bitboard threats = next_.threats(side_);
    const Bitboard made = tactics_.threatsMadeBy(column_);
    const Bitboard lower = lowestOf(threats & (threats >> 1) & (made | (made >> 1)));
    const Bitboard two = lower | (lower << 1);
    return two == 0 ? Explanation{kForcedWin} : Explanation{kForcedWinStacked, {two, 0, mine(two)}};
  }

  [[nodiscard]] Found stopDoubleThreat() const {
    if (!tactics_.stopsDoubleThreat(column_)) {
      return {};
    }
    const Tactics passed = tactics_.passed();
    const int column = passed.doubleThreat(column_) != 0 ? column_ : passed.doubleThreatColumn();
    return Explanation{
        kStopDoubleThreat,
        {passed.hole(column), 0, theirs(passed.hole(column) | passed.doubleThreat(column))}};
  }

  /// A favoured row is only a tendency, so the threat must also be the hole in which best play
  /// ends.
  [[nodiscard]] Found parity() const {
    const auto score = choice_.value.exact();
    if (score.value_or(0) <= 0) {
      return {};
    }
    const Bitboard waiting =
        next_.threats(side_) & favouredRows(size_, side_) & ~next_.reachableHoles();
    if (waiting == 0) {
      return {};
    }
    const Bitboard last =
        Finish(position_, findBestLine(prover_, position_, column_, *score, allowance_)).hole;
    if ((last & waiting) == 0) {
      return {};
    }
    const bool odd = side_ == boardOf(size_).oddRows;
    const Merit& made = odd ? kOddThreat : kEvenThreat;
    const Merit& kept = odd ? kOddThreatKept : kEvenThreatKept;
    return Explanation{(last & tactics_.threats()) == 0 ? made : kept, {last, 0, mine(last)}};
  }

  [[nodiscard]] Found lastSafe() const {
    const Bitboard holes = handedOver();
    if (holeCount(holes) + 1 != std::ssize(position_.legalColumns())) {
      return {};
    }
    return Explanation{kHoleAboveAll, {.marks = theirs(holes)}};
  }

  [[nodiscard]] Found holeAbove() const {
    const Bitboard two = lowestTwo(handedOver());
    if (two == 0) {
      return {};
    }
    return Explanation{isOneHole(two) ? kHoleAbove : kHoleAboveTwo, {two, 0, theirs(two)}};
  }

  [[nodiscard]] Found onlyMove() const {
    const auto outcome = choice_.value.outcome();
    if (!choice_.best || !outcome || *outcome == Outcome::Loss) {
      return {};
    }
    const bool wins = *outcome == Outcome::Win;
    const int keeps = wins ? 1 : 0;
    std::vector<int> others = candidates(position_);
    std::erase(others, column_);
    const auto isKnownToKeep = [&](int column) {
      return prover_.known(position_, column).low >= keeps;
    };
    const auto mayKeep = [&](int column) {
      return prover_.moveReaches(position_, column, keeps, allowance_).value_or(true);
    };
    if (std::ranges::any_of(others, isKnownToKeep) || std::ranges::any_of(others, mayKeep)) {
      return {};
    }
    return Explanation{wins ? kOnlyWin : kOnlyDraw};
  }

  [[nodiscard]] Found threat() const {
    const Bitboard made = tactics_.threatsMadeBy(column_);
    const Bitboard now = lowestOf(made & next_.reachableHoles());
    if (made == 0 || tactics_.after(column_).wins() != 0) {
      return {};
    }
    const Bitboard hole = now != 0 ? now : lowestOf(made);
    return Explanation{now != 0 ? kThreatNow : kThreat, {hole, 0, mine(hole)}};
  }

  [[nodiscard]] Found centre() const {
    const int lines = static_cast<int>(tactics_.openLines(column_).size());
    if (size_.offCentre(column_) > 1 || lines < kCentreLines) {
      return {};
    }
    return Explanation{kCentre, {.count = lines}};
  }

  /// A newcomer learns more from this than from being told that it is the only win.
  [[nodiscard]] Found openingCentre() const {
    const bool quiet =
        tactics_.threatsMadeBy(column_) == 0 && !endsWithin(Outcome::Win, kFollowableTurns);
    return quiet && position_.discCount() < kOpeningDiscs ? centre() : Found();
  }

  [[nodiscard]] Found spoil() const {
    for (const Bitboard line : tactics_.passed().openLines(column_)) {
      const Bitboard discs = line & position_.discs(other_);
      if (holeCount(discs) == 2) {
        return Explanation{kSpoil, {.marks = theirs(discs)}};
      }
    }
    return {};
  }

  [[nodiscard]] Found build() const {
    for (const Bitboard line : tactics_.openLines(column_)) {
      if (isOneHole(line & position_.discs(side_))) {
        return Explanation{kBuild, {.marks = mine(line)}};
      }
    }
    return {};
  }

  [[nodiscard]] Found nearLoss() const {
    if (!choice_.best || !endsWithin(Outcome::Loss, kShortTurns)) {
      return {};
    }
    const Tactics next = tactics_.after(column_);
    const int reply = next.doubleThreatColumn();
    if (reply < 0) {
      return Explanation{kHoldsLongestNear};
    }
    const Bitboard two = lowestTwo(next.doubleThreat(reply));
    return Explanation{(two & (two << 1)) != 0 ? kHoldsLongestStacked : kHoldsLongestFork,
                       {two, 0, theirs(next.hole(reply) | two), {{"reply", reply + 1}}}};
  }

  [[nodiscard]] Found holdsLongest() const {
    if (choice_.best && endsWithin(Outcome::Loss, kMaxCells)) {
      return Explanation{kHoldsLongest};
    }
    return {};
  }

  [[nodiscard]] bool endsWithin(Outcome outcome, int turns) const {
    return choice_.value.outcome() == outcome && coach::endsWithin(position_, choice_, turns);
  }

  /// The winning holes that other columns would open; none if this column opens one too.
  [[nodiscard]] Bitboard handedOver() const {
    const Bitboard holes = (position_.reachableHoles() << 1) & position_.threats(other_);
    return tactics_.handedOverBy(column_) == 0 ? holes : 0;
  }

  [[nodiscard]] std::vector<protocol::HoleMark> mine(Bitboard holes) const {
    return marksOn(size_, holes, side_);
  }
  [[nodiscard]] std::vector<protocol::HoleMark> theirs(Bitboard holes) const {
    return marksOn(size_, holes, other_);
  }

  Prover& prover_;
  const Position& position_;
  const Choice& choice_;
  search::Budget& allowance_;
  const int column_ = choice_.column;
  const BoardSize size_ = position_.size();
  const Side side_ = position_.sideToMove();
  const Side other_ = opponent(side_);
  const Position next_ = position_.after(column_);
  const Tactics tactics_{position_};
  const Bitboard hole_ = tactics_.hole(column_);
};

}  // namespace

Explanation explain(Prover& prover, const Position& position, const Choice& choice,
                    search::Budget& allowance) {
  return Reasons(prover, position, choice, allowance).first();
}

std::vector<protocol::HoleMark> marksOn(BoardSize size, Bitboard holes, Side side) {
  std::vector<protocol::HoleMark> marks;
  for (const Cell cell : cellsOf(size, holes)) {
    marks.push_back({cell, side});
  }
  return marks;
}

Message phrase(MessageKey key, const Position& position, const Choice& choice,
               const Remark& remark) {
  std::vector<Cell> cells = cellsOf(position.size(), remark.named);
  cells.resize(2);
  Message message = say(key, {{"column", choice.column + 1},
                              {"side", position.sideToMove()},
                              {"other", opponent(position.sideToMove())},
                              {"first", cells[0].column + 1},
                              {"row", cells[0].row + 1},
                              {"second", cells[1].column + 1},
                              {"count", remark.count}});
  if (const int turns = turnsOf(position, choice); turns > 0) {
    message.arguments.emplace_back("turns", turns);
  }
  message.arguments.insert(message.arguments.end(), remark.more.begin(), remark.more.end());
  return message;
}

bool endsWithin(const Position& position, const Choice& choice, int turns) {
  const int needed = turnsOf(position, choice);
  return needed > 0 && needed <= turns;
}

MessageKey ResultKeys::of(const Choice& choice) const {
  const auto outcome = choice.value.outcome();
  if (!outcome) {
    return choice.best ? forced : estimate;
  }
  if (choice.value.exact()) {
    const MessageKey decided = outcome == Outcome::Win ? win : loss;
    return outcome == Outcome::Draw ? draw : decided;
  }
  return outcome == Outcome::Win ? untimedWin : untimedLoss;
}

}  // namespace four::coach
