#include "engine/coach/reply.hpp"

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

/// A line through the hole of `column` that is open to the mover in `view`, and holds `count` of
/// `discs`.
Bitboard lineWith(const Tactics& view, int column, Bitboard discs, int count) {
  for (const Bitboard line : view.openLines(column)) {
    if (holeCount(line & discs) == count) {
      return line;
    }
  }
  return 0;
}

}  // namespace

Point pointOfReply(const Position& position, int played, int reply, int best) {
  const Side side = position.sideToMove();
  const Side other = opponent(side);
  const Position after = position.after(played);
  const Tactics next(after);
  const Bitboard hole = next.hole(reply);
  const BoardSize size = position.size();
  const auto point = [&](MessageKey key, Bitboard marked, Side owner) {
    return Point{
        Reason::GivesHole, key, {hole, 0, marksOn(size, marked, owner), {{"reply", reply + 1}}}};
  };

  if (const Bitboard made = lowestOf(next.threatsMadeBy(reply)); made != 0) {
    Point threat =
        point("fault.allows-threat", discsInFours(size, after.discs(other) | hole | made), other);
    threat.reason = Reason::AllowsThreat;
    threat.remark.named = made;
    return threat;
  }
  if (const Bitboard line = lineWith(next.passed(), reply, after.discs(side), 2); line != 0) {
    return point("fault.gives-hole.cut", line, side);
  }
  if (size.offCentre(reply) <= 1) {
    return point("fault.gives-hole.centre", hole, other);
  }
  if (const Bitboard line = lineWith(next, reply, after.discs(other), 1); line != 0) {
    return point("fault.gives-hole.pair", line, other);
  }
  const bool wanted = hole == Tactics(position).hole(best);
  return point(wanted ? "fault.gives-hole" : "fault.gives-hole.answer", hole, other);
}

}  // namespace four::coach
