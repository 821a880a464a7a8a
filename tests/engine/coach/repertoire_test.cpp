#include "engine/levels/repertoire.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <variant>

#include "engine/coach/repertoire_scores.hpp"
#include "engine/coach/service.hpp"
#include "support/positions.hpp"

namespace four::coach {
namespace {

TEST_CASE("what the repertoire says of a position agrees with what it says of the next") {
  const auto& entries = levels::Repertoire::shipped(test::kBigBoard).entries();
  REQUIRE(entries.size() > 1000);
  int disagreements = 0;
  for (const auto& [key, entry] : entries) {
    const Position& position = entry.line.position();
    const ScoreRange range = rangeOf(entry.decision.outcome);
    const ScoreRange move = -provenByRepertoire(position.after(entry.decision.column));
    disagreements += provenByRepertoire(position.mirrored()) == range && move == range ? 0 : 1;
  }
  CHECK(disagreements == 0);
}

TEST_CASE("a review of the big board's first disc rests on the repertoire's proofs") {
  Service service(0);
  const auto gradeOf = [&](int column) {
    return std::get<protocol::Assessment>(
        service.serve(protocol::AssessRequest{GameRecord(test::kBigBoard), column}));
  };
  const protocol::Assessment edge = gradeOf(7);
  CHECK(edge.grade == protocol::Grade::LosingMove);
  CHECK(gradeOf(1).grade == protocol::Grade::MissedWin);
  CHECK_FALSE(gradeOf(4).mistake);
  for (int column = 0; column < test::kBigBoard.columns; ++column) {
    const int fromEdge = std::min(column, test::kBigBoard.columns - 1 - column);
    CHECK(edge.value(column).outcome() == outcomeOf(fromEdge - 1));
  }
}

}  // namespace
}  // namespace four::coach
