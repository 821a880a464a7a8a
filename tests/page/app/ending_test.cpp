#include <doctest/doctest.h>

#include <set>

#include "page/play/mood.hpp"
#include "page/play/tip.hpp"
#include "page/profile/stars.hpp"
#include "support/positions.hpp"
#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

TEST_CASE("stars follow from the results") {
  // W is an unaided win, and w an aided one.
  const auto stars = [](Level level, std::string_view games) {
    profile::Rivalries results;
    for (const char game : games) {
      const Outcome outcome =
          game == 'L' ? Outcome::Loss : (game == 'D' ? Outcome::Draw : Outcome::Win);
      results.count({profile::Seat::computer(level), {}, kStandardBoard, outcome, game == 'w'});
      results.count({profile::Seat::computer(Level::Rookie), {}, kStandardBoard, Outcome::Loss});
    }
    return results.with(profile::Seat::computer(level)).stars;
  };
  CHECK(stars(Level::Club, "LD") == 0);
  CHECK(stars(Level::Club, "wwww") == 1);
  CHECK(stars(Level::Club, "WWwWWDW") == 2);
  CHECK(stars(Level::Club, "WWWL") == 3);
  CHECK(stars(Level::Perfect, "LD") == 1);
  CHECK(stars(Level::Perfect, "w") == 2);
  CHECK(stars(Level::Perfect, "LW") == 3);
}

TEST_CASE_FIXTURE(AgainstClub, "each win says what is new about it, and again after a reload") {
  const auto win = [&](bool aided) {
    tab.act("new");
    if (aided) {
      tab.act("hint");
    }
    tab.play(kRedWins);
    tab.save();
    const screen::Banner banner = Tab(device).app.screen().banner.value();
    CHECK(banner.title == "You beat Club!");
    return words(banner.news) + " " + std::to_string(banner.stars - banner.newStars) + "+" +
           std::to_string(banner.newStars);
  };
  CHECK(win(true) == "For the first time! 0+1");
  CHECK(win(false) == "A new star! 1+1");
  CHECK(win(false) == "3 wins in a row: your best yet 2+0");
  CHECK(win(false) == "All three stars! 2+1");
  tab.act("new");
  tab.play(kGoldWins);
  CHECK(win(false) == "That makes 5 wins 3+0");
  CHECK(app.screen().card.face == Level::Strong);
  tab.act("promote");
  CHECK(tab.game().seats == tab.against(Level::Strong, Side::Red));
  CHECK_FALSE(app.screen().banner);
}

TEST_CASE_FIXTURE(AgainstClub, "a loss offers a lesson, and the third an easier game") {
  tab.loadExtras();
  for (int game = 0; game < 2; ++game) {
    tab.play("12127232");
    CHECK(app.screen().card.text ==
          "Column 2 would have blocked that line. Watch for three in a row.");
    CHECK(tab.cardOffers("tip"));
    tab.act("new");
  }
  tab.play("12127232");
  CHECK(app.screen().banner.value().news == "Warm up with Casual?");
  tab.act("demote");
  CHECK(tab.game().seats == tab.against(Level::Casual, Side::Red));
}

TEST_CASE_FIXTURE(AgainstClub, "no count on the play screen is zero") {
  for (const char* link : {"play=club&side=red", "play=two"}) {
    tab.start(link);
    for (const std::string_view moves : {std::string_view("44"), kGoldWins, kDrawn}) {
      tab.play(moves);
      const screen::Screen& screen = app.screen();
      CHECK_FALSE(mentions(
          words(screen.plates[0].detail) + words(screen.plates[1].detail) + words(screen.card.text),
          " 0"));
      tab.act("new");
    }
  }
}

TEST_CASE_FIXTURE(AgainstClub, "a shared game replays, and can be paused") {
  tab.play(kRedWins);
  tab.act("share");
  CHECK(tab.effects().dialog == screen::Dialog::Result);
  Device elsewhere;
  Tab other(elsewhere);
  other.loadExtras();
  other.open(app.screen().banner.value().link);
  other.app.handle(event::Tick{});
  other.act("pause");
  other.app.handle(event::Tick{});
  CHECK(other.moves() == "1");
  other.act("resume");
  while (other.app.screen().tickAfterMs) {
    other.app.handle(event::Tick{});
  }
  CHECK(other.moves() == kRedWins);
  CHECK(other.app.screen().plates[1].face.value().mood == screen::Mood::Beaten);
  CHECK(other.history().empty());
}

std::set<int> winningColumns(const Position& position) {
  std::set<int> columns;
  for (const int column : position.legalColumns()) {
    if (position.after(column).winner()) {
      columns.insert(column);
    }
  }
  return columns;
}

void checkTip(const GameRecord& game, std::set<std::string_view>& lessons) {
  const play::Tip tip = play::tipAfter(game, Level::Club).value();
  const std::string text = words(tip.text);
  const Position before = game.positionAfter(game.moveCount() - 2);
  const auto digit = text.find_first_of("1234567");
  const int named = digit == std::string::npos ? -1 : text[digit] - '1';
  const auto loses = [&](int column) { return !winningColumns(before.after(column)).empty(); };
  lessons.insert(tip.lesson);
  if (tip.lesson == "directions") {
    CHECK(winningColumns(before).contains(named));
  } else if (tip.lesson == "block") {
    CHECK_FALSE(loses(named));
    CHECK(game.move(game.moveCount() - 2) != named);
  } else if (tip.lesson == "hole-above") {
    CHECK(game.move(game.moveCount() - 2) == named);
    CHECK(game.lastMove() == named);
  } else {
    CHECK(std::ranges::all_of(before.legalColumns(), loses));
  }
}

TEST_CASE("every tip is true, and no face tells of a threat that is still there") {
  Random random(8);
  std::set<std::string_view> lessons;
  for (int round = 0; round < scaled(400, 40'000); ++round) {
    GameRecord game;
    while (!game.isOver()) {
      // Mostly careful moves, so that some games are decided as the board fills.
      std::vector<int> columns = game.position().legalColumns();
      std::vector<int> safe = columns;
      std::erase_if(safe,
                    [&](int each) { return !winningColumns(game.after(each).position()).empty(); });
      const int column = random.pick(safe.empty() || random.percent(10) ? columns : safe);
      const Side waiting = opponent(game.position().sideToMove());
      const bool blocks = (game.position().threats(waiting) &
                           game.board().bit(game.position().landingCell(column))) != 0;
      game = game.after(column);
      if (!game.isOver()) {
        using enum screen::Mood;
        REQUIRE(play::moodOf(game, waiting) == (blocks ? Surprised : Thinking));
        REQUIRE(play::moodOf(game, opponent(waiting)) == (blocks ? Pleased : Calm));
      }
    }
    if (game.winner()) {
      checkTip(game, lessons);
    }
  }
  CHECK(lessons.size() == 5);
}

}  // namespace
}  // namespace four::app
