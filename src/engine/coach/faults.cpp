#include "engine/coach/faults.hpp"

#include <algorithm>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

/// The most that `offCentre` can be for the middle three or four columns.
constexpr int kCentral = 3;

/// Tries each kind of fault on one mistake, the plainest first.
class Faults {
 public:
  Faults(RootSearch& root, const Comparison& mistake) : root_(root), mistake_(mistake) {}

  [[nodiscard]] Fault first() const {
    for (const auto kind :
         {&Faults::missedFour, &Faults::noBlock, &Faults::holeAbove, &Faults::missedDoubleThreat,
          &Faults::allowsDoubleThreat, &Faults::missedForcedWin, &Faults::allowsForcedWin}) {
      if (auto slip = (this->*kind)()) {
        return *slip;
      }
    }
    Fault fault = deepFault();
    fault.deep = true;
    return fault;
  }

 private:
  using Cause = Fault::Cause;
  using Found = std::optional<Fault>;

  [[nodiscard]] Found missedFour() const {
    const Bitboard hole = tactics_.wins() & tactics_.hole(best_);
    return hole == 0
               ? Found()
               : overlooked({Reason::MissedFour, "fault.missed-four"}, side_, hole, "directions");
  }

  [[nodiscard]] Found noBlock() const {
    const Bitboard hole = tactics_.passed().wins() & next_.wins();
    return hole == 0 ? Found()
                     : overlooked({Reason::NoBlock, "fault.no-block"}, other_, hole, "block");
  }

  [[nodiscard]] Found holeAbove() const {
    const Bitboard hole = tactics_.handedOverBy(played_);
    if (hole == 0) {
      return {};
    }
    return Fault{{Reason::HoleAbove, "fault.hole-above"},
                 {hole, 0, marksOn(size_, fourAt(other_, hole), other_)},
                 "hole-above",
                 root_.line(played_)};
  }

  [[nodiscard]] Found missedDoubleThreat() const {
    const Bitboard holes = lowestTwo(tactics_.doubleThreat(best_));
    if (holes == 0) {
      return {};
    }
    return Fault{{Reason::MissedDoubleThreat, "fault.missed-double-threat"},
                 {holes, 0, marksOn(size_, holes, side_)},
                 (holes & (holes << 1)) != 0 ? "seven" : "double-threat",
                 root_.line(best_)};
  }

  [[nodiscard]] Found allowsDoubleThreat() const {
    const int column = next_.doubleThreatColumn();
    if (column < 0) {
      return {};
    }
    const Bitboard holes = lowestTwo(next_.doubleThreat(column));
    const bool stacked = (holes & (holes << 1)) != 0;
    return Fault{{Reason::AllowsDoubleThreat,
                  stacked ? "fault.allows-double-threat.stacked" : "fault.allows-double-threat"},
                 {.named = holes,
                  .marks = marksOn(size_, next_.hole(column) | holes, other_),
                  .more = {{"reply", column + 1}}},
                 stacked ? "seven" : "double-threat",
                 root_.line(played_)};
  }

  [[nodiscard]] Found missedForcedWin() const { return forcedWin(mistake_.best, side_); }

  [[nodiscard]] Found allowsForcedWin() const { return forcedWin(mistake_.played, other_); }

  /// The short win of `winner`'s that follows `choice`, if there is one.
  [[nodiscard]] Found forcedWin(const Choice& choice, Side winner) const {
    if (choice.value.outcome() != (winner == side_ ? Outcome::Win : Outcome::Loss) ||
        !endsWithin(position_, choice, protocol::kShortTurns)) {
      return {};
    }
    const std::vector<int> line = root_.line(choice.column);
    const Finish finish(position_, line);
    if (line.size() < 2) {
      return {};
    }
    const Cause missed{Reason::MissedForcedWin, "fault.missed-forced-win"};
    const Cause allowed{Reason::AllowsForcedWin, finish.zugzwang
                                                     ? "fault.allows-forced-win.zugzwang"
                                                     : "fault.allows-forced-win"};
    return Fault{winner == side_ ? missed : allowed,
                 {.named = finish.hole,
                  .marks = marksOn(size_, finish.four, winner),
                  .more = {{"reply", line[1] + 1}}},
                 finish.zugzwang ? "counting" : "threats",
                 line};
  }

  /// A four of `owner`'s that the player did not see. Diagonals have a lesson of their own.
  [[nodiscard]] Fault overlooked(const Cause& cause, Side owner, Bitboard hole,
                                 const char* lesson) const {
    const Cell cell = cellsOf(size_, hole).front();
    const Bitboard four = fourAt(owner, hole);
    const Bitboard straight = size_.rowMask(cell.row) | size_.columnMask(cell.column);
    return {cause,
            {hole, 0, marksOn(size_, four, owner)},
            (four & straight) == hole ? "diagonals" : lesson,
            root_.line(owner == side_ ? best_ : played_)};
  }

  [[nodiscard]] Bitboard fourAt(Side owner, Bitboard hole) const {
    return discsInFours(size_, position_.discs(owner) | hole);
  }

  /// Explains a mistake by the win that it allowed, or else by the win that it let go. The nearer a
  /// cause is to the present board, the sooner it is tried.
  [[nodiscard]] Fault deepFault() const {
    // These two need no line, which in the opening is the dearest thing to find.
    for (const auto kind : {&Faults::wastedThreat, &Faults::strayed}) {
      if (auto fault = (this->*kind)()) {
        return *fault;
      }
    }
    const bool loses = mistake_.played.value.outcome() == Outcome::Loss;
    const std::vector<int> line = root_.line(loses ? played_ : best_);
    const Finish finish(position_, line);
    const auto reply = root_.refutation(played_);
    const Bitboard answer = reply ? next_.hole(*reply) : 0;
    Fault fault = loses ? allowedWin(finish, reply) : lostWin(finish, answer);
    fault.line = line;
    return fault;
  }

  /// A threat counts while the other side dare not play under it. Do so yourself, and it is
  /// blocked.
  [[nodiscard]] Found wastedThreat() const {
    const Bitboard hole = tactics_.passed().handedOverBy(played_);
    return hole == 0 ? Found()
                     : pointAt({Reason::WastedThreat, "fault.wasted-threat"}, hole, hole, side_,
                               "hole-above");
  }

  [[nodiscard]] Found strayed() const {
    const int distance = size_.offCentre(best_);
    if (distance > kCentral || distance >= size_.offCentre(played_)) {
      return {};
    }
    return outnumbered({Reason::OffCentre, "fault.off-centre"}, tactics_, 0);
  }

  /// In the opening, how many lines a hole has says more than an ending thirty moves away.
  [[nodiscard]] Found fewerLines() const {
    const Bitboard theirs = position_.discs(other_);
    const Found cut = theirs == 0 ? Found()
                                  : outnumbered({Reason::FewerLines, "fault.fewer-lines.cut"},
                                                tactics_.passed(), theirs);
    return cut ? cut : outnumbered({Reason::FewerLines, "fault.fewer-lines"}, tactics_, 0);
  }

  /// Whether, in the opening, more of the lines open to the mover in `view` pass through the best
  /// hole than through the one played. Given `begun`, only lines that hold one of those discs
  /// count.
  [[nodiscard]] Found outnumbered(const Cause& cause, const Tactics& view, Bitboard begun) const {
    const auto linesOf = [&](int column) {
      return std::ranges::count_if(
          view.openLines(column), [&](Bitboard line) { return begun == 0 || (line & begun) != 0; });
    };
    const auto lines = linesOf(played_);
    const auto more = linesOf(best_);
    if (position_.discCount() >= kOpeningDiscs || more <= lines) {
      return {};
    }
    Fault fault = pointAt(cause, tactics_.hole(best_), tactics_.hole(best_), side_, "centre");
    fault.remark.count = static_cast<int>(lines);
    fault.remark.more = {{"more", more}};
    return fault;
  }

  [[nodiscard]] Fault allowedWin(const Finish& finish, std::optional<int> reply) const {
    if ((finish.hole & next_.threats()) != 0) {
      return decidedBy(finish.zugzwang ? Cause{Reason::Zugzwang, "fault.zugzwang"}
                                       : Cause{Reason::DecidingThreat, "fault.deciding-threat"},
                       finish, other_);
    }
    const Bitboard answer = reply ? next_.hole(*reply) : 0;
    const Bitboard made = reply ? next_.threatsMadeBy(*reply) : 0;
    const auto answered = [&](Fault fault) {
      fault.remark.more.emplace_back("reply", reply.value_or(0) + 1);
      return fault;
    };
    if ((finish.hole & made) != 0) {
      return answered(
          decidedBy({Reason::DecidingThreat, "fault.deciding-threat.made"}, finish, other_));
    }
    if (answer == tactics_.hole(best_)) {
      return pointAt({Reason::GivesHole, "fault.gives-hole"}, answer, answer, other_, "threats");
    }
    if (auto fault = fewerLines()) {
      return *fault;
    }
    const bool above = answer == tactics_.hole(played_) << 1;
    if ((answer & finish.four) != 0) {
      return pointAt(
          {Reason::GivesHole, above ? "fault.gives-hole.above" : "fault.gives-hole.line"}, answer,
          finish.four, other_, above ? "hole-above" : "threats");
    }
    if (finish.hole != 0) {
      return decidedBy(finish.zugzwang ? Cause{Reason::Zugzwang, "fault.zugzwang.later"}
                                       : Cause{Reason::WinningLine, "fault.winning-line"},
                       finish, other_);
    }
    if (made != 0) {
      return answered(pointAt({Reason::AllowsThreat, "fault.allows-threat"}, lowestOf(made),
                              lowestOf(made), other_, "threats"));
    }
    return answer == 0 ? resultOnly()
                       : pointAt({Reason::GivesHole, "fault.gives-hole"}, answer, answer, other_,
                                 "threats");
  }

  [[nodiscard]] Fault lostWin(const Finish& finish, Bitboard answer) const {
    if ((finish.hole & tactics_.threatsMadeBy(best_)) != 0) {
      return decidedBy({Reason::MissedThreat, "fault.missed-threat"}, finish, side_);
    }
    if ((finish.hole & tactics_.threats()) != 0 && finish.zugzwang) {
      return decidedBy({Reason::MissedZugzwang, "fault.missed-zugzwang"}, finish, side_);
    }
    if ((answer & finish.four) != 0) {
      return pointAt({Reason::LostLine, "fault.lost-line.cut"}, answer, finish.four, side_,
                     "threats");
    }
    if (auto fault = fewerLines()) {
      return *fault;
    }
    if (finish.hole != 0) {
      return decidedBy({Reason::LostLine, "fault.lost-line"}, finish, side_);
    }
    const Bitboard hole = tactics_.hole(best_);
    return answer == hole
               ? pointAt({Reason::GivesHole, "fault.gives-hole"}, hole, hole, other_, "threats")
               : resultOnly();
  }

  /// Names the hole in which `winner` wins. If the loser runs out of moves beneath it, on a row
  /// that Allis's rule gives to the winner, that rule is the lesson.
  [[nodiscard]] Fault decidedBy(const Cause& cause, const Finish& finish, Side winner) const {
    const bool byRule = finish.zugzwang && (finish.hole & favouredRows(size_, winner)) != 0;
    const char* lesson = finish.zugzwang ? "counting" : "threats";
    Fault fault = pointAt(cause, finish.hole, finish.four, winner, byRule ? "odd-even" : lesson);
    fault.remark.more = {{"rule", byRule ? nameOf(winner) : "none"}};
    return fault;
  }

  [[nodiscard]] Fault pointAt(const Cause& cause, Bitboard named, Bitboard marked, Side owner,
                              const char* lesson) const {
    return {cause, {named, 0, marksOn(size_, marked, owner)}, lesson};
  }

  static Fault resultOnly() { return {{Reason::Result, std::nullopt}, {}, "threats"}; }

  RootSearch& root_;
  const Comparison& mistake_;
  const Position& position_ = root_.position();
  const BoardSize size_ = position_.size();
  const Side side_ = position_.sideToMove();
  const Side other_ = opponent(side_);
  const int played_ = mistake_.played.column;
  const int best_ = mistake_.best.column;
  const Tactics tactics_{position_};
  /// After the move played.
  const Tactics next_ = tactics_.after(played_);
};

}  // namespace

Fault findFault(RootSearch& root, const Comparison& mistake) {
  return Faults(root, mistake).first();
}

}  // namespace four::coach
