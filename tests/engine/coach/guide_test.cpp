#include "engine/coach/guide.hpp"

#include <doctest/doctest.h>

#include "engine/coach/claims.hpp"
#include "engine/coach/effort.hpp"

namespace four::coach {
namespace {

struct Finding {
  ScoreRange whole;
  std::vector<ScoreRange> columns;
  std::uint64_t nodes = 0;
};

Finding guided(const Position& position, search::Budget allowance, search::Budget slice) {
  search::Solver solver(kSmallTable);
  Prover prover(solver);
  Guide guide(prover);
  prover.beginRequest(position.size(), kQuickGlance);
  for (bool more = true; more; more = prover.interrupted()) {
    prover.beginSlice(slice);
    guide.proveHunch(position, allowance);
  }
  Finding found{prover.known(position), {}, prover.spent()};
  for (const int column : position.legalColumns()) {
    found.columns.push_back(prover.known(position, column));
  }
  return found;
}

bool holds(ScoreRange range, int score) {
  return range.low <= score && score <= range.high;
}

TEST_CASE("all that a guided proof finds is true, and it answers its question") {
  int searched = 0;
  for (const GameRecord& at : playedGames(kStandardBoard, 9, scaled(250, 4000))) {
    if (at.moveCount() > 10) {
      continue;
    }
    INFO(notation::formatMoves(at));
    const Finding found = guided(at.position(), search::Budget::unlimited(), kSlice);
    const std::vector<int> scores = trueScores(at.position());
    CHECK(holds(found.whole, std::ranges::max(scores)));
    CHECK((found.whole.low >= 0 || found.whole.high <= 0));
    auto range = found.columns.begin();
    for (const int column : at.position().legalColumns()) {
      CHECK(holds(*range++, scores[static_cast<std::size_t>(column)]));
    }
    searched += found.nodes > 30'000 ? 1 : 0;
  }
  CHECK(searched > 0);
}

TEST_CASE("a guided proof that is too hard stops at its allowance, and claims nothing") {
  const Position hard = game("187236", kBigBoard).position();
  for (const search::Budget slice : {kSlice, search::Budget::unlimited()}) {
    const Finding found = guided(hard, {100'000}, slice);
    CHECK_FALSE(found.whole.outcome().has_value());
    CHECK(found.nodes >= 100'000);
    CHECK(found.nodes < 115'000);
  }
}

}  // namespace
}  // namespace four::coach
