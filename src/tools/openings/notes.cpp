#include "tools/openings/notes.hpp"

#include <algorithm>
#include <optional>
#include <variant>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::tools::openings {
namespace {

using course::Note;
using course::Point;

constexpr BoardSize kCourseBoard = kStandardBoard;
constexpr int kCentreColumn = kCourseBoard.columns / 2;

/// It names the lowest of `named`.
Note noteOf(Point point, Bitboard named, Bitboard others = 0) {
  Note note{point, cellsOf(kCourseBoard, lowestOf(named))};
  for (const Cell cell : cellsOf(kCourseBoard, others & ~lowestOf(named))) {
    note.holes.push_back(cell);
  }
  return note;
}

/// The holes out of reach on the rows that fall to `side` as the board fills.
Bitboard ownRows(const Position& position, Side side) {
  Bitboard rows = 0;
  for (int row = side == Side::Red ? 0 : 1; row < kCourseBoard.rows; row += 2) {
    rows |= kCourseBoard.rowMask(row);
  }
  return rows & ~position.occupied() & ~position.reachableHoles();
}

int discsUnder(const Position& position, Cell cell) {
  return std::max(0, cell.row - position.height(cell.column));
}

/// Of some holes, the one that will be reached last.
Bitboard furthestOf(const Position& position, Bitboard holes) {
  return kCourseBoard.bit(std::ranges::max(cellsOf(kCourseBoard, holes), {},
                                           [&](Cell cell) { return discsUnder(position, cell); }));
}

/// What is asked of a line that a side can still complete.
struct Wanted {
  Side side = Side::Red;
  int leastDiscs = 1;
  /// It has all of the first, and one of the second.
  Bitboard through = 0;
  Bitboard touching = ~Bitboard{0};
  /// The four that ends best play. The more of it that a line has, the better.
  Bitboard four = 0;
};

/// The fullest and lowest such line, or none. A stack is too easily stopped to count.
Bitboard bestLine(const Position& position, const Wanted& wanted) {
  Bitboard best = 0;
  int most = 0;
  for (const Bitboard line : allLines(kCourseBoard)) {
    const int discs = holeCount(line & position.discs(wanted.side));
    if ((line & position.discs(opponent(wanted.side))) != 0 || discs < wanted.leastDiscs ||
        (line & wanted.through) != wanted.through || (line & wanted.touching) == 0 ||
        linesWithin(line, 1) != 0) {
      continue;
    }
    int worth = 100 + 12 * discs;
    for (const Cell cell : cellsOf(kCourseBoard, line)) {
      worth -= discsUnder(position, cell) + kCourseBoard.offCentre(cell.column) / 2;
    }
    const int shared = holeCount(line & wanted.four);
    worth += 4 * shared * shared;
    if (worth > most) {
      most = worth;
      best = line;
    }
  }
  return best;
}

/// The holes in which `side`, if it were to move, would threaten four in two places.
Bitboard trapHoles(const Position& position, Side side) {
  Bitboard traps = 0;
  for (const Cell cell : cellsOf(kCourseBoard, position.reachableHoles())) {
    const Bitboard hole = kCourseBoard.bit(cell);
    const Bitboard threats =
        threatsOf(kCourseBoard, position.discs(side) | hole, position.discs(opponent(side)));
    const Bitboard open = reachableHoles(kCourseBoard, position.occupied() | hole);
    traps |= hasSeveral(threats & open) ? hole : 0;
  }
  return traps;
}

/// A move, and the things that can be said of it.
struct Taught {
  explicit Taught(const GameRecord& game)
      : before(game.positionAfter(game.moveCount() - 1)),
        after(game.position()),
        column(game.lastMove()),
        hole(after.occupied() ^ before.occupied()),
        player(before.sideToMove()),
        rival(after.sideToMove()) {}

  [[nodiscard]] std::optional<Note> tactic() const {
    const Bitboard made = after.threats(player) & ~before.threats(player);
    const Bitboard urgent = made & after.reachableHoles();
    if ((before.threats(rival) & hole) != 0) {
      return noteOf(Point::Block, hole, bestLine(before, {rival, 3, hole}));
    }
    if (hasSeveral(urgent)) {
      return noteOf(Point::Trap, urgent, urgent);
    }
    if (const Bitboard traps = trapHoles(before, rival);
        traps != 0 && trapHoles(after, rival) == 0) {
      return noteOf(Point::StopTrap, traps, bestLine(before, {rival, 2, lowestOf(traps)}));
    }
    if (const Bitboard lasting = made & ownRows(after, player); lasting != 0) {
      return threat(Point::Threat, lasting);
    }
    if (made != 0) {
      return urgent != 0 ? threat(Point::Tempo, urgent) : threat(Point::Three, made);
    }
    return std::nullopt;
  }

  [[nodiscard]] Note threat(Point point, Bitboard holes) const {
    return noteOf(point, holes, bestLine(after, {player, 3, lowestOf(holes)}));
  }

  /// A line of the player's through the move, with a hole to aim for.
  [[nodiscard]] std::optional<Note> aim(Point point, int discs) const {
    const Bitboard rows = ownRows(after, player);
    const Bitboard line = bestLine(after, {player, discs, hole, rows});
    return line == 0 ? std::nullopt
                     : std::optional(noteOf(point, furthestOf(after, line & rows), line));
  }

  [[nodiscard]] std::optional<Note> along(Point point, Side side, int discs) const {
    const Bitboard line = bestLine(side == player ? after : before, {side, discs, hole});
    return line == 0 ? std::nullopt : std::optional(noteOf(point, hole, line));
  }

  /// What goes wrong with a tempting column: the rival takes this hole, or the one above that.
  [[nodiscard]] std::optional<Note> caution(int tempting, search::Solver& solver) const {
    if (tempting == column || !before.canPlay(tempting)) {
      return std::nullopt;
    }
    const Position tried = before.after(tempting);
    const Outcome kept = outcomeOf(-solver.solve(after));
    const auto refutes = [&](int reply) {
      return tried.canPlay(reply) && outcomeOf(solver.solve(tried.after(reply))) < kept;
    };
    if (refutes(tempting)) {
      return Note{Point::Wait, {tried.landingCell(tempting)}};
    }
    if (refutes(column)) {
      return Note{Point::GetThereFirst, {before.landingCell(tempting)}};
    }
    return std::nullopt;
  }

  Position before;
  Position after;
  int column;
  Bitboard hole;
  Side player;
  Side rival;
};

/// The game at the end of the best play that the coach shows.
GameRecord playedOut(GameRecord game, coach::Service& coach) {
  const protocol::Reply reply = coach.serve(protocol::HintRequest{game, true});
  for (const int column : std::get<protocol::Hint>(reply).line) {
    game = game.after(column);
  }
  return game;
}

}  // namespace

Note reasonFor(const GameRecord& game, search::Solver& solver) {
  const Taught move(game);
  if (const auto tactic = move.tactic()) {
    return *tactic;
  }
  if (move.column == kCentreColumn) {
    return noteOf(move.before.height(kCentreColumn) == 0 ? Point::Centre : Point::CentreRow,
                  move.hole);
  }
  std::optional<Note> note = move.along(Point::Cut, move.rival, 2);
  note = note ? note : move.aim(Point::Aim, 2);
  note = note ? note : move.caution(kCentreColumn, solver);
  note = note ? note : move.along(Point::Pair, move.player, 2);
  note = note ? note : move.caution(game.move(game.moveCount() - 2), solver);
  note = note ? note : move.along(Point::Shadow, move.rival, 1);
  note = note ? note : move.aim(Point::Start, 1);
  // With no hole, the note is refused.
  return note.value_or(Note{});
}

Note planFor(const GameRecord& game, Outcome outcome, coach::Service& coach) {
  const Position& position = game.position();
  const Side player = opponent(position.sideToMove());
  const Bitboard threats = position.threats(player);
  if (const Bitboard urgent = threats & position.reachableHoles(); hasSeveral(urgent)) {
    return noteOf(Point::Finish, urgent, urgent);
  }
  const bool lost = outcome == Outcome::Loss;
  const Bitboard undercut = holesAbove(kCourseBoard, position.threats(opponent(player)));
  if (const Bitboard kept = threats & ownRows(position, player) & ~undercut; kept != 0 && !lost) {
    return noteOf(Point::Keep, kept, bestLine(position, {player, 3, lowestOf(kept)}));
  }
  const Side side = lost ? opponent(player) : player;
  const Bitboard rows = ownRows(position, side);
  const GameRecord end = playedOut(game, coach);
  const Bitboard line = bestLine(position, {side, 1, 0, rows, end.position().winningDiscs()});
  if (line == 0) {
    return {};
  }
  const Bitboard deciding = line & rows & kCourseBoard.bit(end.lastCell().value_or(Cell{}));
  return noteOf(lost ? Point::Guard : Point::Build,
                deciding != 0 ? deciding : furthestOf(position, line & rows), line);
}

}  // namespace four::tools::openings
