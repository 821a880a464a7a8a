#include "page/screen/watch.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "engine/coach/claims.hpp"
#include "engine/coach/service.hpp"
#include "support/fake_host.hpp"

namespace four::screen {
namespace {

using namespace test;
using coach::numberIn;
using coach::trueScores;

coach::Service& worker() {
  static coach::Service service(coach::kSmallTable);
  return service;
}

/// A plan that has had all its answers from the real service.
struct Viewer {
  Viewer(const GameRecord& start, const std::vector<int>& line)
      : watch(makeWatch(host, {.scene = {.game = start}, .card = {verbatim("Beneath")}}, line)) {
    while (const auto request = watch->wanted()) {
      watch->receive(worker().serve(*request));
    }
  }

  [[nodiscard]] GameRecord shown() const { return watch->screen().scene.game; }
  [[nodiscard]] std::vector<Mark> marks(Mark::Kind kind) const {
    std::vector<Mark> found = watch->screen().scene.marks;
    std::erase_if(found, [&](const Mark& mark) { return mark.kind != kind; });
    return found;
  }
  /// The game at the end of the line.
  [[nodiscard]] GameRecord end() const {
    watch->act("last");
    const GameRecord last = shown();
    watch->act("first");
    return last;
  }
  void runOn() const {
    while (watch->screen().tickAfterMs) {
      watch->tick();
    }
  }

  FakeHost host;
  std::unique_ptr<Activity> watch;
};

std::vector<int> winningColumns(const Position& position, Side side) {
  std::vector<int> columns = position.legalColumns();
  std::erase_if(columns, [&](int column) { return !position.winsAt(column, side); });
  return columns;
}

/// Holds one plan's picture and words to the rules, and to a solver of the test's own.
class PlanCheck {
 public:
  PlanCheck(const GameRecord& start, const std::vector<int>& line, coach::Coverage& coverage)
      : viewer_(start, line),
        said_(viewer_.host.takeSaid()),
        start_(start),
        end_(viewer_.end()),
        card_(viewer_.watch->screen().card),
        given_(!line.empty()),
        coverage_(coverage) {}

  void run() {
    REQUIRE(end_.isOver());
    if (end_.moveCount() - start_.moveCount() <= 3) {
      CHECK(card_.title == "Beneath");
      return;
    }
    CHECK(mentions(said_, card_.text));
    discs();
    lines();
    CHECK(says("plan.draw").has_value() == !end_.winner());
    if (const auto winner = end_.winner()) {
      CHECK(words(card_.title).starts_with(words(titleOf(*winner)) + " wins"));
      four(*winner);
      ending(*winner);
      followUp(*winner);
    } else {
      CHECK(viewer_.marks(Mark::Kind::Four).empty());
    }
  }

 private:
  std::optional<Message> says(const std::string& key) { return coverage_.find(card_.text, key); }

  void discs() const {
    const std::vector<Mark> planned = viewer_.marks(Mark::Kind::Planned);
    CHECK(std::ssize(planned) == end_.moveCount() - start_.moveCount());
    Bitboard holes = start_.position().occupied();
    for (const Mark& mark : planned) {
      CHECK(end_.position().at(mark.cell) == mark.side);
      holes |= end_.board().bit(mark.cell);
    }
    CHECK(holes == end_.position().occupied());
    for (int column = 0; column < end_.board().columns; ++column) {
      const int first = start_.position().height(column);
      std::string sides;
      for (int row = first; row < end_.position().height(column); ++row) {
        sides += row == first ? "" : ", ";
        sides += end_.position().at({column, row}) == Side::Red ? "Red" : "Gold";
      }
      const std::string lead = "Column " + std::to_string(column + 1) + ", from row ";
      CHECK(mentions(said_, lead + std::to_string(first + 1) + " up: " + sides + ".") ==
            !sides.empty());
    }
  }

  void lines() {
    bool several = false;
    for (int move = end_.moveCount() - 1; move >= start_.moveCount(); --move) {
      const std::vector<int> scores = trueScores(end_.positionAfter(move));
      const int best = std::ranges::max(scores);
      const bool sound = scores[static_cast<std::size_t>(end_.move(move))] == best;
      CHECK((sound || (given_ && move == start_.moveCount())));
      several = several || (sound && std::ranges::count(scores, best) > 1);
    }
    CHECK(says("plan.line.several").has_value() == several);
    CHECK(says("plan.line.only").has_value() == !several);
  }

  void four(Side winner) const {
    const std::vector<Mark> four = viewer_.marks(Mark::Kind::Four);
    REQUIRE(four.size() == 4);
    const Cell first = four[0].cell;
    const Cell step{four[1].cell.column - first.column, four[1].cell.row - first.row};
    CHECK(std::max(std::abs(step.column), std::abs(step.row)) == 1);
    Cell cell = first;
    for (const Mark& mark : four) {
      CHECK(mark.cell == cell);
      CHECK(end_.position().at(cell) == winner);
      cell = {cell.column + step.column, cell.row + step.row};
    }
    CHECK(mentions(said_, "from " + named(first) + " to " + named(four[3].cell)));
  }

  void ending(Side winner) {
    const Position lost = end_.positionAfter(end_.moveCount() - 2);
    const Cell last = lost.landingCell(end_.move(end_.moveCount() - 2));
    for (const int column : lost.legalColumns()) {
      CHECK_FALSE(winningColumns(lost.after(column), winner).empty());
    }
    if (says("plan.cornered")) {
      cornered(winner);
      return;
    }
    const std::vector<int> threats = winningColumns(lost, winner);
    CHECK(says("plan.zugzwang").has_value() == threats.empty());
    CHECK(mentions(card_.title, "runs out") == threats.empty());
    CHECK(says("plan.stacked").has_value() ==
          (lost.winsAt(last.column, winner) && end_.lastMove() == last.column));
    if (const auto sentence = says("plan.double")) {
      CHECK(numberIn(*sentence, "column") != numberIn(*sentence, "second"));
      CHECK(lost.winsAt(numberIn(*sentence, "column") - 1, winner));
      CHECK(lost.winsAt(numberIn(*sentence, "second") - 1, winner));
      CHECK(viewer_.marks(Mark::Kind::Forced).empty());
    } else {
      CHECK(mentions(card_.text, named(last)));
      CHECK(end_.lastCell() == Cell{last.column, last.row + 1});
      CHECK(viewer_.marks(Mark::Kind::Forced) ==
            std::vector<Mark>{{last, Mark::Kind::Forced, opponent(winner)}});
    }
  }

  void cornered(Side winner) const {
    const Position before = end_.positionAfter(end_.moveCount() - 4);
    const Cell forced = before.landingCell(end_.move(end_.moveCount() - 4));
    CHECK(winningColumns(before, winner).empty());
    for (const int column : before.legalColumns()) {
      CHECK(winningColumns(before.after(column), winner).empty() == (column == forced.column));
    }
    CHECK(coach::winsInTwo(before.after(forced.column), forced.column));
    CHECK(end_.lastCell() == Cell{forced.column, forced.row + 3});
    CHECK(mentions(card_.text, named(forced)));
    CHECK(viewer_.marks(Mark::Kind::Forced) ==
          std::vector<Mark>{{forced, Mark::Kind::Forced, opponent(winner)}});
  }

  void followUp(Side winner) {
    int balance = 0;
    for (int move = start_.moveCount() + 1; move < end_.moveCount(); ++move) {
      if (Position::sideOfMove(move) == winner) {
        balance += end_.move(move) == end_.move(move - 1) ? 1 : -1;
      }
    }
    CHECK((!says("plan.followUp") || balance > 0));
  }

  static std::string named(Cell cell) {
    return "column " + std::to_string(cell.column + 1) + ", row " + std::to_string(cell.row + 1);
  }

  Viewer viewer_;
  std::string said_;
  GameRecord start_;
  GameRecord end_;
  Card card_;
  bool given_;
  coach::Coverage& coverage_;
};

TEST_CASE("all that a plan draws and says is true") {
  coach::Coverage coverage;
  Random random(3);
  for (const BoardSize size : {kStandardBoard, kBigBoard}) {
    const int count = size == kStandardBoard ? scaled(150, 3000) : scaled(30, 600);
    for (const GameRecord& start : coach::playedGames(size, size.cells() - 22, count)) {
      CAPTURE(notation::formatMoves(start));
      PlanCheck(start, {}, coverage).run();
      PlanCheck(start, {random.pick(start.position().legalColumns())}, coverage).run();
    }
  }
  PlanCheck(game("44444333"), {2}, coverage).run();
  // Three threats: two that can be played at once, and one on top of the one that is blocked.
  PlanCheck(game("657555356665522782323333442616361171788817", kBigBoard), {}, coverage).run();
  CHECK(coverage.unmet() == "");
}

TEST_CASE("a plan that the worker finishes is the line that the coach speaks of") {
  int compared = 0;
  for (const GameRecord& start : coach::playedGames(kStandardBoard, 18, scaled(40, 1000))) {
    for (const int column : start.position().legalColumns()) {
      const auto grade = std::get<protocol::Assessment>(
          worker().serve(protocol::AssessRequest{start, column, false}));
      if (grade.line.size() > 3) {
        CAPTURE(notation::formatMoves(start.after(column)));
        CHECK(Viewer(start, {grade.line.front()}).end() == Viewer(start, grade.line).end());
        ++compared;
      }
    }
  }
  CHECK(compared > 10);
}

TEST_CASE("where it is as good as any move, a plan answers on top of the last disc") {
  int followed = 0;
  for (const GameRecord& start : coach::playedGames(kStandardBoard, 20, scaled(60, 1000))) {
    const Position& position = start.position();
    const int last = start.lastMove();
    const std::vector<int> scores = trueScores(position);
    const int best = std::ranges::max(scores);
    const Bitboard threats = position.threats(Side::Red) | position.threats(Side::Gold);
    if (scores[static_cast<std::size_t>(last)] == best &&
        (best == 0 || turnsToWin(position, best) > 2) &&
        (threats & position.size().columnMask(last)) == 0) {
      CAPTURE(notation::formatMoves(start));
      CHECK(Viewer(start, {}).end().move(start.moveCount()) == last);
      ++followed;
    }
  }
  CHECK(followed > 3);
}

TEST_CASE("a plan waits to be played, and its small discs turn into real ones") {
  const Viewer viewer(game("44444432313"), {});
  const auto planned = viewer.marks(Mark::Kind::Planned);
  CHECK_FALSE(viewer.watch->screen().tickAfterMs);
  viewer.watch->act("next");
  CHECK(viewer.shown().lastCell() == planned.front().cell);
  CHECK(viewer.marks(Mark::Kind::Planned) == std::vector(planned.begin() + 1, planned.end()));
  viewer.watch->act("back");
  CHECK(viewer.marks(Mark::Kind::Planned) == planned);

  viewer.watch->act("play-out");
  viewer.watch->act("pause");
  CHECK_FALSE(viewer.watch->screen().tickAfterMs);
  viewer.watch->act("play-out");
  viewer.runOn();
  CHECK(viewer.watch->screen().scene.headline == "The deciding hole");
  CHECK(viewer.marks(Mark::Kind::Planned).front().cell ==
        viewer.marks(Mark::Kind::Forced).at(0).cell);
  viewer.watch->act("play-out");
  viewer.runOn();
  CHECK(viewer.shown().isOver());
  CHECK(viewer.watch->screen().scene.marks.empty());
}

TEST_CASE("a very short line is played out at once") {
  const Viewer viewer(game("4455"), {2});
  CHECK(viewer.watch->screen().scene.marks.empty());
  viewer.runOn();
  CHECK(viewer.shown().winner() == Side::Red);
}

TEST_CASE("where nothing is proved, a plan says so and draws only the move that it was given") {
  const Viewer viewer(game("4", kBigBoard), {3});
  CHECK(mentions(viewer.host.said, "there is no plan to draw"));
  CHECK(viewer.watch->screen().scene.marks ==
        std::vector<Mark>{{{3, 1}, Mark::Kind::Planned, Side::Gold, "1"}});
}

}  // namespace
}  // namespace four::screen
