#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "puzzler.hpp"
#include "support/positions.hpp"

namespace four::learn {
namespace {

using namespace test;

/// Red wins in 2 by stacking two threats in column 3.
constexpr std::string_view kStack = "643565345447";

TEST_CASE_FIXTURE(Puzzler, "the player plays the whole line, and hears each move") {
  startOwn(kStack, 2, {2});
  CHECK(host.takeSaid() ==
        "Puzzle 1 of 1. You are Red. Red to play and win. Make four in a row with 2 more discs, "
        "however well Gold defends.");
  activity->drop(2);
  CHECK_FALSE(screen().scene.acceptsDrop);
  CHECK_FALSE(offers("Hint"));
  CHECK(headline() == "Win in 2");
  settle();
  CHECK(host.takeSaid() ==
        "Move 13: Red plays column 3, row 3. Move 14: Gold plays column 3, row 4. Column 3 is "
        "right. Gold answers in column 3. Now finish it.");
  CHECK(headline() == "Win in 1");
  CHECK(host.stored("puzzles").empty());
  activity->drop(2);
  CHECK(screen().scene.celebrate);
  CHECK(host.stored("puzzles") == std::vector{course::puzzleId(position(kStack))});
  press("Replay");
  CHECK(board() == position(kStack));
}

TEST_CASE_FIXTURE(Puzzler, "a slip in mid-line is retried from where it was made") {
  startOwn(kStack, 2, {2});
  play(2);
  const Position before = board();
  play(0);
  CHECK(host.stored("puzzles").empty());
  press("Try again");
  CHECK(board() == before);
  CHECK(headline() == "Win in 1");
}

TEST_CASE_FIXTURE(Puzzler, "hints give the idea, then two columns, then the move") {
  startOwn(kStack, 2, {2});
  press("Hint");
  CHECK(mentions(screen().card.text, "two winning holes in one column"));
  CHECK(screen().scene.marks.empty());
  press("Hint again");
  const std::vector<screen::Mark> choice = screen().scene.marks;
  CHECK(choice.size() == 2);
  CHECK(std::ranges::count(choice, Cell{2, 2}, &screen::Mark::cell) == 1);
  CHECK_FALSE(screen().scene.hintColumn.has_value());
  press("Hint again");
  CHECK(screen().scene.hintColumn == 2);
  host.takeSaid();
  press("Hint");
  CHECK(mentions(host.said, "Play column 3"));
  play(2);
  CHECK(screen().scene.marks.empty());
}

TEST_CASE_FIXTURE(Puzzler, "a move made while a hint is on its way replaces the request") {
  startOwn(kStack, 2, {2});
  activity->act("hint");
  activity->act("hint");
  CHECK(activity->wanted() == protocol::Request{protocol::HintRequest{game(kStack)}});
  activity->drop(2);
  CHECK(activity->wanted() == protocol::Request{protocol::HintRequest{game(kStack).after(2)}});
  settle();
  CHECK(screen().card.title == "Column 3 is right");
}

TEST_CASE_FIXTURE(Puzzler, "without a proof, the data and the board do the judging") {
  startOwn(kStack, 2, {2});
  activity->act("hint");
  activity->receive(protocol::Hint{.column = 0, .title = verbatim("Play column 1")});
  press("Hint again");
  press("Hint again");
  CHECK(screen().card.title == "Play column 3");

  answerWithoutProof(0, 2);
  CHECK(screen().card.title == "Column 1 is not the move");
  press("Try again");
  answerWithoutProof(2, 2);
  CHECK(screen().card.title == "Play on");
  answerWithoutProof(0, 2);
  press("Try again");
  play(2);
  CHECK(headline() == "Set complete!");
}

TEST_CASE_FIXTURE(Puzzler,
                  "a set's link names the puzzle that it opened, and passes over solved ones") {
  start("defence");
  const std::string first = shown().id;
  CHECK(activity->fragment() == "puzzle=defence." + first);
  remember(profile::kPuzzles, {first});
  start("defence");
  CHECK(mentions(screen().title, "Puzzle 2 of"));

  start("defence." + first);
  CHECK(headline() == "Already solved");
  CHECK(mentions(host.said, "You have solved this one."));
  CHECK(offers("Next puzzle"));
  solveUnaided();
  CHECK(headline() == "Solved!");
  CHECK(host.stored("attempts").empty());
}

TEST_CASE_FIXTURE(Puzzler,
                  "skipped puzzles come last, the oldest first, and the last solved ends the set") {
  useOnly({course.puzzles.begin(), course.puzzles.begin() + 3});
  start("all");
  press("Skip");
  start("all");
  CHECK(screen().title == "Puzzle 2 of 3");
  press("Skip");
  solveUnaided();
  start("all");
  CHECK(screen().title == "Puzzle 1 of 3");
  press("Skip");
  start("all");
  CHECK(screen().title == "Puzzle 2 of 3");
  solveUnaided();
  press("Next puzzle");
  solveUnaided();
  CHECK(headline() == "Set complete!");
  CHECK(mentions(screen().card.text, "You have solved all 3 in this set."));
  press("Other sets");
  CHECK(host.dialogs == std::vector<std::string>{"puzzles"});
}

TEST_CASE_FIXTURE(Puzzler, "an unknown puzzle is refused by name") {
  for (const std::string id : {"nothing", "club.nothing", "finish.daily", "x.y"}) {
    CHECK(refusal("puzzle=" + id) == "There is no puzzle called “" + id + "”.");
  }
  CHECK(refusal("puzzle=" + std::string(900, 'x')).size() < 80);
}

}  // namespace
}  // namespace four::learn
