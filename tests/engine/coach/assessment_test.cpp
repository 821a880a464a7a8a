#include <doctest/doctest.h>

#include <tuple>

#include "engine/coach/claims.hpp"
#include "engine/coach/service.hpp"

namespace four::coach {
namespace {

protocol::Assessment assess(const GameRecord& at, int played) {
  Service service(std::size_t{1} << 20);
  return std::get<protocol::Assessment>(
      service.serve(protocol::AssessRequest{at, played, false, true}));
}

TEST_CASE("a blunder is a mistake in a lost position too, and names its cause and its lesson") {
  using protocol::Grade;
  // The last move of each is the one that is graded.
  for (const auto& [moves, grade, reason, lesson] :
       {std::tuple{"44414741", Grade::LosingMove, Reason::NoBlock, "block"},
        {"4414147", Grade::LosingMove, Reason::NoBlock, "block"},
        {"444444323131", Grade::LosingMove, Reason::NoBlock, "block"},
        {"44444431", Grade::LosingMove, Reason::AllowsDoubleThreat, "double-threat"},
        {"444151", Grade::LosingMove, Reason::AllowsDoubleThreat, "double-threat"},
        {"444147412", Grade::SlowerWin, Reason::MissedFour, "directions"},
        {"444444312", Grade::SlowerWin, Reason::MissedDoubleThreat, "double-threat"},
        {"4544454656766771", Grade::LosingMove, Reason::NoBlock, "diagonals"},
        {"12231734", Grade::LosingMove, Reason::HoleAbove, "hole-above"}}) {
    for (const BoardSize size : kBoards) {
      const GameRecord game = test::game(moves, size);
      const int last = game.moveCount() - 1;
      const protocol::Assessment graded = assess(game.prefix(last), game.move(last));
      INFO(notation::formatMoves(game), " on ", nameOf(size), ": ", graded.text);
      CHECK(graded.mistake);
      CHECK(graded.reason == reason);
      CHECK(graded.lesson == lesson);
      CHECK((boardOf(size).solved ? graded.grade == grade : graded.grade != Grade::Unknown));
    }
  }
}

TEST_CASE("a move is no mistake when nothing better was left") {
  const protocol::Assessment late = assess(test::game("444444315"), 0);
  CHECK_FALSE(late.mistake);
  CHECK(late.text ==
        "It is too late: Red can win in column 2 or 6, and one disc cannot block both.");
}

TEST_CASE("the big board's opening is graded where the rules prove it, and nowhere else") {
  const GameRecord threatened = test::game("11223", kBigBoard);
  CHECK(assess(threatened, 3).grade == protocol::Grade::Best);
  const protocol::Assessment missed = assess(threatened, 0);
  CHECK(missed.grade == protocol::Grade::LosingMove);
  CHECK(missed.best == 3);
  CHECK(mentions(missed.text, "It leaves Red a win in column 4."));

  const GameRecord winning = test::game("112233", kBigBoard);
  CHECK(assess(winning, 3).grade == protocol::Grade::Best);
  CHECK(assess(winning, 7).best == 3);

  const protocol::Assessment quiet = assess(test::game("18", kBigBoard), 0);
  CHECK(quiet.grade == protocol::Grade::Unknown);
  CHECK_FALSE(quiet.outcome.has_value());
  CHECK(mentions(quiet.text, "estimate"));
}

}  // namespace
}  // namespace four::coach
