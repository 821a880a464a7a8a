#include "tools/review_audit.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "engine/coach/service.hpp"
#include "support/positions.hpp"

namespace four::tools {
namespace {

using test::kBigBoard;

TEST_CASE("on the big board every blunder of a careless player is flagged") {
  coach::Service service(std::size_t{8} << 20);
  search::Solver judge(std::size_t{8} << 20);
  levels::Engine engine(judge);
  ReviewAudit audit(judge);
  for (int number = 0; number < test::scaled(8, 80); ++number) {
    protocol::GameReview review(carelessGame(kBigBoard, Position::sideOfMove(number),
                                             levelPlayer(engine, Level::Casual),
                                             static_cast<std::uint64_t>(number)));
    while (auto request = review.next()) {
      request->tacticsOnly = true;
      review.record(request->game.moveCount(),
                    std::get<protocol::Assessment>(service.serve(*request)));
    }
    audit.check(review);
  }
  CHECK(audit.tally().failures == std::vector<std::string>{});
  CHECK(audit.tally().blunders >= 8);
}

TEST_CASE("the audit notices a blunder that is not flagged") {
  search::Solver judge(0);
  ReviewAudit audit(judge);
  protocol::GameReview review(test::game("1212131", kBigBoard));
  for (int index = 0; index < review.game().moveCount(); ++index) {
    review.record(index, {});
  }
  audit.check(review);
  CHECK(audit.tally().failures ==
        std::vector<std::string>{"1212131 move 6: a blunder is not flagged",
                                 "1212131: the loser has nothing to retry"});
}

}  // namespace
}  // namespace four::tools
