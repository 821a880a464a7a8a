#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/course/even_openings.hpp"
#include "core/protocol/game_review.hpp"
#include "core/rules/random.hpp"
#include "page/profile/settings.hpp"
#include "support/positions.hpp"
#include "support/tab.hpp"
#include "support/words.hpp"

namespace four::app {
namespace {

using namespace test;

/// A tab whose extras have come, on the game that a link starts.
struct Refereed : Tab {
  Refereed(Device& device, const std::string& link) : Tab(device) {
    loadExtras();
    if (!link.empty()) {
      start(link);
    }
  }

  [[nodiscard]] const screen::Screen& shown() const { return app.screen(); }
  [[nodiscard]] screen::Banner banner() const { return shown().banner.value_or(screen::Banner()); }
  [[nodiscard]] Side colour() const { return shown().plates.at(0).side; }
  [[nodiscard]] std::string buttons() const {
    std::string ids;
    for (const screen::Action& action : shown().actions) {
      ids += (ids.empty() ? "" : " ") + action.id;
    }
    return ids;
  }
  /// Plays a game from the empty board to this outcome for the first plate.
  void finish(Outcome outcome) {
    const bool redWins = (outcome == Outcome::Win) == (colour() == Side::Red);
    const std::string_view decisive = redWins ? kRedWins : kGoldWins;
    play(outcome == Outcome::Draw ? kDrawn : decisive);
  }
  /// Plays two discs, and resigns.
  void giveUp() {
    for (int disc = 0; disc < 2; ++disc) {
      play(game().record.canPlay(0) ? "1" : "2");
    }
    call("game.resign");
  }
  Json matches() { return call("records")["matches"]; }
};

/// A match's score in half points, kept without the code that is being tested.
struct Scorer {
  void add(Outcome outcome) {
    ++games;
    const int half = bestOf && outcome == Outcome::Draw ? 1 : 0;
    own += outcome == Outcome::Win ? 2 : half;
    rival += outcome == Outcome::Loss ? 2 : half;
  }
  [[nodiscard]] bool over() const {
    const int most = std::max(own, rival);
    return bestOf ? most > count || games == count : most == 2 * count;
  }
  static std::string plate(int halves) {
    const std::string whole = halves == 1 ? "" : std::to_string(halves / 2);
    return "Score " + whole + (halves % 2 == 0 ? "" : "½");
  }

  bool bestOf = true;
  int count = 0;
  int games = 0;
  int own = 0;
  int rival = 0;
};

TEST_CASE("a match keeps the score that a separate count does, through restarts and imports") {
  Random random(25);
  for (const std::string rival : {"club", "two"}) {
    Device device;
    std::vector<int> expected(3);
    for (const Scorer& fresh : {Scorer{true, 2}, Scorer{true, 2}, Scorer{true, 4}, Scorer{true, 6},
                                Scorer{false, 1}, Scorer{false, 3}}) {
      Scorer scorer = fresh;
      Refereed first(device, "play=" + rival + "&side=red" +
                                 (scorer.bestOf ? "&length=" : "&first-to=") +
                                 std::to_string(scorer.count));
      first.save();
      while (!scorer.over()) {
        Refereed tab(device, "");
        if (scorer.games > 0) {
          REQUIRE(tab.shown().actions.back().label == "Next game");
          tab.act("new");
        }
        CHECK((tab.colour() == Side::Red) == (scorer.games % 2 == 0));
        const Outcome outcome = kOutcomes[random.next() % kOutcomes.size()];
        tab.finish(outcome);
        scorer.add(outcome);
        tab.import(tab.exported());
        CHECK(tab.shown().plates[0].detail == Scorer::plate(scorer.own).c_str());
        CHECK(tab.shown().plates[1].detail == Scorer::plate(scorer.rival).c_str());
        tab.save();
      }
      const std::size_t decisive = scorer.own > scorer.rival ? 0 : 1;
      ++expected[scorer.own == scorer.rival ? 2 : decisive];
      Refereed last(device, "");
      CHECK(last.shown().actions.back().label == "New match");
      CHECK(last.matches()[0]["counts"] == Json(expected));
      CHECK(last.unfinished().empty());
    }
  }
}

TEST_CASE("the end of a match has its own result, and the next match starts from nothing") {
  Device device;
  Refereed tab(device, "play=club&side=red&length=2");
  tab.finish(Outcome::Win);
  CHECK(tab.banner().title == "You beat Club!");
  CHECK(tab.shown().card.title == "Next: Game 2 of 2");
  CHECK(tab.matches().empty());
  tab.act("new");
  tab.effects();
  tab.finish(Outcome::Draw);
  CHECK(tab.banner().title == "You win the match!");
  CHECK(tab.banner().news == "You: 1½ · Club: ½");
  CHECK(tab.banner().caption == "I beat Club in a match, 1½–½");
  CHECK(words(tab.effects().announcement).ends_with("You win the match! You: 1½ · Club: ½."));
  CHECK(tab.tally().games() == 2);
  tab.act("new");
  CHECK(tab.shown().card.title == "Game 1 of 2");
  CHECK(tab.shown().plates[0].detail == "Score 0");
  CHECK(tab.colour() == Side::Gold);
}

TEST_CASE("no key, setting or link brings help to a game without aids") {
  for (const std::string link : {"play=club&side=red&length=2", "play=two&aids=off"}) {
    Device device;
    Refereed tab(device, link);
    tab.set("threats", "on");
    tab.play("445566");
    for (const char* id : {"undo", "hint", "review"}) {
      tab.act(id);
    }
    CHECK(tab.moves() == "445566");
    CHECK(tab.asked() == 0);
    CHECK(tab.shown().scene.marks.empty());
    for (const char* analysis : {"moves=-", "moves=445566", "moves=1212121"}) {
      tab.open(analysis);
      CHECK(tab.app.fragments().empty());
      CHECK(tab.effects().notice == say("aids.noAnalysis"));
    }
    tab.open("moves=1212121&replay");
    CHECK(tab.app.fragments().size() == 1);  // A replay grades nothing.
    tab.back();
    tab.play("3");
    CHECK(tab.buttons() == "review new");
    CHECK_FALSE(tab.game().aided);
    tab.act("review");
    CHECK(tab.app.fragments().size() == 1);
  }
}

TEST_CASE("a match that is left waits where it stood, and only resigning ends it") {
  Device device;
  Refereed tab(device, "play=club&side=red&first-to=3");
  tab.finish(Outcome::Win);
  tab.start("play=rookie&length=1");
  CHECK(tab.game().terms.areUsual());
  Json left = tab.call("games")["unfinished"].at(0);
  CHECK(left["title"] == "Against Club · First to 3, 1–0");
  tab.open(left["link"]);
  tab.act("new");
  tab.play("4455");
  tab.act("new");
  CHECK(tab.moves() == "4455");
  tab.act("setup");
  CHECK(tab.effects().dialog == screen::Dialog::Setup);

  tab.call("game.start");
  REQUIRE(tab.unfinished() == "4455");
  tab.open("moves=4433");
  CHECK(tab.app.fragments().empty());
  left = tab.call("games")["unfinished"].at(0);
  tab.call("game.discard", left);
  tab.call("records.reset");
  tab.open(left["link"]);
  CHECK(tab.moves() == "4455");
  CHECK(tab.shown().plates[0].detail == "Score 1");

  tab.undoDeletion();
  tab.call("game.resign");
  CHECK(tab.banner().news == "You: 1 · Club: 1");
  tab.act("new");
  tab.call("game.resign", {{"wholeMatch", true}});
  CHECK(tab.banner().title == "Club wins the match");
  CHECK(tab.matches()[0]["counts"] == Json({0, 1, 0}));
  CHECK(tab.unfinished().empty());
}

TEST_CASE("a second tab or an old export takes no move of a match back") {
  Device device;
  Refereed tab(device, "play=club&side=red&length=4");
  tab.play("12");
  tab.save();
  const std::string early = tab.exported();
  Refereed other(device, "");
  other.play("12");
  other.save();
  tab.save();
  CHECK(tab.moves() == "1212");
  tab.play("121");
  tab.act("new");
  tab.play("44");
  tab.save();
  other.save();
  other.import(early);
  CHECK(other.moves() == "44");
  CHECK(other.unfinished() == "44");

  Device elsewhere;
  Refereed far(elsewhere, "");
  far.import(early);
  CHECK(far.moves() == "12");
  far.import(tab.exported());
  CHECK(far.moves() == "44");
  CHECK(far.shown().plates[0].detail == "Score 1");
}

TEST_CASE("a game with terms waits for the extras, and a plain link can be played plainly") {
  Device device;
  Refereed(device, "play=two&length=4&opening=even").save();
  Tab tab(device);
  tab.start("play=club&side=red");
  CHECK(tab.app.needs() == screen::Download::Extras);
  CHECK_FALSE(tab.app.screen().scene.acceptsDrop);
  CHECK(tab.asked() == 0);
  tab.loadExtras();
  CHECK(tab.app.screen().card.title == "Game 1 of 4");
  CHECK(tab.game().record.start() > 0);
  tab.act("usual");
  CHECK(tab.moves() == "-");
  CHECK(tab.game().seats == tab.against(Level::Club, Side::Red));
  tab.start("play=club");
  CHECK(tab.game().terms.areUsual());
}

TEST_CASE("each even opening is played with both colours, counts, and does not soon return") {
  const std::vector<GameRecord> list = course::evenOpenings(kStandardBoard);
  for (const std::string terms : {"club", "two", "club&first-to=20"}) {
    Device device;
    Refereed tab(device, "side=red&opening=even&play=" + terms);
    std::set<std::string> seen;
    for (int pair = 0; pair < 10; ++pair) {
      const GameRecord opening = tab.game().record;
      CHECK(std::ranges::count(list, opening) == 1);
      CHECK(seen.insert(tab.moves()).second);
      for (const Side side : kSides) {
        CHECK(tab.game().record == opening);
        CHECK(tab.colour() == side);
        CHECK_FALSE(tab.game().canUndo());
        tab.giveUp();
        CHECK(tab.history().back().record.start() == opening.moveCount());
        tab.act("new");
      }
    }
    CHECK(resultsOf(tab.app.profile(), tab.player()).size() == 20);
  }
}

TEST_CASE("the given discs survive a reload, and no review asks for their grades") {
  const GameRecord opening = course::evenOpenings(kStandardBoard).back().mirrored();
  const std::string start = "&start=" + std::to_string(opening.moveCount());
  Device device;
  Refereed first(device, "play=two&opening=" + notation::formatMoves(opening));
  first.play("17");
  first.save();
  Refereed tab(device, "");
  for (int press = 0; press < 4; ++press) {
    tab.act("undo");
  }
  CHECK(tab.game().record == opening);
  tab.giveUp();
  CHECK(tab.banner().link.find(start) != std::string::npos);
  tab.act("review");
  CHECK(tab.app.fragments().at(0).find(start) != std::string::npos);
  tab.app.handle(event::Seek{0});
  CHECK(tab.shown().card.title == "Move 1 was given");

  protocol::GameReview review(tab.game().record);
  protocol::Assessment blunder;
  blunder.mistake = true;
  for (auto request = review.next(); request; request = review.next()) {
    review.record(request->game.moveCount(), blunder);
  }
  review.record(0, blunder);
  CHECK(review.mistakes() == std::vector{opening.moveCount(), opening.moveCount() + 1});
}

TEST_CASE("under the swap rule the record and the score follow the people") {
  Device device;
  Refereed first(device, "play=two&opening=swap");
  first.play("1");
  CHECK(first.buttons() == "undo stay-gold take-red");
  first.act("take-red");
  first.save();

  Refereed tab(device, "");
  CHECK(tab.colour() == Side::Gold);
  CHECK(tab.buttons() == "undo hint new");
  tab.act("undo");
  CHECK(tab.moves() == "1");
  CHECK(tab.colour() == Side::Red);
  tab.act("stay-gold");
  CHECK(tab.colour() == Side::Red);
  tab.act("undo");
  tab.act("take-red");
  tab.play("212121");
  CHECK(resultsOf(tab.app.profile(), tab.player()).back().outcome == Outcome::Loss);
  tab.act("new");
  CHECK(tab.colour() == Side::Gold);  // It is the other's turn to drop the first disc.

  tab.start("play=two&length=4");
  tab.play("1");
  CHECK(tab.buttons() == "stay-gold take-red");
  tab.act("take-red");
  tab.play("212121");
  CHECK(tab.banner().news == "Player 1: 0 · Player 2: 1");
  tab.act("new");
  CHECK(tab.colour() == Side::Gold);
}

TEST_CASE("terms that a link gets wrong are refused with their cause, and change nothing") {
  Device device;
  Refereed tab(device, "");
  const auto before = profile::Settings(tab.app.profile()).all();
  for (const auto& [link, cause] : std::vector<std::pair<std::string, std::string>>{
           {"play=two&length=3", "a match of “3” games"},
           {"play=two&first-to=0", "a match to “0” wins"},
           {"play=two&length=2&first-to=2", "two lengths"},
           {"play=two&length=2&opening=odd", "the opening “odd”"},
           {"play=two&opening=", "the opening “”"},
           {"play=two&opening=4", "not one of this board’s even openings"},
           {"play=two&opening=48", "only 7 columns"},
           {"play=two&opening=even&board=9x9", "The 9x9 board has no even openings"},
           {"play=club&opening=swap", "only for two players"},
           {"play=club&aids=off", "only for two players"},
           {"play=two&aids=no", "the aids “no”"},
           {"moves=1212121&start=7", "“7” discs were given"}}) {
    CAPTURE(link);
    tab.open(link);
    CHECK(words(tab.effects().notice).find(cause) != std::string::npos);
    CHECK(profile::Settings(tab.app.profile()).all() == before);
  }
}

TEST_CASE("Game options offers only what applies, and the picker sums it up") {
  Device device;
  Refereed tab(device, "play=two&first-to=5&opening=swap");
  const auto summary = [&](const char* rival, const char* board) {
    return tab.call("opponents", {{"board", board}, {"wanted", rival}})["options"];
  };
  const auto offered = [&](bool twoPeople) {
    const Json options = profile::Settings(tab.app.profile()).all();
    return tab.call("terms", {{"options", options}, {"twoPeople", twoPeople}});
  };
  CHECK(summary("two", "7x6") == Json({"First to 5", "Swap rule", "Player 1 starts"}));
  CHECK(offered(true)["wins"] == 5);
  CHECK(offered(false)["opening"] == "empty");
  tab.startWith({{"opening", "even"}, {"board", "9x9"}});
  CHECK(offered(false)["openings"].size() == 1);
  CHECK(summary("two", "9x9").size() == 3);
  CHECK(tab.moves() == "-");
  CHECK(tab.shown().scene.acceptsDrop);
}

}  // namespace
}  // namespace four::app
