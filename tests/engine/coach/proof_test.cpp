#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <utility>

#include "engine/coach/claims.hpp"
#include "engine/coach/service.hpp"

namespace four::coach {
namespace {

using protocol::ProofRequest;

ScoreRange serve(Service& service, const ProofRequest& request) {
  return std::get<protocol::Proof>(service.serve(request)).known;
}

TEST_CASE("a proof finds who wins and then how soon, even if each round has a new worker") {
  search::Solver judge(kSmallTable);
  for (const GameRecord& at : playedGames(kBigBoard, 30, test::scaled(40, 400))) {
    INFO(notation::formatMoves(at));
    const int score = judge.solve(at.position());
    Service first(1);
    const ScoreRange result = serve(first, {at, {}, 9});
    CHECK(result.outcome() == outcomeOf(score));
    CHECK((result.low <= score && score <= result.high));
    Service second(1);
    CHECK(serve(second, {at, result, 9}).exact() == score);
  }
}

TEST_CASE("the rounds of a proof cost what one long search does") {
  // The first question about it takes more than the shortest round.
  const GameRecord at = game("5143444557", kBigBoard);
  const auto nodesOfResult = [&](int round) {
    Service service(kSmallTable);
    int rounds = 1;
    for (ProofRequest request{at, {}, round}; !serve(service, request).outcome();) {
      ++rounds;
    }
    return std::pair(rounds, service.solverNodes());
  };
  const auto [manyRounds, many] = nodesOfResult(0);
  const auto [fewRounds, few] = nodesOfResult(9);
  CHECK(manyRounds > fewRounds);
  CHECK(many == few);
}

TEST_CASE("a grade rests on what its request says is proven, which the worker may have forgotten") {
  const GameRecord at = game("18", kBigBoard);
  protocol::AssessRequest request{.game = at, .played = 0, .tacticsOnly = true};
  request.known.resize(8);
  // Made up, since no test has time for the truth.
  request.known[0] = {-kMaxCells, -1};
  request.known[6] = {1, kMaxCells};
  Service service(kSmallTable);
  const auto graded = std::get<protocol::Assessment>(service.serve(request));
  CHECK(graded.outcome == Outcome::Win);
  CHECK(graded.grade == protocol::Grade::LosingMove);
  CHECK(graded.best == 6);
  CHECK(graded.value(0).outcome() == Outcome::Loss);
  CHECK_FALSE(graded.value(3).outcome().has_value());
}

/// No sentence may count the turns of a win unless one of `known` gives that count exactly.
void checkCounts(const Message& text, const Position& at, const std::vector<ScoreRange>& known) {
  for (const Message& sentence : sentencesOf(text)) {
    INFO(sentence.key);
    const auto turns = std::ranges::find(sentence.arguments, "turns", &Argument::name);
    if (turns == sentence.arguments.end()) {
      Message counted = sentence;
      counted.arguments.emplace_back("turns", 99);
      CHECK_FALSE(mentions(counted, "99"));
      continue;
    }
    CHECK(std::ranges::any_of(known, [&](ScoreRange value) {
      const int score = value.exact().value_or(0);
      return score != 0 && turnsToWin(at, score) == std::get<std::int64_t>(turns->value);
    }));
  }
}

TEST_CASE("while a proof knows who wins but not how soon, no sentence counts the turns") {
  // Made up, as above, and too deep for a revision to improve on.
  constexpr std::array<ScoreRange, 5> kStages{
      {{1, kMaxCells}, {0, 0}, {-kMaxCells, -1}, {-kMaxCells, -1}, {}}};
  const GameRecord whole = game("6636643444733837313", kBigBoard);
  Random random(3);
  for (int round = 0; round < scaled(12, 200); ++round) {
    const GameRecord at = whole.prefix(round == 0 ? 11 : 4 + random.below(6));
    protocol::AssessRequest request{.game = at, .tacticsOnly = true};
    const int played = whole.move(at.moveCount());
    for (int column = 0; column < kBigBoard.columns; ++column) {
      const ScoreRange only = kStages[column == played ? 0 : 2];
      request.known.push_back(round % 3 == 0 ? only : random.pick(kStages));
    }
    request.played = round % 4 == 3 ? std::nullopt : std::optional(played);
    Service service(1);
    const auto graded = std::get<protocol::Assessment>(service.serve(request));
    INFO(notation::formatMoves(at));
    checkCounts(graded.text, at.position(), graded.known);
    CHECK((round > 0 || graded.reason == Reason::OnlyWin));
  }
}

TEST_CASE("a hunch follows forced moves, and knows a win or a loss when it sees one") {
  CHECK(hunchAbout(position("112233"), 1500).hopeful());
  CHECK(hunchAbout(position("4455"), 1500).hopeful());
  CHECK_FALSE(hunchAbout(position("44553"), 1500).hopeful());
  // Gold must block, and then red makes two threats.
  const Hunch forced = hunchAbout(position("445517171"), 1500);
  CHECK(forced.column == 0);
  CHECK_FALSE(forced.hopeful());
}

}  // namespace
}  // namespace four::coach
