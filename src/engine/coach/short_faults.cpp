#include <optional>
#include <string>
#include <vector>

#include "core/rules/lines.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/faults.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

/// Tries each kind of slip on one mistake, the plainest first.
class ShortFaults : Evidence {
 public:
  explicit ShortFaults(const Evidence& evidence) : Evidence(evidence) {}

  [[nodiscard]] std::optional<Fault> first() const {
    for (const auto kind :
         {&ShortFaults::missedFour, &ShortFaults::noBlock, &ShortFaults::holeAbove,
          &ShortFaults::missedDoubleThreat, &ShortFaults::allowsDoubleThreat,
          &ShortFaults::missedForcedWin, &ShortFaults::allowsForcedWin}) {
      if (auto fault = (this->*kind)()) {
        return fault;
      }
    }
    return std::nullopt;
  }

 private:
  using Found = std::optional<Fault>;

  [[nodiscard]] Found missedFour() const {
    const Bitboard hole = tactics.wins() & tactics.hole(best);
    return hole == 0 ? Found() : overlooked("missed-four", side, hole, "directions");
  }

  [[nodiscard]] Found noBlock() const {
    const Bitboard hole = tactics.passed().wins() & next.wins();
    return hole == 0 ? Found() : overlooked("no-block", other, hole, "block");
  }

  [[nodiscard]] Found holeAbove() const {
    const Bitboard hole = tactics.handedOverBy(played);
    if (hole == 0) {
      return {};
    }
    return Fault{{"hole-above", hole, 0, marksOn(size, fourAt(other, hole), other)},
                 "hole-above",
                 study.line(played)};
  }

  [[nodiscard]] Found missedDoubleThreat() const {
    const Bitboard holes = lowestTwo(tactics.doubleThreat(best));
    if (holes == 0) {
      return {};
    }
    return Fault{{"missed-double-threat", holes, 0, marksOn(size, holes, side)},
                 (holes & (holes << 1)) != 0 ? "seven" : "double-threat",
                 study.line(best)};
  }

  [[nodiscard]] Found allowsDoubleThreat() const {
    const int column = next.doubleThreatColumn();
    if (column < 0) {
      return {};
    }
    const Bitboard holes = lowestTwo(next.doubleThreat(column));
    const bool stacked = (holes & (holes << 1)) != 0;
    return Fault{{.key = stacked ? "allows-double-threat.stacked" : "allows-double-threat",
                  .named = holes,
                  .marks = marksOn(size, next.hole(column) | holes, other),
                  .more = {{"reply", column + 1}}},
                 stacked ? "seven" : "double-threat",
                 study.line(played)};
  }

  [[nodiscard]] Found missedForcedWin() const {
    return forcedWin("missed-forced-win", mistake.best, side);
  }

  [[nodiscard]] Found allowsForcedWin() const {
    return forcedWin("allows-forced-win", mistake.played, other);
  }

  /// The short win of `winner`'s that follows `choice`, if there is one.
  [[nodiscard]] Found forcedWin(const std::string& id, const Choice& choice, Side winner) const {
    if (choice.value.outcome() != (winner == side ? Outcome::Win : Outcome::Loss) ||
        !endsWithin(position, choice, protocol::kShortTurns)) {
      return {};
    }
    const std::vector<int> line = study.line(choice.column);
    const Ending ending(position, line);
    if (line.size() < 2) {
      return {};
    }
    return Fault{{.key = ending.zugzwang && winner == other ? id + ".zugzwang" : id,
                  .named = ending.hole,
                  .marks = marksOn(size, ending.four, winner),
                  .more = {{"reply", line[1] + 1}}},
                 ending.zugzwang ? "counting" : "threats",
                 line};
  }

  /// A four of `owner`'s that the player did not see. Diagonals have a lesson of their own.
  [[nodiscard]] Fault overlooked(const char* key, Side owner, Bitboard hole,
                                 const char* lesson) const {
    const Cell cell = cellsOf(size, hole).front();
    const Bitboard four = fourAt(owner, hole);
    const Bitboard straight = size.rowMask(cell.row) | size.columnMask(cell.column);
    return {{key, hole, 0, marksOn(size, four, owner)},
            (four & straight) == hole ? "diagonals" : lesson,
            study.line(owner == side ? best : played)};
  }

  [[nodiscard]] Bitboard fourAt(Side owner, Bitboard hole) const {
    return discsInFours(size, position.discs(owner) | hole);
  }
};

}  // namespace

std::optional<Fault> findShortFault(Study& study, const Comparison& mistake) {
  return ShortFaults({study, mistake}).first();
}

}  // namespace four::coach
