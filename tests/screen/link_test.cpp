#include "screen/link.hpp"

#include <doctest/doctest.h>

#include "support/positions.hpp"

namespace four {
namespace {

template <typename Kind>
Kind read(std::string_view fragment) {
  const auto link = parseLink(fragment);
  REQUIRE(static_cast<bool>(link));
  REQUIRE(std::holds_alternative<Kind>(*link));
  return std::get<Kind>(*link);
}

bool refusedWith(std::string_view fragment, std::string_view words) {
  const auto link = parseLink(fragment);
  return !link && link.error().message.find(words) != std::string::npos;
}

TEST_CASE("a play link names an opponent, and may name a side and a board") {
  const auto full = read<PlayLink>("play=club&side=red&board=8x7");
  CHECK(full.level == Level::Club);
  CHECK(full.side == Side::Red);
  CHECK(full.board == kBigBoard);

  const auto two = read<PlayLink>("play=two");
  CHECK_FALSE(two.level);
  CHECK_FALSE(two.side);
  CHECK_FALSE(two.board);
}

TEST_CASE("order, capitals, escapes and strange keys do not matter") {
  CHECK(read<PlayLink>("utm=x&Board=8X7&&play=%43lub").level == Level::Club);
  CHECK(read<MovesLink>("board=8x7&moves=%38%31").position == test::position("81", kBigBoard));
}

TEST_CASE("a link to a position leads back to it") {
  CHECK(linkTo(test::position("4453")) == "moves=4453&board=7x6");
  CHECK(read<MovesLink>("moves=").position == Position());
  Random random(3);
  for (const BoardSize size : kBoards) {
    const Position game = test::randomGame(size, random);
    CHECK(read<MovesLink>(linkTo(game)).position == game);
    CHECK(read<MovesLink>(linkTo(Position(size))).position == Position(size));
  }
}

TEST_CASE("lessons and puzzles have links") {
  CHECK(read<LessonLink>("lesson=centre").id == "centre");
  CHECK(read<PuzzleLink>("puzzle=daily").id == "daily");
}

TEST_CASE("a bad link is refused with its cause") {
  CHECK(refusedWith("play=wizard", "“wizard”"));
  CHECK(refusedWith("play=club&side=blue", "“blue”"));
  CHECK(refusedWith("play=club&board=9x9", "“9x9”"));
  CHECK(refusedWith("play=perfect&board=8x7", "only on the standard"));
  CHECK(refusedWith("moves=4444444", "Move 7"));
  CHECK(refusedWith("moves=4%", "Move 2"));
  CHECK(refusedWith("nothing", "names no game"));
  CHECK(refusedWith("moves=" + std::string(2000, '4'), "longer than"));
}

}  // namespace
}  // namespace four
