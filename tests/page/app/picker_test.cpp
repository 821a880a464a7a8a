#include <doctest/doctest.h>

#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

TEST_CASE_FIXTURE(AgainstClub, "a board offers the opponents that play on it") {
  const auto offered = [&](const char* board, const char* wanted) {
    return tab.call("opponents", {{"board", board}, {"wanted", wanted}});
  };
  CHECK(offered("7x6", "perfect")["chosen"] == "perfect");
  CHECK(offered("8x7", "perfect")["start"] == "Play Perfect");
  CHECK(offered("9x9", "perfect")["start"] == "Play Master");
  CHECK(offered("9x9", "two")["levels"][5]["plays"] == false);
  CHECK(offered("8x7", "club")["options"] == Json{"Big, 8 by 7", "You are red, and start"});
}

TEST_CASE_FIXTURE(AgainstClub, "someone who turns to Perfect is given red, unless they say not") {
  tab.set("side", "gold");
  Json asked{{"board", "7x6"}, {"wanted", "perfect"}};
  CHECK(tab.call("opponents", asked)["side"] == "red");
  asked["sideChosen"] = true;
  CHECK(tab.call("opponents", asked)["side"] == "gold");

  tab.start("play=master&side=gold");
  tab.play(kGoldWins);
  tab.act("promote");
  CHECK(tab.game().seats == tab.against(Level::Perfect, Side::Red));
}

TEST_CASE_FIXTURE(AgainstClub, "taking turns alternates, whatever starts the game") {
  Random random(3);
  tab.play("44");
  tab.set("side", "turns");
  Side last = Side::Red;
  for (int game = 0; game < scaled(40, 4000); ++game) {
    const int way = random.below(5);
    if (way == 0) {
      tab.start("play=two");
      tab.play(kRedWins);
    }
    if (way <= 1) {
      tab.startWith({{"opponent", "casual"}});
    } else if (way == 2) {
      tab.start("play=club");
    } else {
      tab.act(way == 3 && tab.cardOffers("promote") ? "promote" : "new");
    }
    REQUIRE(tab.game().seats.home() == opponent(last));
    // A game that was not begun uses up no turn.
    if (random.percent(70)) {
      last = opponent(last);
      tab.play(random.percent(50) ? "44" : kRedWins);
    }
  }
}

TEST_CASE_FIXTURE(AgainstClub, "a game from a position can be played with either colour") {
  tab.loadExtras();
  tab.open("moves=445");
  tab.act("play");
  tab.call("game.practise", {{"opponent", "club"}, {"side", "red"}});
  CHECK(app.screen().scene.headline == "Club is thinking");
  tab.play("12");
  CHECK(tab.moves() == "44512");
}

TEST_CASE_FIXTURE(AgainstClub, "resigning says what it will do") {
  tab.play("44");
  CHECK(mentions(tab.call("game.resigning").get<std::string>(), "counts as a loss"));
  tab.play("1212121");
  tab.act("undo");
  CHECK(mentions(tab.call("game.resigning").get<std::string>(), "will not count"));
  tab.start("play=two");
  tab.play("4");
  CHECK(tab.call("game.resigning") == "Player 2 resigns, and Player 1 wins the game.");
}

TEST_CASE_FIXTURE(AgainstClub, "the records have no row of zeros") {
  CHECK(tab.call("records")["boards"].empty());
  tab.play(kGoldWins);
  const Json boards = tab.call("records")["boards"];
  REQUIRE(boards.size() == 1);
  CHECK(boards[0]["rows"] ==
        Json::parse(R"([{"rival":"Club","face":"club","counts":[0,1,0,0,0,0]}])"));
}

}  // namespace
}  // namespace four::app
