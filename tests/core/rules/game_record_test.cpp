#include "core/rules/game_record.hpp"

#include <doctest/doctest.h>

#include "support/positions.hpp"

namespace four {
namespace {

using test::game;

TEST_CASE("a record keeps the order of its moves") {
  CHECK(game("4453") != game("5344"));
  CHECK(game("4453").move(2) == 4);
  CHECK(game("4454").lastCell() == Cell{3, 2});
  CHECK_FALSE(game("-").lastCell().has_value());
  CHECK(game("4453").prefix(3) == game("445"));
  CHECK(game("4453").positionAfter(3) == test::position("445"));
  CHECK(game("4453").startsWith(game("44")));
  CHECK_FALSE(game("4453").startsWith(game("53")));
  CHECK_FALSE(game("44").startsWith(game("445")));
  CHECK_FALSE(game("4453").startsWith(game("44", test::kBigBoard)));
}

TEST_CASE("four and a full board end a game") {
  CHECK_FALSE(game("121212").isOver());
  CHECK(game("1212121").ending() == Ending{Ending::Cause::Four, Side::Red});
  CHECK(game("1212121").loser() == Side::Gold);
  const GameRecord full = game("131131311365222666722424776673737445544555");
  CHECK(full.endedBy(Ending::Cause::FullBoard));
  CHECK_FALSE(full.loser().has_value());
  CHECK(full.ending()->outcomeFor(Side::Red) == Outcome::Draw);
}

TEST_CASE("a resignation ends a game that the board has not") {
  const GameRecord resigned = game("44").endedWith(Ending::resignationOf(Side::Red));
  CHECK(resigned.winner() == Side::Gold);
  CHECK(resigned.ending()->outcomeFor(Side::Red) == Outcome::Loss);
  CHECK_FALSE(resigned.canPlay(0));
  CHECK(resigned.position().canPlay(0));
  CHECK(resigned.prefix(2) == game("44"));
  CHECK(resigned.endedWith(Ending::resignationOf(Side::Gold)) == resigned);
  CHECK(game("1212121").endedWith(Ending::resignationOf(Side::Red)) == game("1212121"));
}

TEST_CASE("the start lasts through later moves, and a prefix shortens it") {
  const GameRecord given = game("445").withStart(3).after(2);
  CHECK(given.start() == 3);
  CHECK(given.prefix(4).start() == 3);
  CHECK(given.prefix(2).start() == 2);
}

TEST_CASE("a mirrored record has the reflected moves and the same ending") {
  CHECK(game("1212121").mirrored() == game("7676767"));
  CHECK(game("1858", test::kBigBoard).mirrored() == game("8141", test::kBigBoard));
}

}  // namespace
}  // namespace four
