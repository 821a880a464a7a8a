#include <doctest/doctest.h>

#include "page/review/driver.hpp"
#include "support/scale.hpp"
#include "support/shipped_book.hpp"

namespace four::review {
namespace {

using test::mentions;

/// Red twice overlooks a double threat in column 3. Gold then fails to block it, at move 8.
std::string blunders(const std::string& you) {
  return "moves=445517623&you=" + you;
}

/// On the big board red stacks column 1, and gold does not block it.
std::string bigGame(const std::string& you) {
  return "moves=1212131&board=8x7&you=" + you;
}

std::string chip(const screen::Screen& screen, std::size_t column) {
  const screen::ColumnValue& value = screen.scene.values.at(column - 1);
  return words(joinSentences(value.top, value.bottom));
}

TEST_CASE("grades fill in from the last move, and can be stopped and continued") {
  Driver review(blunders("gold"));
  CHECK(review.moves() == "445517623");
  CHECK(mentions(review.host.takeSaid(), "Red wins"));
  CHECK(review.screen().graph->points.back().lead == -1);

  review.answer(2);
  const screen::Graph graph = *review.screen().graph;
  CHECK(graph.points[8].lead < 0);
  CHECK(graph.points[7].lead > 0);
  CHECK(graph.points[7].mistake);
  CHECK_FALSE(graph.points[6].lead.has_value());
  CHECK(mentions(review.screen().card.text, "2 of 9"));

  review.press("stop");
  CHECK_FALSE(review->wanted().has_value());
  review.press("back");
  review.answer();
  CHECK(chip(review.screen(), 3) == "Win in 1");
  review.press("next");
  CHECK(mentions(review.screen().card.text, "2 of 9"));
  review.press("continue");
  CHECK(gameOf(*review->wanted()).moveCount() == 6);
}

TEST_CASE("the summary leads with the turning point, and offers its lesson") {
  Driver review(blunders("gold"));
  review.answer(9);
  const screen::Card summary = review.screen().card;
  CHECK(summary.title == "Turning point: move 8");
  CHECK(words(summary.text).starts_with("You needed to block column 3."));
  CHECK(mentions(review.host.takeSaid(), summary.text));

  review.press("show");
  review.answer(1);
  review.press("lesson");
  CHECK(review.host.followed == std::vector<std::string>{"lesson=block"});
  const screen::Screen screen = review.screen();
  CHECK(review.moves() == "4455176");
  CHECK(screen.card.title == "Move 8 · You, column 2 · Decided");
  CHECK(screen.scene.marks.back() == screen::Mark{{1, 0}, screen::Mark::Kind::Ghost, Side::Gold});
  CHECK(screen.graph->description == "Before move 8: Gold is winning.");
  CHECK(chip(screen, 2) == "Loss in 1");
  CHECK(chip(screen, 3) == "Win in 14");
  CHECK(std::ranges::count(screen.scene.values, true, &screen::ColumnValue::best) == 1);
  CHECK(screen.scene.values[2].best);
  const std::string said = review.host.takeSaid();
  CHECK(mentions(said, screen.card.text));
  CHECK(mentions(said, "Column 2: loss in 1. Column 3: win in 14."));
}

TEST_CASE("a review opens on its key moves, each of which leads on to another") {
  // Red loses the game at move 9, and opens a winning hole at move 17.
  Driver review("moves=624525445545675133&you=red");
  const auto moments = [&] { return panelOf(review.screen(), "review").at("moments"); };
  CHECK(moments().empty());
  review.grade();
  REQUIRE(moments().size() == 3);
  CHECK(moments()[1]["kind"] == "Mistake");
  CHECK(moments()[0] ==
        Json{{"move", 9}, {"kind", "Decided"}, {"title", "Move 9 · You, column 5 · Decided"}});
  CHECK(moments()[2]["kind"] == "Ended");

  review.press("show");
  for (const std::size_t discs : {16U, 8U}) {
    CHECK(review.moves().size() == discs);
    review.press("onward");
  }
  CHECK(review.moves().size() == 17);
  CHECK(review.offered("onward").empty());
  CHECK_FALSE(review.offered("retry").empty());

  review->seek(18);
  review.call("review.show", {{"move", 9}});
  CHECK(review.moves() == "62452544");
  CHECK_FALSE(review.offered("onward").empty());
  review.press("next");
  CHECK(review.offered("onward").empty());
}

TEST_CASE("a line that is yet to be built is drawn with the discs that build it") {
  using Kind = screen::Mark::Kind;
  Driver review("moves=4444443231313&at=9");
  review.answer(2);
  const screen::Screen shown = review.screen();
  CHECK(mentions(shown.card.text, "Small discs"));
  const auto& marks = shown.scene.marks;
  CHECK(std::ranges::count(marks, Kind::Four, &screen::Mark::kind) == 4);
  for (const screen::Mark& mark : marks) {
    const bool planned = std::ranges::any_of(marks, [&](const screen::Mark& disc) {
      return disc.kind == Kind::Planned && disc.cell == mark.cell && disc.side == mark.side;
    });
    const bool played =
        (shown.scene.position().discs(mark.side) & kStandardBoard.bit(mark.cell)) != 0;
    CHECK((mark.kind != Kind::Four || planned || played));
  }
}

TEST_CASE("a retry asks for what the position holds, before a wrong try and after it") {
  search::Solver solver(std::size_t{1} << 20);
  // In the first, no move is safe at move 27.
  for (const std::string moves : {"4544445455227333372255773322", "624525445545675133"}) {
    Driver review("moves=" + moves + "&you=red");
    review.grade();
    for (review.press("retry"); !review.offered("onward").empty(); review.press("onward")) {
      const GameRecord start = review.screen().scene.game;
      const Message question = review.screen().card.text;
      if (start.moveCount() < 10) {
        continue;
      }
      const int score = solver.solve(start.position());
      const char* unbeaten = score > 0 ? "Find a move that wins." : "holds the draw.";
      const char* goal = score < 0 ? "Find a tougher defence." : unbeaten;
      INFO(review.moves(), ": ", question);
      CHECK((words(question).ends_with(goal) || words(question).ends_with('?')));

      review.play(moves[static_cast<std::size_t>(start.moveCount())] - '0');
      review.answer();
      review->tick();
      CHECK(
          words(review.screen().card.text).ends_with(words(question).ends_with('?') ? "?" : goal));
    }
  }
}

TEST_CASE("other moves can be tried, shared, played on from and taken back") {
  Driver review(blunders("red"));
  review->seek(6);
  review.play(6);
  CHECK(review.screen().graph->cursor == 7);

  review.play(3);
  review.play(2);
  review.answer(2);
  CHECK(review.screen().card.title == "If Red plays column 2 · Mistake");
  CHECK(chip(review.screen(), 3) == "Win in 2");
  CHECK(review.offered("next").empty());
  review.press("share");
  review.press("play");
  CHECK(notation::formatMoves(review.host.playedFrom.at(0)) == "445517632");

  review.press("back");
  CHECK(review.moves() == "44551763");
  review.press("return");
  CHECK(review.moves() == "4455176");
  review.press("share");
  CHECK(review.host.shared ==
        std::vector<std::string>{"moves=445517632&board=7x6", "moves=445517623&board=7x6"});

  // What was tried leaves the game's own grades alone.
  review.answer(1);
  CHECK(review.screen().card.title == "Move 8 · Gold, column 2 · Decided");
}

TEST_CASE("a retry accepts every move that is no mistake, and gives nothing away") {
  Driver review(blunders("red"));
  review.answer(9);
  CHECK(review.offered("retry") == "Retry my mistakes");
  review.press("retry");
  CHECK(review.moves() == "445517");
  CHECK(review.screen().scene.values.empty());
  CHECK(mentions(review.screen().card.text, "One move makes two threats at once."));

  review.play(1);
  CHECK_FALSE(review.screen().scene.acceptsDrop);
  review.answer();
  REQUIRE(review.screen().tickAfterMs.has_value());
  review->tick();
  CHECK(review.screen().card.text ==
        "It misses the win that is there. One move makes two threats at once. Can you find it?");
  CHECK(review.moves() == "445517");

  review.play(3);
  review.answer();
  CHECK(review.screen().card.title == "Yes, column 3");
  review.press("onward");
  CHECK(review.screen().scene.headline == "Mistake 2 of 2");
  review.press("answer");
  CHECK(review.screen().scene.hintColumn == 2);
  review.press("onward");
  CHECK(review.screen().card.title == "You mended 1 of 2 mistakes");
  review.press("leave");
  CHECK(review.moves() == "445517623");
}

TEST_CASE("a retry waits for the grading, or says that more may come") {
  Driver review(blunders("gold"));
  review.answer(2);
  CHECK(review.offered("retry").empty());
  review.press("stop");
  CHECK(review.offered("retry") == "Retry those so far");
  review.press("retry");
  review.press("onward");
  CHECK(mentions(review.screen().card.text, "there may be more"));
}

TEST_CASE("a blunder in a lost position can be retried, and a loss is never green") {
  Driver review("moves=444151673&you=gold&at=8");
  review.answer(2);
  CHECK(review.screen().card.title == "Move 8 · You, column 7 · Too late");
  CHECK(chip(review.screen(), 7) == "Loss in 1");
  CHECK(std::ranges::count(review.screen().scene.values, true, &screen::ColumnValue::best) == 0);

  review.answer(8);
  review.press("retry");
  CHECK(review.moves() == "44415");
  review.play(6);
  review.answer();
  CHECK(review.screen().card.title == "Yes, column 6");
}

TEST_CASE("the address keeps a review at its move, and ignores a place that does not exist") {
  Driver review(blunders("gold"));
  CHECK(review->fragment() == "moves=445517623&board=7x6&you=gold");
  review->seek(6);
  review.play(1);
  review.play(2);
  CHECK(review->fragment() == "moves=445517623&board=7x6&you=gold&at=7&try=12");
  const Driver reloaded(review->fragment());
  CHECK(reloaded.moves() == "44551712");
  CHECK(reloaded->fragment() == review->fragment());
  CHECK(Driver("moves=445517623&at=99&try=x").moves() == "445517623");
}

TEST_CASE("a game that was resigned is the loss of the side that resigned") {
  Driver review("moves=1212131&board=8x7&resigned=red");
  CHECK(mentions(review.host.takeSaid(), "Red wins"));

  Driver resigned("moves=121213&board=8x7&you=gold&resigned=gold");
  CHECK(mentions(resigned.host.takeSaid(), "Gold resigned"));
  resigned.answer();
  CHECK(resigned.screen().card.title == "Turning point: move 6");
  CHECK(resigned.screen().graph->points.back().lead == -1);
  resigned.press("share");
  CHECK(resigned.host.shared.at(0) == "moves=121213&board=8x7&resigned=gold");
  resigned.play(1);
  resigned.answer();
  CHECK(resigned.screen().card.title == "If Red plays column 1 · Best");

  CHECK(Driver("moves=-&resigned=red").screen().card.title == "Nothing to review");
}

TEST_CASE("someone who resigns a won game is told so, and not praised") {
  Driver review("moves=414141&board=8x7&you=red&resigned=red");
  review.answer();
  CHECK(review.screen().card.title == "You were winning");
  CHECK(review.screen().card.text == "You could have won at once in column 4.");
  CHECK(review.screen().scene.marks == std::vector<screen::Mark>{{.cell = {3, 3}}});
}

TEST_CASE("someone who runs out of time is told what they had, and how long each move took") {
  Driver four("moves=414141&board=8x7&you=red&timeout=red");
  four.answer();
  CHECK(four.screen().card.text == "You ran out of time. You could have won at once in column 4.");

  // Red has two in the bottom row, with room at both ends.
  const std::string link = "moves=4455&board=7x6&timeout=red&spent=0.0.42.615";
  Driver review(link);
  review.worker.setBook(shippedBook());
  review.answer();
  CHECK(review.screen().card.title == "Red was winning");
  const std::string text = words(review.screen().card.text);
  CHECK((text.ends_with("It began with column 3.") || text.ends_with("It began with column 6.")));
  review.press("share");
  CHECK(review.host.shared.at(0) == link);
  review.press("back");
  CHECK(words(review.screen().card.text).ends_with("Time taken: 1:01.5."));

  FakeHost host;
  for (const std::string spent : {"0.0.42", "0.0.x.1", "0..1.1", "0.0.1.99999999999999999999"}) {
    const auto faulty = notation::Link::parse("moves=4455&spent=" + spent);
    CHECK(std::holds_alternative<Failure>(makeFeature(host)->open(*faulty)));
  }
}

TEST_CASE("a retry begins with the turning point") {
  Driver review("moves=1574655324244637&you=red");
  review.worker.setBook(shippedBook());
  review.grade();
  review.press("retry");
  CHECK(review.screen().scene.game.moveCount() == 10);
}

TEST_CASE("gold is told if red never let the win go") {
  for (const std::string moves : {"414442673535542122332236734777711", "44141474"}) {
    Driver review("moves=" + moves + "&you=gold");
    review.worker.setBook(shippedBook());
    review.grade();
    const std::string summary = words(review.screen().card.text);
    CHECK((summary.find("never let the win go") != std::string::npos) == (moves.size() > 8));
  }
}

TEST_CASE("a mistake's plan draws the line that its sentence speaks of") {
  Driver review("moves=4444443231313&at=9");
  review.answer(2);
  const std::vector<screen::Mark> spokenOf = review.screen().scene.marks;
  review.press("watch");
  review->act("last");
  const Position end = review.screen().scene.position();
  CHECK(end.winner() == Side::Gold);
  for (const screen::Mark& mark : spokenOf) {
    CHECK((mark.kind != screen::Mark::Kind::Four ||
           (end.winningDiscs() & end.size().bit(mark.cell)) != 0));
  }
  review.press("return");
  CHECK(review.moves() == "44444432");
}

TEST_CASE("the plan after a sound move is fetched when it is opened") {
  Driver review("moves=4444443231313&at=11");
  review.answer(2);
  review.press("watch");
  CHECK(review.offered("play-out").empty());
  review.answer();
  review.press("play-out");
  CHECK(review.moves() == "44444432313");
  CHECK(mentions(review.screen().card.title, "Red wins"));
}

TEST_CASE("the big board's review grades what it can, and says what it cannot") {
  Driver review(bigGame("gold"));
  review.answer();
  CHECK(review.screen().card.title == "Turning point: move 6");
  review->seek(2);
  review.answer();
  CHECK(chip(review.screen(), 8) == "?");
  CHECK(mentions(review.screen().card.text, "estimate"));
  review->seek(0);
  review.answer();
  CHECK(chip(review.screen(), 8) == "Loss");
  CHECK(review.offered("back").empty());

  review.press("retry");
  review.play(1);
  review.answer();
  CHECK(review.screen().card.title == "Yes, column 1");
  review.press("onward");
  CHECK(review.screen().card.title == "You mended 1 of 1 mistake");

  Driver winner("moves=4545464&board=8x7&you=red");
  winner.answer();
  CHECK(winner.offered("retry").empty());
  CHECK(winner.offered("lesson").empty());
}

TEST_CASE("any order of presses, drops and replies leaves a screen that makes sense") {
  Random random(2);
  Driver review(bigGame(""));
  for (int step = 0; step < test::scaled(300, 10'000); ++step) {
    const screen::Screen screen = review.screen();
    const Position& shown = screen.scene.position();
    const std::string id =
        random.pick(std::array{"back", "next", "retry", "onward", "answer", "leave", "return",
                               "show", "stop", "continue", "watch", "lesson"});
    if (!review.offered(id).empty()) {
      review.press(id);
    } else if (screen.tickAfterMs) {
      review->tick();
    } else if (screen.scene.acceptsDrop && shown.discCount() < 8 && random.percent(40)) {
      review.play(random.pick(shown.legalColumns()) + 1);
    } else {
      const auto before = review->wanted();
      review.answer(1);
      CHECK((!before || review->wanted() != before));
    }
    CHECK_FALSE(review.screen().card.title.empty());
  }
}

TEST_CASE("the list has every move at once, and each grade when it comes") {
  Driver review(blunders("gold"));
  const auto listed = [&] { return panelOf(review.screen(), "review").at("moves"); };
  CHECK(listed().size() == 9);
  CHECK(listed().at(7).at("moves") == "44551762");
  CHECK(listed().at(7).at("side") == "gold");
  CHECK(listed().at(3).at("grade") == "");

  review.answer(1000);
  for (int index = 0; index < 9; ++index) {
    review->seek(index);
    const auto place = static_cast<std::size_t>(index);
    const Json move = listed().at(place);
    CHECK(move.at("grade") != "");
    CHECK(mentions(review.screen().card.title,
                   index == 7 ? "Decided" : move.at("gradeTitle").get<std::string>()));
    CHECK(move.at("mistake") == review.screen().graph->points.at(place).mistake);
  }
}

}  // namespace
}  // namespace four::review
