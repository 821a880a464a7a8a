#include <algorithm>
#include <optional>
#include <vector>

#include "core/rules/bitboard.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/faults.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

/// The most that `offCentre` can be for the middle three columns of 7x6, or four of 8x7.
constexpr int kCentral = 3;

/// Explains a mistake by the win that it allowed, or else by the win that it let go. The nearer a
/// cause is to the present board, the sooner it is tried.
class DeepFaults : Evidence {
 public:
  explicit DeepFaults(const Evidence& evidence) : Evidence(evidence) {}

  [[nodiscard]] Fault first() const {
    // These two need no line, which in the opening is the dearest thing to find.
    for (const auto kind : {&DeepFaults::wastedThreat, &DeepFaults::strayed}) {
      if (auto fault = (this->*kind)()) {
        return *fault;
      }
    }
    const std::vector<int> line = study.line(loses_ ? played : best);
    const Ending ending(position, line);
    const auto reply = study.refutation(played);
    const Bitboard answer = reply ? next.hole(*reply) : 0;
    Fault fault = loses_ ? allowedWin(ending, reply) : lostWin(ending, answer);
    fault.line = line;
    return fault;
  }

 private:
  using Found = std::optional<Fault>;

  /// A threat counts while the other side dare not play under it. Do so yourself, and it is
  /// blocked.
  [[nodiscard]] Found wastedThreat() const {
    const Bitboard hole = tactics.passed().handedOverBy(played);
    return hole == 0 ? Found() : pointAt("wasted-threat", hole, hole, side, "hole-above");
  }

  [[nodiscard]] Found strayed() const {
    const int distance = offCentre(size, best);
    if (distance > kCentral || distance >= offCentre(size, played)) {
      return {};
    }
    return outnumbered("off-centre", tactics, 0);
  }

  /// In the opening, how many lines a hole has says more than an ending thirty moves away.
  [[nodiscard]] Found fewerLines() const {
    const Bitboard theirs = position.discs(other);
    const Found cut =
        theirs == 0 ? Found() : outnumbered("fewer-lines.cut", tactics.passed(), theirs);
    return cut ? cut : outnumbered("fewer-lines", tactics, 0);
  }

  /// Whether, in the opening, more of the lines open to the mover in `view` pass through the best
  /// hole than through the one played. Given `begun`, only lines that hold one of those discs
  /// count.
  [[nodiscard]] Found outnumbered(const char* key, const Tactics& view, Bitboard begun) const {
    const auto linesOf = [&](int column) {
      return std::ranges::count_if(
          view.openLines(column), [&](Bitboard line) { return begun == 0 || (line & begun) != 0; });
    };
    const auto lines = linesOf(played);
    const auto more = linesOf(best);
    if (position.discCount() >= kOpeningDiscs || more <= lines) {
      return {};
    }
    Fault fault = pointAt(key, tactics.hole(best), tactics.hole(best), side, "centre");
    fault.remark.count = static_cast<int>(lines);
    fault.remark.more = {{"more", more}};
    return fault;
  }

  [[nodiscard]] Fault allowedWin(const Ending& ending, std::optional<int> reply) const {
    if ((ending.hole & next.threats()) != 0) {
      return decidedBy(ending.zugzwang ? "zugzwang" : "deciding-threat", ending, other);
    }
    const Bitboard answer = reply ? next.hole(*reply) : 0;
    const Bitboard made = reply ? next.threatsMadeBy(*reply) : 0;
    const auto answered = [&](Fault fault) {
      fault.remark.more.emplace_back("reply", reply.value_or(0) + 1);
      return fault;
    };
    if ((ending.hole & made) != 0) {
      return answered(decidedBy("deciding-threat.made", ending, other));
    }
    if (answer == tactics.hole(best)) {
      return pointAt("gives-hole", answer, answer, other, "threats");
    }
    if (auto fault = fewerLines()) {
      return *fault;
    }
    const bool above = answer == tactics.hole(played) << 1;
    if ((answer & ending.four) != 0) {
      return pointAt(above ? "gives-hole.above" : "gives-hole.line", answer, ending.four, other,
                     above ? "hole-above" : "threats");
    }
    if (ending.hole != 0) {
      return decidedBy(ending.zugzwang ? "zugzwang.later" : "winning-line", ending, other);
    }
    if (made != 0) {
      return answered(pointAt("allows-threat", lowestOf(made), lowestOf(made), other, "threats"));
    }
    return answer == 0 ? resultOnly() : pointAt("gives-hole", answer, answer, other, "threats");
  }

  [[nodiscard]] Fault lostWin(const Ending& ending, Bitboard answer) const {
    if ((ending.hole & tactics.threatsMadeBy(best)) != 0) {
      return decidedBy("missed-threat", ending, side);
    }
    if ((ending.hole & tactics.threats()) != 0 && ending.zugzwang) {
      return decidedBy("missed-zugzwang", ending, side);
    }
    if ((answer & ending.four) != 0) {
      return pointAt("lost-line.cut", answer, ending.four, side, "threats");
    }
    if (auto fault = fewerLines()) {
      return *fault;
    }
    if (ending.hole != 0) {
      return decidedBy("lost-line", ending, side);
    }
    const Bitboard hole = tactics.hole(best);
    return answer == hole ? pointAt("gives-hole", hole, hole, other, "threats") : resultOnly();
  }

  /// Names the hole in which `winner` wins. If the loser runs out of moves beneath it, on a row
  /// that Allis's rule gives to the winner, that rule is the lesson.
  [[nodiscard]] Fault decidedBy(const char* key, const Ending& ending, Side winner) const {
    const bool byRule = ending.zugzwang && (ending.hole & favouredRows(size, winner)) != 0;
    const char* lesson = ending.zugzwang ? "counting" : "threats";
    Fault fault = pointAt(key, ending.hole, ending.four, winner, byRule ? "odd-even" : lesson);
    fault.remark.more = {{"rule", byRule ? nameOf(winner) : "none"}};
    return fault;
  }

  [[nodiscard]] Fault pointAt(const char* key, Bitboard named, Bitboard marked, Side owner,
                              const char* lesson) const {
    return {{key, named, 0, marksOn(size, marked, owner)}, lesson};
  }

  static Fault resultOnly() { return {{"result"}, "threats"}; }

  const bool loses_ = mistake.played.value.outcome() == Outcome::Loss;
};

}  // namespace

Fault findDeepFault(Study& study, const Comparison& mistake) {
  return DeepFaults({study, mistake}).first();
}

}  // namespace four::coach
