#include "page/learn/opening_wording.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace four::learn {
namespace {

using course::Point;

constexpr std::array<MessageKey, course::kPoints.size()> kPointKeys{
    "opening.why.centre", "opening.why.centre-row", "opening.why.block",  "opening.why.trap",
    "opening.why.stop",   "opening.why.threat",     "opening.why.tempo",  "opening.why.three",
    "opening.why.aim",    "opening.why.pair",       "opening.why.cut",    "opening.why.first",
    "opening.why.wait",   "opening.why.start",      "opening.why.shadow", "opening.plan.finish",
    "opening.plan.keep",  "opening.plan.build",     "opening.plan.guard"};

/// `row` counts from 0.
bool favours(int row, Side side) {
  return (row % 2 == 0) == (side == Side::Red);
}

Side moverOf(const course::OpeningMove& move) {
  return opponent(move.game.position().sideToMove());
}

/// A line is looped, and the hole that is named has a ring until it is taken.
std::vector<screen::Mark> marksOf(const course::Note& note, const course::OpeningMove& move) {
  constexpr std::array kOfRival{Point::Block, Point::StopTrap, Point::Cut,
                                Point::Wait,  Point::Shadow,   Point::Guard};
  const bool own = std::ranges::find(kOfRival, note.point) == kOfRival.end();
  const Side owner = own ? moverOf(move) : opponent(moverOf(move));
  const bool isLine = note.holes.size() == 4;
  std::vector<screen::Mark> marks;
  for (const Cell hole : note.holes) {
    if (isLine) {
      const auto place = std::ranges::find_if(
          marks, [&](const screen::Mark& mark) { return mark.cell.column > hole.column; });
      marks.insert(place, {hole, screen::Mark::Kind::Four, owner});
    }
  }
  for (const Cell hole : isLine ? std::vector{note.holes.front()} : note.holes) {
    if (note.point != Point::GetThereFirst && !move.game.position().at(hole)) {
      marks.push_back({hole, screen::Mark::Kind::Ring, owner});
    }
  }
  return marks;
}

Message wordsOf(const course::Note& note, Side player) {
  const Cell named = note.holes.front();
  return say(kPointKeys[static_cast<std::size_t>(note.point)],
             {{"side", player}, {"column", named.column + 1}, {"row", named.row + 1}});
}

/// What the player has of the centre column, if that is worth telling.
Message describeCentre(const Position& position, Side player) {
  const int centre = position.size().columns / 2;
  int discs = 0;
  int onOwnRows = 0;
  int ownRows = 0;
  for (int row = 0; row < position.height(centre); ++row) {
    const bool held = position.at({centre, row}) == player;
    discs += held ? 1 : 0;
    ownRows += favours(row, player) ? 1 : 0;
    onOwnRows += held && favours(row, player) ? 1 : 0;
  }
  if (2 * discs > position.height(centre)) {
    return say("opening.centre");
  }
  return ownRows > 1 && onOwnRows == ownRows ? say("opening.centre.rows", {{"side", player}})
                                             : Message();
}

}  // namespace

exercise::Comment explainMove(const Message& title, const course::OpeningMove& move) {
  course::Note note = move.reason;
  // The plan that follows a line's last move names the aim, and there is only one.
  if (note.point == Point::Aim && move.plan && move.plan->holes != note.holes) {
    note.point = Point::Pair;
  }
  const Side player = moverOf(move);
  Message more;
  if (note.point == Point::GetThereFirst || note.point == Point::Wait) {
    more = say("opening.cost", {{"result", nameOf(move.outcome)}});
  } else if (note.point == Point::CentreRow && favours(note.holes.front().row, player)) {
    more = say("opening.ownRow", {{"side", player}});
  }
  return {{title, joinSentences(wordsOf(note, player), more)}, marksOf(note, move)};
}

bool outlasts(const course::Note& reason, Cell reply) {
  constexpr std::array kLasting{Point::Centre, Point::CentreRow, Point::Threat, Point::Three,
                                Point::Aim,    Point::Pair,      Point::Start};
  return std::ranges::count(kLasting, reason.point) > 0 &&
         std::ranges::count(reason.holes, reply) == 0;
}

exercise::Comment explainEnd(const course::OpeningMove& move) {
  const course::Note plan = move.plan.value_or(move.reason);
  const Side player = moverOf(move);
  const Message has =
      plan.point == Point::Build ? describeCentre(move.game.position(), player) : Message();
  return {{say("opening.end", {{"result", nameOf(move.outcome)}}),
           joinSentences(has, wordsOf(plan, player))},
          marksOf(plan, move)};
}

}  // namespace four::learn
