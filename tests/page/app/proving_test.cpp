#include <doctest/doctest.h>

#include "support/tab.hpp"

namespace four::test {
namespace {

/// A game against Club, under an analysis board on which a long proof has begun.
struct Analysing : AgainstClub {
  Analysing() {
    tab.loadExtras();
    tab.play("4");
    tab.open("moves=-&board=8x7");
    protocol::Assessment guess;
    guess.scores.resize(8);
    tab.answer(guess);
    round = tab.asked();
    REQUIRE(round != 0);
  }

  /// What the page has just asked the worker.
  protocol::Request request() {
    const auto question = tab.effects().ask;
    REQUIRE(question.has_value());
    return question.value_or(app::Question{}).request;
  }

  const protocol::Proof draw{{0, 0}};
  int round = 0;
};

TEST_CASE_FIXTURE(Analysing,
                  "the game's move takes over from a proof, whose late reply is dropped") {
  tab.back();
  CHECK(std::holds_alternative<protocol::MoveRequest>(request()));
  CHECK(tab.reply(round, draw));
  tab.play("4");
  CHECK(tab.moves() == "44");
  CHECK(tab.asked() == 0);
}

TEST_CASE_FIXTURE(Analysing,
                  "a reply that crosses Stop, or the hiding of the tab, starts nothing") {
  SUBCASE("stop") {
    tab.act("stop");
  }
  SUBCASE("hide") {
    tab.call("proof.hidden", {{"hidden", true}});
  }
  CHECK(tab.effects().cancel);
  CHECK(tab.reply(round, draw));
  CHECK(tab.asked() == 0);
}

TEST_CASE_FIXTURE(Analysing, "a proof of the last position is not taken for one of the next") {
  tab.drop(0);
  CHECK(tab.reply(round, draw));
  const protocol::Request asked = request();
  CHECK(std::get<protocol::AssessRequest>(asked).known.empty());
  tab.act("back");
  CHECK(words(app.screen().scene.values.at(0).top) == "?");
}

TEST_CASE_FIXTURE(Analysing, "a proof waits while another screen covers it") {
  tab.open("moves=4455&find=best");
  CHECK(tab.asked() == 0);
  tab.back();
  CHECK(std::holds_alternative<protocol::ProofRequest>(request()));
}

TEST_CASE_FIXTURE(AgainstClub, "no screen of an embedded page starts a long proof by itself") {
  tab.loadExtras();
  SUBCASE("a review") {
    tab.open("moves=12&board=8x7&resigned=red&at=1&embed");
  }
  SUBCASE("an analysis board") {
    tab.open("moves=12&board=8x7&embed");
  }
  SUBCASE("one that another screen leads to") {
    tab.open("moves=12&board=8x7&find=best&embed");
    tab.act("analyse");
  }
  protocol::Assessment guess;
  guess.scores.resize(8);
  for (int count = 0; count < 10 && tab.asked() != 0; ++count) {
    tab.answer(guess);
  }
  CHECK(tab.asked() == 0);
  CHECK(panelOf(app.screen(), "proof")["action"] == "continue");
}

}  // namespace
}  // namespace four::test
