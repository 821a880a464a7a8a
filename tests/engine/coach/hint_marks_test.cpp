// A hint marks what its sentence speaks of, and nothing else. Every sentence must be listed here,
// and those that say what a move is for are also held to a separate solver.

#include <doctest/doctest.h>

#include <functional>
#include <map>
#include <string>

#include "core/rules/bitboard.hpp"
#include "engine/coach/claims.hpp"
#include "engine/coach/service.hpp"

namespace four::coach {
namespace {

class MarksCheck {
 public:
  MarksCheck(const Position& position, protocol::Hint hint)
      : position_(position), hint_(std::move(hint)) {}

  /// Returns the key of the sentence.
  std::string run() const {
    const auto all = expectations();
    const auto expected = all.find(why_.key);
    REQUIRE_MESSAGE(expected != all.end(), why_.key);
    const auto [side, holes] = expected->second();
    CHECK(markedFor(size_, hint_.marks, side) == holes);
    CHECK(std::ssize(hint_.marks) == holeCount(holes));
    return why_.key;
  }

 private:
  using Marks = std::pair<Side, Bitboard>;
  using Table = std::map<std::string, std::function<Marks()>>;

  [[nodiscard]] Table expectations() const {
    Table table{
        {"hint.text.win", [&] { return Marks{side_, next_.winningDiscs()}; }},
        {"hint.text.block", [&] { return Marks{other_, foursAt(other_, hole_)}; }},
        {"hint.text.block.two", [&] { return Marks{other_, both(position_)}; }},
        {"hint.text.block.stacked", [&] { return Marks{other_, hole_ | hole_ << 1}; }},
        {"hint.text.double-threat", [&] { return Marks{side_, both(next_)}; }},
        {"hint.text.double-threat.stacked", [&] { return Marks{side_, stack(next_)}; }},
        {"hint.text.forced-win.threat", [&] { return Marks{side_, winningHole()}; }},
        {"why.forced-win.stacked", [&] { return Marks{side_, highStack()}; }},
        {"hint.text.threat.now", [&] { return Marks{side_, winningHole()}; }},
        {"hint.text.threat", [&] { return Marks{side_, foursAt(side_, cell())}; }},
        {"hint.text.stop-double-threat", [&] { return fork(position_, other_); }},
        {"hint.text.prepares", [&] { return fork(next_, side_); }},
        {"hint.text.hole-above", [&] { return Marks{other_, top(position_, "first") << 1}; }},
        {"hint.text.hole-above.two", [&] { return Marks{other_, both(position_) << 1}; }},
        {"hint.text.hole-above.all", [&] { return Marks{other_, allAbove() & ~(hole_ << 1)}; }},
        {"hint.text.too-late.zugzwang", [&] { return Marks{other_, allAbove()}; }},
        {"why.holds-longest.fork", [&] { return trap(false); }},
        {"why.holds-longest.stacked", [&] { return trap(true); }},
        {"hint.text.spoil", [&] { return Marks{other_, line(other_) & position_.discs(other_)}; }},
        {"hint.text.build", [&] { return Marks{side_, line(side_)}; }},
        {"hint.text.deciding-line", [&] { return decidingLine(); }},
        {"hint.text.deciding-threat", [&] { return decidingThreat(); }},
        {"hint.text.outlasts", [&] { return outlasts(); }},
        {"hint.text.survives", [&] { return survives(); }},
        {"hint.text.stop-threat", [&] { return stopsThreat(); }},
        {"hint.text.key-hole", [&] { return takenAfterRival(hint_.column); }},
        {"hint.text.waits", [&] { return takenAfterRival(named("first")); }}};
    for (const char* key : {"hint.text.odd-threat", "hint.text.odd-threat.kept",
                            "hint.text.even-threat", "hint.text.even-threat.kept"}) {
      table[key] = [&] { return Marks{side_, cell()}; };
    }
    for (const char* key :
         {"hint.text.last-column", "hint.text.forced-win", "hint.text.only-win",
          "hint.text.only-draw", "hint.text.centre", "hint.text.holds-longest",
          "hint.text.holds-longest.near", "hint.text.best", "hint.text.estimate"}) {
      table[key] = [&] { return Marks{side_, 0}; };
    }
    return table;
  }

  /// A disc of `side` in the named column, and the double threat that it makes.
  [[nodiscard]] Marks fork(const Position& at, Side side) const {
    const Bitboard disc = top(at, "first");
    const Bitboard threats = completingHoles(size_, at.discs(side) | disc) & ~at.occupied();
    const Bitboard now = threats & ((at.reachableHoles() ^ disc) | disc << 1);
    const Bitboard two = isOneHole(now) ? (now | now << 1) & threats : now;
    CHECK(holeCount(two) >= 2);
    return {side, disc | two};
  }

  /// Two threats, one on the other, anywhere in the named column.
  [[nodiscard]] Bitboard highStack() const {
    const Bitboard threats = next_.threats(side_) & size_.columnMask(named("first")) &
                             markedFor(size_, hint_.marks, side_);
    const Bitboard lower = threats & threats >> 1;
    CHECK(isOneHole(lower));
    return lower | lower << 1;
  }

  [[nodiscard]] Marks trap(bool stacked) const {
    CHECK(winsInTwo(next_, named("reply")));
    const Position sprung = next_.after(named("reply"));
    const Bitboard two = stacked ? stack(sprung) : both(sprung);
    CHECK((two & ~sprung.threats(other_)) == 0);
    return {other_, top(next_, "reply") | two};
  }

  [[nodiscard]] Marks decidingLine() const {
    const Bitboard four = line(side_);
    CHECK(std::ranges::any_of(cellsOf(size_, four & ~next_.occupied()),
                              [&](Cell last) { return BestPlay().canEndIn(next_, last); }));
    CHECK(hint_.outcome == Outcome::Win);
    return {side_, four};
  }

  [[nodiscard]] Marks decidingThreat() const {
    CHECK((cell() & next_.threats(side_) & ~position_.threats(side_)) != 0);
    CHECK(hint_.outcome == Outcome::Win);
    CHECK(BestPlay().canEndIn(next_, namedCell()));
    return {side_, cell()};
  }

  [[nodiscard]] Marks outlasts() const {
    CHECK(hint_.outcome == Outcome::Win);
    CHECK(BestPlay().canEndIn(next_, namedCell(), true));
    return {side_, cell()};
  }

  [[nodiscard]] Marks survives() const {
    CHECK((cell() & position_.threats(other_)) != 0);
    CHECK(hint_.outcome != Outcome::Loss);
    CHECK(std::ranges::any_of(position_.legalColumns(), [&](int rival) {
      return trueScores(position_)[static_cast<std::size_t>(rival)] < 0 &&
             BestPlay().canEndIn(position_.after(rival), namedCell(), true);
    }));
    return {other_, cell()};
  }

  [[nodiscard]] Marks stopsThreat() const {
    const auto makesIt = [&](const Position& at, int reply) {
      return (at.after(reply).threats(other_) & cell()) != 0;
    };
    for (const int reply : next_.legalColumns()) {
      CHECK_FALSE(makesIt(next_, reply));
    }
    CHECK(std::ranges::any_of(position_.legalColumns(), [&](int rival) {
      const Position at = position_.after(rival);
      return std::ranges::any_of(at.legalColumns(), [&](int reply) {
        return makesIt(at, reply) && refutes(rival, reply);
      });
    }));
    return {other_, cell()};
  }

  [[nodiscard]] Marks takenAfterRival(int reply) const {
    CHECK(refutes(named("first"), reply));
    return {other_, size_.bit(position_.after(named("first")).landingCell(reply))};
  }

  /// Whether `reply` leaves `rival` with a worse result than the hint's.
  [[nodiscard]] bool refutes(int rival, int reply) const {
    const int score = trueScores(position_.after(rival))[static_cast<std::size_t>(reply)];
    return outcomeOf(-score) < hint_.outcome;
  }

  /// A line through the move that holds the marks, two discs of `side` at least, and no other.
  [[nodiscard]] Bitboard line(Side side) const {
    const Bitboard marks = markedFor(size_, hint_.marks, side) | hole_;
    const Position& at = side == side_ ? next_ : position_;
    for (const Bitboard each : allLines(size_)) {
      if ((each & marks) == marks && (each & at.discs(opponent(side))) == 0 &&
          holeCount(each & at.discs(side)) >= 2) {
        return each;
      }
    }
    FAIL("The marks are no such line");
    return 0;
  }

  [[nodiscard]] Bitboard winningHole() const {
    CHECK(next_.winsAt(named("first"), side_));
    return top(next_, "first");
  }
  [[nodiscard]] Bitboard foursAt(Side side, Bitboard hole) const {
    Bitboard holes = 0;
    for (const Bitboard each : allLines(size_)) {
      holes |= (each & ~(next_.discs(side) | hole)) == 0 ? each : 0;
    }
    CHECK(holes != 0);
    return holes;
  }

  [[nodiscard]] int named(std::string_view name) const { return numberIn(why_, name) - 1; }
  [[nodiscard]] Cell namedCell() const { return {named("first"), named("row")}; }
  [[nodiscard]] Bitboard cell() const { return size_.bit(namedCell()); }
  [[nodiscard]] Bitboard top(const Position& at, std::string_view name) const {
    return size_.bit(at.landingCell(named(name)));
  }
  [[nodiscard]] Bitboard both(const Position& at) const {
    return top(at, "first") | top(at, "second");
  }
  [[nodiscard]] Bitboard stack(const Position& at) const {
    return top(at, "first") | top(at, "first") << 1;
  }
  [[nodiscard]] Bitboard allAbove() const { return position_.reachableHoles() << 1; }

  Position position_;
  protocol::Hint hint_;
  Message why_ = sentencesOf(hint_.text).front();
  BoardSize size_ = position_.size();
  Side side_ = position_.sideToMove();
  Side other_ = opponent(side_);
  Position next_ = position_.after(hint_.column);
  Bitboard hole_ = next_.occupied() ^ position_.occupied();
};

protocol::Hint hintAt(Service& service, const GameRecord& at) {
  return std::get<protocol::Hint>(service.serve(protocol::HintRequest{at}));
}

TEST_CASE("a hint marks what it speaks of and nothing else, and an only move has a purpose") {
  Service service(std::size_t{8} << 20);
  std::map<std::string, int> keys;
  int hanging = 0;
  int bare = 0;
  auto games = playedGames(kStandardBoard, 16, scaled(700, 10'000));
  std::ranges::copy(playedGames(kBigBoard, 36, scaled(60, 2000)), std::back_inserter(games));
  std::ranges::copy(playedGames(kWideBoard, 58, scaled(60, 2000)), std::back_inserter(games));
  for (const GameRecord& at : games) {
    const protocol::Hint hint = hintAt(service, at);
    INFO(notation::formatMoves(at), ": ", hint.text);
    ++keys[MarksCheck(at.position(), hint).run()];
    if (hint.instead && hint.outcome != Outcome::Loss) {
      ++hanging;
      bare += hint.reason == Reason::OnlyWin || hint.reason == Reason::OnlyDraw ? 1 : 0;
    }
  }
  for (const char* key : {"hint.text.prepares", "hint.text.deciding-line",
                          "hint.text.deciding-threat", "hint.text.outlasts", "hint.text.survives",
                          "hint.text.stop-threat", "hint.text.key-hole", "hint.text.waits"}) {
    CHECK_MESSAGE(keys[key] > 0, std::string(key));
  }
  CHECK(bare * 20 <= hanging);
}

TEST_CASE("a side that cannot stop two stacked threats is shown them") {
  Service service(kSmallTable);
  const GameRecord at = game("344433646441166");
  CHECK(MarksCheck(at.position(), hintAt(service, at)).run() == "why.holds-longest.stacked");
}

}  // namespace
}  // namespace four::coach
