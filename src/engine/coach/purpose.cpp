#include "engine/coach/purpose.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <vector>

#include "core/rules/bitboard.hpp"
#include "engine/coach/alternative.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

using Found = std::optional<Point>;

/// Tries each kind of purpose on one move, the nearest to the present board first.
class Purposes {
 public:
  Purposes(RootSearch& root, const Choice& choice) : root_(root), column_(choice.column) {}

  [[nodiscard]] Found first() const {
    const std::vector<int> rivals = findRivals();
    Found found = firstOf({&Purposes::prepares, &Purposes::decides});
    if (!found && !rivals.empty()) {
      found = against(rivals.front());
    }
    if (!found) {
      found = firstOf({&Purposes::forces, &Purposes::outlasts});
    }
    for (std::size_t index = 1; !found && index < rivals.size(); ++index) {
      found = against(rivals[index]);
    }
    return found ? found : threatens();
  }

 private:
  [[nodiscard]] Found firstOf(std::initializer_list<Found (Purposes::*)() const> kinds) const {
    for (const auto kind : kinds) {
      if (auto found = (this->*kind)()) {
        return found;
      }
    }
    return {};
  }

  /// What the move avoids, of all that goes wrong after `rival`.
  [[nodiscard]] Found against(int rival) const {
    for (const auto kind :
         {&Purposes::stopsThreat, &Purposes::survives, &Purposes::keyHole, &Purposes::waits}) {
      if (auto found = (this->*kind)(rival)) {
        return found;
      }
    }
    return {};
  }

  [[nodiscard]] Found prepares() const {
    const Tactics again = next_.passed();
    const int column = again.doubleThreatColumn();
    if (column < 0 || again.wins() != 0 || tactics_.doubleThreatColumn() >= 0) {
      return {};
    }
    const Bitboard disc = again.hole(column);
    return pointAt(Reason::Threat, "hint.text.prepares", disc, disc | again.doubleThreat(column),
                   side_);
  }

  /// The disc is one of the four that best play ends with, of which there is enough to be seen.
  [[nodiscard]] Found decides() const {
    const Bitboard own = position_.discs(side_);
    const auto isBegun = [&](Bitboard line) { return (line & own) != 0; };
    if (keeps_ <= 0 || std::ranges::none_of(tactics_.openLines(column_), isBegun)) {
      return {};
    }
    const Finish finish(position_, root_.outlook(column_));
    if ((finish.hole & tactics_.threatsMadeBy(column_)) != 0) {
      return pointAt(Reason::DecidingLine, "hint.text.deciding-threat", finish.hole, finish.hole,
                     side_);
    }
    if ((finish.four & hole_) != 0 && holeCount(finish.four) == 4 && isBegun(finish.four)) {
      return pointAt(Reason::DecidingLine, "hint.text.deciding-line", 0, finish.four, side_);
    }
    return {};
  }

  /// A threat with which the other side refutes `rival`, and which it now cannot make.
  [[nodiscard]] Found stopsThreat(int rival) const {
    Bitboard possible = next_.threats() | hole_;
    for (const int reply : position_.after(column_).legalColumns()) {
      possible |= next_.threatsMadeBy(reply);
    }
    for (const int reply : position_.after(rival).legalColumns()) {
      const Bitboard stopped = lowestOf(tactics_.after(rival).threatsMadeBy(reply) & ~possible);
      if (stopped != 0 && reply != rival && root_.refutes(rival, reply)) {
        return pointAt(Reason::StopThreat, "hint.text.stop-threat", stopped, stopped, other_);
      }
    }
    return {};
  }

  [[nodiscard]] Found keyHole(int rival) const {
    return root_.refutes(rival, column_)
               ? pointAt(Reason::KeyHole, "hint.text.key-hole", tactics_.hole(rival), hole_, other_)
               : Found();
  }

  [[nodiscard]] Found forces() const {
    const Bitboard hole = lowestOf(next_.passed().wins());
    return hole == 0 ? Found() : pointAt(Reason::Threat, kThreatNow.hint, hole, hole, side_);
  }

  /// The other side is the first to run out of safe moves.
  [[nodiscard]] Found outlasts() const {
    const Finish finish(position_, keeps_ > 0 ? root_.outlook(column_) : std::vector<int>());
    return finish.zugzwang
               ? pointAt(Reason::Tempo, "hint.text.outlasts", finish.hole, finish.hole, side_)
               : Found();
  }

  /// After `rival` it is the mover who runs out, under a threat that is there already.
  [[nodiscard]] Found survives(int rival) const {
    const Bitboard threats = tactics_.passed().threats();
    if (threats == 0 || root_.value(rival).high >= 0) {
      return {};
    }
    const Finish finish(position_, root_.outlook(rival));
    return finish.zugzwang && (finish.hole & threats) != 0
               ? pointAt(Reason::Tempo, "hint.text.survives", finish.hole, finish.hole, other_)
               : Found();
  }

  [[nodiscard]] Found waits(int rival) const {
    const Bitboard above = tactics_.hole(rival) << 1;
    return tactics_.threatsMadeBy(column_) == 0 && root_.refutes(rival, rival)
               ? pointAt(Reason::Tempo, "hint.text.waits", above, above, other_)
               : Found();
  }

  [[nodiscard]] Found threatens() const {
    const Bitboard hole = lowestOf(tactics_.threatsMadeBy(column_));
    return hole == 0 ? Found() : pointAt(Reason::Threat, kThreat.hint, hole, hole, side_);
  }

  /// The few most tempting columns that are proven to throw the result away, though not at once.
  [[nodiscard]] std::vector<int> findRivals() const {
    constexpr std::size_t kMost = 3;
    std::vector<int> columns = temptations(position_, column_);
    std::erase_if(columns, [&](int column) {
      return root_.value(column).high >= keeps_ || tactics_.after(column).wins() != 0;
    });
    columns.resize(std::min(columns.size(), kMost));
    return columns;
  }

  [[nodiscard]] Found pointAt(Reason reason, MessageKey key, Bitboard named, Bitboard marked,
                              Side owner) const {
    return Point{reason, key, {named, 0, marksOn(position_.size(), marked, owner)}};
  }

  RootSearch& root_;
  const int column_;
  const Position& position_ = root_.position();
  const Side side_ = position_.sideToMove();
  const Side other_ = opponent(side_);
  const Tactics tactics_{position_};
  const Tactics next_ = tactics_.after(column_);
  const Bitboard hole_ = tactics_.hole(column_);
  /// The least score that keeps the move's result.
  const int keeps_ = std::min(root_.value(column_).low, 1);
};

}  // namespace

std::optional<Point> findPurpose(RootSearch& root, const Choice& choice) {
  return Purposes(root, choice).first();
}

}  // namespace four::coach
