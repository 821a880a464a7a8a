#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>
#include <string_view>
#include <tuple>

#include "learner.hpp"
#include "page/profile/mistakes.hpp"
#include "support/positions.hpp"

namespace four::learn {
namespace {

using namespace test;
using protocol::Reason;

struct Blunderer : Learner {
  /// Stores a game whose last move was a mistake. `best` counts from 0.
  void err(std::string_view moves, int best, Reason reason, const std::string& lesson) {
    const GameRecord played = game(moves);
    const int discs = played.moveCount() - 1;
    const profile::Id id = host.freshId();
    profile::recordMistakes(
        host.facts, profile::kFirstPerson, played,
        {id, {{id, played.prefix(discs), played.move(discs), best, reason, lesson}}});
  }

  void missBlock() { err("435461", 6, Reason::NoBlock, "block"); }
  void missDoubleThreat() { err("44551", 2, Reason::MissedDoubleThreat, "double-threat"); }

  std::string row() { return ask("learn.puzzles")[1]["rows"][3]["detail"]; }
};

TEST_CASE_FIXTURE(Blunderer, "a mistake comes back at growing intervals until it is learned") {
  CHECK(refusal("puzzle=mistakes") == row());
  missBlock();
  for (const int wait : {1, 3, 7, 21}) {
    CHECK(row() == "1 mistake to put right today.");
    open("puzzle=mistakes");
    CHECK(board() == position("43546"));
    CHECK(mentions(screen().card.text, "you played column 1"));
    checkCard();
    play(6);
    CHECK(mentions(screen().card.text,
                   wait == 1 ? "tomorrow" : "in " + std::to_string(wait) + " days"));
    checkCard();
    host.date += wait - 1;
    CHECK(row() == "Done for today. More tomorrow.");
    ++host.date;
  }
  open("puzzle=mistakes");
  play(6);
  CHECK(mentions(screen().card.text, "you have learned this one"));
  CHECK(row() == "You have learned them all.");

  missBlock();
  CHECK(row() == "1 mistake to put right today.");
}

TEST_CASE_FIXTURE(Blunderer, "a wrong try or a hint is not undone by getting it right afterwards") {
  missBlock();
  open("puzzle=mistakes");
  play(6);
  for (const bool hinted : {false, true}) {
    ++host.date;
    open("puzzle=mistakes");
    if (hinted) {
      solveByHints();
    } else {
      play(1);
      CHECK(headline() == "Not quite");
      CHECK(offers("See the lesson"));
      press("Try again");
      play(6);
    }
    CHECK(mentions(screen().card.text, "tomorrow"));
  }
}

TEST_CASE_FIXTURE(Blunderer,
                  "any move that is no mistake is right, and Skip goes round those due") {
  missBlock();
  missDoubleThreat();
  open("puzzle=mistakes");
  CHECK(board() == position("4455"));
  press("Skip");
  CHECK(board() == position("43546"));
  press("Skip");
  play(5);
  CHECK(headline() == "Solved!");
  press("Next puzzle");
  play(6);
  CHECK(mentions(screen().card.text, "That is all for today."));
  press("Next puzzle");
  CHECK(screen().title == "Rated puzzles");
}

TEST_CASE_FIXTURE(Blunderer,
                  "a move that passes the coach must still beat the one that was played") {
  err("41", 3, Reason::OffCentre, "centre");
  open("puzzle=mistakes");
  protocol::Assessment lenient{.best = 3, .grade = protocol::Grade::Good};
  for (const int score : {-4, -2, -2, -1, -2, -2, -4}) {
    lenient.known.push_back({score, score});
  }
  activity->drop(6);
  activity->receive(lenient);
  CHECK(screen().card.text == "That is no better than what you played in the game.");
  press("Try again");
  activity->drop(2);
  activity->receive(lenient);
  CHECK(headline() == "Solved!");
}

TEST_CASE("the first hint speaks only of what the position holds") {
  for (const auto& [moves, best, reason, lesson, idea] :
       {std::tuple{"41", 3, Reason::GivesHole, "centre", "middle of the board"},
        {"41", 3, Reason::OffCentre, "centre", "middle of the board"},
        {"457", 1, Reason::FewerLines, "centre", "best answer"},
        {"457", 1, Reason::GivesHole, "threats", "best answer"},
        {"4544445", 0, Reason::Zugzwang, "counting", "best answer"},
        {"1122553", 0, Reason::WastedThreat, "hole-above", "already have a threat"}}) {
    Blunderer learner;
    learner.err(moves, best, reason, lesson);
    learner.open("puzzle=mistakes");
    learner.press("Hint");
    CHECK_MESSAGE(mentions(learner.screen().card.text, idea), moves);
  }
}

TEST_CASE_FIXTURE(Blunderer,
                  "the address opens the same position for someone else, and stores nothing") {
  missBlock();
  open("puzzle=mistakes");
  Learner other;
  other.open(activity->fragment());
  CHECK(other.board() == board());
  other.play(6);
  CHECK(other.headline() == "Solved!");
  CHECK(other.host.facts.profile().size() == 0);
  CHECK(refusal("puzzle=mistakes&moves=1212121") == "The game is already over.");
  CHECK(mentions(refusal("puzzle=mistakes&moves=9"), "column 9"));
}

}  // namespace
}  // namespace four::learn
