#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "learner.hpp"
#include "support/positions.hpp"

namespace four::learn {
namespace {

using namespace test;

struct Pupil : Learner {
  void start(std::string_view id) { open(std::string("lesson=").append(id)); }

  void playWhatIsShown() {
    press("Show me");
    REQUIRE(screen().scene.hintColumn.has_value());
    play(screen().scene.hintColumn.value_or(0));
  }

  /// Works through whatever is left of the open lesson.
  void finish() {
    for (bool more = true; more;) {
      if (offers("Show me")) {
        playWhatIsShown();
      } else {
        solveByHints();
      }
      more = offers("Continue");
      if (more) {
        press("Continue");
      }
    }
  }
};

TEST_CASE_FIXTURE(Pupil, "every column of every step is answered, read out, and can be retried") {
  for (const course::Lesson& lesson : course.lessons) {
    start(lesson.id);
    for (const course::LessonStep& step : lesson.steps) {
      CAPTURE(step.text);
      checkCard();
      for (const course::LessonAnswer& answer : step.answers) {
        REQUIRE(board() == step.game.position());
        play(answer.line.front());
        checkCard();
        CHECK(board().discCount() == step.game.position().discCount() + std::ssize(answer.line));
        CHECK_FALSE(screen().scene.acceptsDrop);
        CHECK(screen().actions.back().enabled == answer.right);
        press("Try again");
      }
      if (&step != &lesson.steps.back()) {
        playWhatIsShown();
        press("Continue");
      }
    }
  }
}

TEST_CASE_FIXTURE(Pupil, "a wrong move is shown what it allows, one disc at a time") {
  start("block");
  host.takeSaid();
  activity->drop(0);
  CHECK(board() == position("435461"));
  CHECK(host.takeSaid() ==
        "Move 6: Gold plays column 1, row 1. Not quite. Here is what that allows.");
  REQUIRE(screen().tickAfterMs.has_value());
  activity->tick();
  CHECK(board().winner() == Side::Red);
  CHECK_FALSE(screen().scene.celebrate);
  CHECK(host.takeSaid() ==
        "Move 7: Red plays column 7, row 1. Not column 1. That lets Red drop into column 7 and "
        "make four. Choose Try again.");
  CHECK_FALSE(screen().tickAfterMs.has_value());
}

TEST_CASE_FIXTURE(Pupil, "trying again stops a line that is being shown") {
  start("block");
  activity->drop(0);
  press("Try again");
  activity->tick();
  CHECK(board() == position("43546"));
}

TEST_CASE_FIXTURE(Pupil, "the centre lesson labels every hole, and reads out those within reach") {
  start("centre");
  const std::vector<screen::Mark> marks = screen().scene.marks;
  CHECK(std::ranges::count(marks, screen::Mark::Kind::Label, &screen::Mark::kind) == 42);
  CHECK(std::ranges::find(marks, Cell{3, 2}, &screen::Mark::cell)->label == "13");
  CHECK(mentions(host.said, "Column 4, row 1 lies on 7 lines."));
  CHECK_FALSE(mentions(host.said, "row 2"));
}

TEST_CASE_FIXTURE(Pupil, "ringed threats are read out") {
  start("hole-above");
  CHECK(screen().scene.marks.size() == 2);
  CHECK(mentions(host.said, "You are Gold."));
  CHECK(mentions(host.said, "Red would make four in column 6, row 2."));
}

TEST_CASE_FIXTURE(Pupil, "a lesson is recorded with its last move, and leads to the next") {
  start("block");
  playWhatIsShown();
  CHECK(host.stored("lessons").empty());
  press("Continue");
  finish();
  CHECK(host.stored("lessons") == std::vector<std::string>{"block"});
  press("Next lesson");
  CHECK(activity->fragment() == "lesson=hole-above&step=1");
  press("Lessons");
  CHECK(host.dialogs == std::vector<std::string>{"lessons"});
}

TEST_CASE_FIXTURE(Pupil, "a lesson remembers its step until it is finished") {
  start("block");
  playWhatIsShown();
  press("Continue");
  CHECK(activity->fragment() == "lesson=block&step=2");
  start("block");
  CHECK(board() == course.lessons[3].steps[1].game.position());
  CHECK(screen().scene.rowNumbers);
  finish();
  start("block");
  CHECK(activity->fragment() == "lesson=block&step=1");

  start("seven&step=6");
  start("seven");
  CHECK(screen().plates.back().detail == "Step 6 of 7");
  press("Restart");
  start("seven");
  CHECK(activity->fragment() == "lesson=seven&step=1");
}

TEST_CASE_FIXTURE(
    Pupil, "a later lesson goes on through its puzzles to a game won against the best defence") {
  start("follow-up");
  finish();
  CHECK(host.stored("lessons") == std::vector<std::string>{"follow-up"});
  CHECK(host.stored("puzzles").size() == 4);
  CHECK(board().winner() == Side::Gold);
  CHECK(mentions(screen().card.text, "You have finished the lesson."));
}

TEST_CASE_FIXTURE(Pupil, "converting accepts a slow win, and stops at a move that lets it go") {
  start("own-rows&step=7");
  CHECK(headline() == "Win the game");
  play(4);
  CHECK(screen().card.title == "Column 5 lets the win go");
  press("Try again");
  play(5);
  CHECK(screen().card.title == "Column 6 keeps the win");

  // Column 4 wins fastest here.
  start("opening-red&step=8");
  activity->drop(4);
  activity->receive(protocol::Hint{.column = 3, .score = -3});
  CHECK(screen().card.title == "Column 5 keeps the win");
  CHECK(host.stored("attempts").empty());
}

TEST_CASE_FIXTURE(Pupil, "a play-out is carried on after leaving, until it is won or begun again") {
  remember(profile::kLessons, {"own-rows"});
  start("own-rows&step=7");
  const Position first = board();
  CHECK(host.stored("playouts").empty());
  play(4);
  start("own-rows&step=7");
  CHECK(board() == first);

  activity->drop(5);
  start("own-rows");
  settle();
  const Position reached = board();
  CHECK(reached.discCount() == first.discCount() + 2);
  start("own-rows&step=7");
  CHECK(board() == reached);
  press(words(say("puzzle.action.replay")));
  start("own-rows&step=7");
  CHECK(board() == first);

  solveByHints();
  start("own-rows");
  CHECK(activity->fragment() == "lesson=own-rows&step=1");
}

TEST_CASE_FIXTURE(Pupil, "the last lesson leads to one that was skipped, or else to the puzzles") {
  for (const course::Lesson& lesson : course.lessons) {
    if (lesson.id != "threats" && lesson.id != "big-board") {
      remember(profile::kLessons, {lesson.id});
    }
  }
  start("big-board");
  finish();
  press("Next lesson");
  CHECK(activity->fragment() == "lesson=threats&step=1");
  finish();
  start("big-board&step=7");
  press("Puzzles");
  CHECK(screen().title == "Rated puzzles");
}

TEST_CASE_FIXTURE(Pupil, "an unknown lesson or step is refused by name") {
  CHECK(refusal("lesson=chess") == "There is no lesson called “chess”.");
  for (const std::string step : {"0", "4", "-1", "2x", "99999999999"}) {
    CHECK(refusal("lesson=block&step=" + step) == "That lesson has no step “" + step + "”.");
  }
}

TEST_CASE_FIXTURE(Pupil, "the course says nothing of threats until one is shown and named") {
  std::vector<Message> said;
  for (const course::Lesson& lesson : course.lessons) {
    said.insert(said.end(), {lesson.title(), lesson.summary()});
    for (const course::LessonStep& step : lesson.steps) {
      said.insert(said.end(), {step.title(), step.instruction()});
      for (const bool right : {false, true}) {
        for (const course::LessonAnswer& answer : step.answers) {
          if (answer.right == right) {
            said.push_back(
                say(answer.key(), {{"opponent", Side::Gold}, {"reply", 1}, {"lines", 3}}));
          }
        }
      }
    }
  }
  const auto first =
      std::ranges::find_if(said, [](const Message& one) { return mentions(one, "hreat"); });
  REQUIRE(first != said.end());
  CHECK(mentions(*first, "That is called a threat."));
}

}  // namespace
}  // namespace four::learn
