#include "engine/coach/reply.hpp"

#include <bit>

#include "core/rules/bitboard.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

/// A line through the hole of `column` that is open to the mover in `view`, and holds `count` of
/// `discs`.
Bitboard lineWith(const Tactics& view, int column, Bitboard discs, int count) {
  for (const Bitboard line : view.openLines(column)) {
    if (std::popcount(line & discs) == count) {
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
  const auto point = [&](MessageKey key, Bitboard named, Bitboard marked, Side owner) {
    return Point{key, {named, 0, marksOn(position.size(), marked, owner), {{"reply", reply + 1}}}};
  };

  if (const Bitboard made = lowestOf(next.threatsMadeBy(reply)); made != 0) {
    return point("fault.allows-threat", made, made, other);
  }
  if ((hole & next.passed().wins()) != 0) {
    return point("hint.reply.block", hole, hole, side);
  }
  if (hole == Tactics(position).hole(best)) {
    return point("fault.gives-hole", hole, hole, other);
  }
  if (const Bitboard line = lineWith(next.passed(), reply, after.discs(side), 2); line != 0) {
    return point("hint.reply.cut", hole, line, side);
  }
  if (reply == played) {
    return point("hint.reply.above", hole, hole, other);
  }
  if (const Bitboard line = lineWith(next, reply, after.discs(other), 1); line != 0) {
    return point("hint.reply.build", hole, line, other);
  }
  return point("hint.reply.hole", hole, hole, other);
}

}  // namespace four::coach
