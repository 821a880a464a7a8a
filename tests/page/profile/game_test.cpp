#include "page/profile/game.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "page/profile/result_totals.hpp"
#include "page/profile/settings.hpp"
#include "support/positions.hpp"

namespace four::profile {
namespace {

Game gameOf(std::optional<Level> level, Side side, std::string_view moves) {
  const Seat rival = level ? Seat::computer(*level) : Seat::here(kSecondPerson);
  Game game(Seats::of(Seat::here(kFirstPerson), side, rival), kStandardBoard, 1);
  game.id = 1;
  game.record = test::game(moves);
  game.line = game.record;
  return game;
}

std::string undone(Game game) {
  REQUIRE(game.canUndo());
  game.undo();
  return notation::formatMoves(game.record);
}

TEST_CASE("undo takes back the player's disc and the reply") {
  CHECK(undone(gameOf(Level::Club, Side::Red, "4455")) == "44");
  CHECK(undone(gameOf(Level::Club, Side::Gold, "445")) == "4");
}

TEST_CASE("undo takes back the player's disc alone while the computer thinks") {
  CHECK(undone(gameOf(Level::Club, Side::Red, "445")) == "44");
}

TEST_CASE("undo takes back a finished game to the player's last turn") {
  CHECK(undone(gameOf(Level::Club, Side::Red, "1212121")) == "121212");
  CHECK(undone(gameOf(Level::Club, Side::Gold, "1212121")) == "12121");
}

TEST_CASE("the computer's opening disc cannot be undone") {
  CHECK_FALSE(gameOf(Level::Club, Side::Gold, "-").canUndo());
  CHECK_FALSE(gameOf(Level::Club, Side::Gold, "4").canUndo());
  CHECK_FALSE(gameOf(Level::Club, Side::Gold, "4").underWay());
}

TEST_CASE("two players undo one disc") {
  CHECK(undone(gameOf(std::nullopt, Side::Red, "4455")) == "445");
  CHECK(undone(gameOf(std::nullopt, Side::Red, "4")) == "-");
}

TEST_CASE("redo reverses each undo, until a new move is played") {
  for (const std::optional<Level> level : {std::optional(Level::Club), std::optional<Level>()}) {
    for (const Side side : {Side::Red, Side::Gold}) {
      Game game = gameOf(level, side, "4455612");
      std::vector<GameRecord> before;
      while (game.canUndo()) {
        before.push_back(game.record);
        game.undo();
      }
      for (; !before.empty(); before.pop_back()) {
        game.redo();
        CHECK(game.record == before.back());
      }
      CHECK_FALSE(game.canRedo());
      game.undo();
      game.play(6);
      CHECK_FALSE(game.canRedo());
    }
  }
}

TEST_CASE("a game from a position cannot be undone past it") {
  Game game = practiceGame(test::game("445"), {Seat::computer(Level::Club), Seat::here(0)}, 1);
  CHECK_FALSE(game.canUndo());
  game.play(2);
  game.play(5);
  game.undo();
  CHECK(notation::formatMoves(game.record) == "445");
  CHECK_FALSE(game.canUndo());
}

TEST_CASE("records count each level and board apart, and a draw or a loss ends a streak") {
  Rivalries results;
  const auto add = [&](Outcome outcome, bool aided = false, BoardSize board = kStandardBoard) {
    results.count({Seat::computer(Level::Club), Side::Red, board, outcome, aided});
  };
  add(Outcome::Win);
  add(Outcome::Win, true);
  add(Outcome::Loss, false, test::kBigBoard);
  add(Outcome::Win);
  add(Outcome::Draw);
  add(Outcome::Win);
  add(Outcome::Loss);
  add(Outcome::Win);
  CHECK(results.with(Seat::computer(Level::Club)).on(kStandardBoard) == Tally{5, 1, 1, 1, 3, 4});
  CHECK(results.with(Seat::computer(Level::Club)).on(test::kBigBoard) == Tally{0, 1, 0, 0, 0, 0});
  CHECK(results.with(Seat::computer(Level::Casual)).on(kStandardBoard) == Tally{});
}

TEST_CASE("settings refuse what does not exist, and never pair Perfect with the wide board") {
  Store store([] { return 1; });
  const Settings settings(store.profile());
  CHECK(settings.seats() == Seats{Seat::computer(Level::Casual), Seat::here(kFirstPerson)});
  choose(store, "theme", "pink");
  choose(store, "colour", "dark");
  CHECK(store.profile().size() == 0);
  for (const Level level : kLevels) {
    choose(store, "opponent", nameOf(level));
    CHECK(settings.seats().rival().level() == level);
  }
  choose(store, "board", "9x9");
  CHECK(settings.seats().rival().level() == Level::Master);
}

}  // namespace
}  // namespace four::profile
