// The shipped opening courses, held to the solver, to Master and to the board, hole by hole.

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "engine/levels/characters.hpp"
#include "engine/levels/engine.hpp"
#include "engine/search/solver.hpp"
#include "support/positions.hpp"
#include "support/scale.hpp"
#include "support/shipped_openings.hpp"

namespace four::course {
namespace {

using namespace test;

search::Solver& openingSolver() {
  static search::Solver solver(std::size_t{32} << 20);
  solver.setBook(&shippedBook());
  return solver;
}

/// For the side to move.
Outcome provenOutcome(const Position& position) {
  search::Budget budget = search::Budget::unlimited();
  if (openingSolver().reaches(position, 1, budget) == true) {
    return Outcome::Win;
  }
  return openingSolver().reaches(position, 0, budget) == true ? Outcome::Draw : Outcome::Loss;
}

/// What the course plays after `game`.
std::optional<OpeningMove> answerTo(const OpeningCourse& course, const GameRecord& game) {
  for (const int column : game.position().legalColumns()) {
    if (auto move = course.taught(game.after(column))) {
      move->game = game.after(column);
      return move;
    }
  }
  return std::nullopt;
}

/// The claims of one note, worked out from the holes alone.
struct OpeningClaims {
  OpeningClaims(const OpeningMove& taught, const Note& note)
      : move(taught),
        before(taught.game.positionAfter(taught.game.moveCount() - 1)),
        after(taught.game.position()),
        player(before.sideToMove()),
        rival(after.sideToMove()),
        played(before.landingCell(taught.game.lastMove())),
        named(note.holes.front()),
        holes(note.holes) {}

  /// How many discs `side` has in the marked holes, or -1 unless they are a line open to it.
  [[nodiscard]] int inLine(const Position& position, Side side) const {
    std::vector<Cell> line = holes;
    std::ranges::sort(line, {}, &Cell::column);
    if (line.size() != 4 || std::abs(line[1].row - line[0].row) > 1) {
      return -1;
    }
    int discs = 0;
    Cell expected = line[0];
    for (const Cell cell : line) {
      if (cell != expected || position.at(cell) == opponent(side)) {
        return -1;
      }
      discs += position.at(cell) == side ? 1 : 0;
      expected = {cell.column + 1, cell.row + line[1].row - line[0].row};
    }
    return discs;
  }

  /// The marked line has the move, and this many of the player's discs with it.
  [[nodiscard]] bool builds(int discs) const {
    return std::ranges::count(holes, played) == 1 && inLine(after, player) == discs;
  }
  [[nodiscard]] bool cuts(int discs) const {
    return std::ranges::count(holes, played) == 1 && inLine(before, rival) == discs;
  }
  [[nodiscard]] bool outOfReach() const { return named.row > after.height(named.column); }
  [[nodiscard]] bool favours(Side side) const {
    return outOfReach() && (named.row + 1) % 2 == (side == Side::Red ? 1 : 0);
  }

  static int waysToWin(const Position& position, Side side) {
    return static_cast<int>(std::ranges::count_if(
        position.legalColumns(), [&](int column) { return position.winsAt(column, side); }));
  }

  /// Another move of the player's would have let the rival threaten twice, and this one does not.
  [[nodiscard]] bool stopsTrap() const {
    const auto springs = [&](const Position& position, int column) {
      return position.canPlay(column) && waysToWin(position.after(column), rival) > 1;
    };
    return std::ranges::any_of(
               before.legalColumns(),
               [&](int other) { return springs(before.after(other), named.column); }) &&
           std::ranges::none_of(after.legalColumns(),
                                [&](int reply) { return springs(after, reply); });
  }

  /// The named column, with this reply, costs the win, or loses a drawn game.
  [[nodiscard]] bool costs(int reply) const {
    return named.column != played.column &&
           provenOutcome(before.after(named.column).after(reply)) < move.outcome;
  }

  [[nodiscard]] bool holdFor(Point point) const {
    switch (point) {
      case Point::Centre:
        return played == Cell{3, 0};
      case Point::CentreRow:
        return played.column == 3 && named == played;
      case Point::Block:
        return named == played && before.winsAt(played.column, rival);
      case Point::Trap:
      case Point::Finish:
        return holes.size() == 2 && waysToWin(after, rival) == 0 &&
               std::ranges::all_of(holes, [&](Cell hole) {
                 return after.landingCell(hole.column) == hole && after.winsAt(hole.column, player);
               });
      case Point::StopTrap:
        return stopsTrap();
      case Point::Threat:
        return builds(3) && favours(player);
      case Point::Tempo:
        return after.winsAt(named.column, player) && waysToWin(after, rival) == 0;
      case Point::Three:
        return builds(3) && outOfReach();
      case Point::Aim:
        return builds(2) && favours(player);
      case Point::Pair:
        return builds(2);
      case Point::Cut:
        return cuts(2);
      case Point::GetThereFirst:
        return costs(played.column);
      case Point::Wait:
        return named.row == before.height(named.column) + 1 && costs(named.column);
      case Point::Start:
        return builds(1) && favours(player);
      case Point::Shadow:
        return cuts(1);
      case Point::Keep:
        return inLine(after, player) == 3 && favours(player);
      case Point::Build:
        return inLine(after, player) > 0 && favours(player) && move.outcome != Outcome::Loss;
      case Point::Guard:
        return inLine(after, rival) > 0 && favours(Side::Red) && player == Side::Gold;
    }
    return false;
  }

  OpeningMove move;
  Position before;
  Position after;
  Side player;
  Side rival;
  Cell played;
  Cell named;
  std::vector<Cell> holes;
};

/// Follows a course against every lot that Master can draw.
class MasterWalk {
 public:
  explicit MasterWalk(Side side) : course_(&shippedOpenings(side)) {}

  /// The number of different games.
  // NOLINTNEXTLINE(misc-no-recursion): one call for each of nine discs.
  int from(const GameRecord& game) {
    INFO(notation::formatMoves(game));
    if (game.position().sideToMove() != course_->side) {
      int games = 0;
      for (const int column : lots(game)) {
        games += from(game.after(column));
      }
      return games;
    }
    const auto move = answerTo(*course_, game);
    CHECK(move.has_value());
    if (move && !move->plan) {
      return from(move->game);
    }
    CHECK(game.moveCount() >= 7);
    return 1;
  }

 private:
  std::set<int> lots(const GameRecord& game) {
    std::set<int> columns;
    for (std::uint64_t seed = 100; seed < scaled<std::uint64_t>(101, 130); ++seed) {
      const levels::Character character = levels::characterOf(Level::Master, game, seed);
      Random random(mix(seed, game.position().key()));
      if (const auto* instinct = std::get_if<levels::Instinct>(&character)) {
        for (int draw = 0; draw < 100; ++draw) {
          columns.insert(playByInstinct(game.position(), *instinct, random));
        }
        continue;
      }
      levels::Lookahead search(table_, game.position(), std::get<levels::Foresight>(character),
                               random);
      columns.insert(search.finish().column);
      for (const levels::Lookahead::Choice& choice : search.shortlist()) {
        columns.insert(choice.column);
      }
    }
    return columns;
  }

  const OpeningCourse* course_;
  levels::LookaheadTable table_{18};
};

TEST_CASE("opening courses: each of red's moves keeps the win, and each of gold's is best") {
  for (const OpeningMove& move : shippedOpenings(Side::Red).moves) {
    INFO(notation::formatMoves(move.game));
    CHECK(move.outcome == Outcome::Win);
    CHECK(provenOutcome(move.game.position()) == Outcome::Loss);
  }
  for (const OpeningMove& move : shippedOpenings(Side::Gold).moves) {
    INFO(notation::formatMoves(move.game));
    const int best = openingSolver().solve(move.game.positionAfter(move.game.moveCount() - 1));
    CHECK(-openingSolver().solve(move.game.position()) == best);
    CHECK(move.outcome == outcomeOf(best));
  }
}

TEST_CASE("opening courses: every reason and plan is true, either way round") {
  for (const Side side : kSides) {
    for (const OpeningMove& stored : shippedOpenings(side).moves) {
      for (const OpeningMove& move : {stored, stored.mirrored()}) {
        INFO(notation::formatMoves(move.game));
        CHECK(OpeningClaims(move, move.reason).holdFor(move.reason.point));
        if (move.plan) {
          CHECK(OpeningClaims(move, *move.plan).holdFor(move.plan->point));
        }
      }
    }
  }
}

TEST_CASE("opening courses: a position has one move, and every move is in a line") {
  for (const Side side : kSides) {
    const OpeningCourse& course = shippedOpenings(side);
    std::set<std::uint64_t> asked;
    std::set<std::uint64_t> taught;
    for (const GameRecord& line : course.lines) {
      for (int discs = line.moveCount() - 1; discs >= 0; discs -= 2) {
        asked.insert(keyEitherWay(line.positionAfter(discs)));
      }
    }
    for (const OpeningMove& move : course.moves) {
      CHECK(taught.insert(keyEitherWay(move.game.positionAfter(move.game.moveCount() - 1))).second);
    }
    CHECK(asked == taught);
  }
}

TEST_CASE("opening courses: every lot that Master can draw stays within them to the end") {
  for (const Side side : kSides) {
    CHECK(MasterWalk(side).from(GameRecord()) > 20);
  }
}

TEST_CASE("opening courses: red's leaves Master in a lost, explained position in real games") {
  levels::Engine engine;
  for (std::uint64_t seed = 1'000; seed < scaled<std::uint64_t>(1'020, 2'000); ++seed) {
    auto move = answerTo(shippedOpenings(Side::Red), GameRecord());
    while (move && !move->plan) {
      const int reply = engine.move(move->game, Level::Master, seed).finish();
      move = answerTo(shippedOpenings(Side::Red), move->game.after(reply));
    }
    CAPTURE(seed);
    CHECK(move.value_or(OpeningMove{}).game.moveCount() == 9);
  }
}

TEST_CASE("opening courses: a damaged file is refused") {
  const auto reads = [](const std::string& line, const std::string& plan) {
    const std::string file = R"({"red":{"lines":[")" + line +
                             R"("],"moves":[{"moves":"4","result":"win","reason":"centre 41",)" +
                             R"("plan":")" + plan + R"("}]}})";
    return parseOpenings(file, Side::Red).has_value();
  };
  CHECK(reads("4", "build 43"));
  for (const char* plan : {"", "build", "build 83", "build 47", "dance 43"}) {
    CHECK_FALSE(reads("4", plan));
  }
  for (const char* line : {"", "3", "44", "444", "9"}) {
    CHECK_FALSE(reads(line, "build 43"));
  }
  CHECK_FALSE(parseOpenings("[", Side::Red));
}

}  // namespace
}  // namespace four::course
