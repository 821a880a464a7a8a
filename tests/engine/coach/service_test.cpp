#include "engine/coach/service.hpp"

#include <doctest/doctest.h>

#include "engine/coach/claims.hpp"

namespace four::coach {
namespace {

protocol::Hint hintFor(Service& service, std::string_view moves) {
  return std::get<protocol::Hint>(service.serve(protocol::HintRequest{test::game(moves)}));
}

TEST_CASE("each kind of request gets a reply of its kind, once") {
  Service service(kSmallTable);
  CHECK_FALSE(service.step().has_value());
  const GameRecord late = test::game("454445465676677");
  for (const protocol::Request& request :
       {protocol::Request(protocol::MoveRequest{late, Level::Club, 1}),
        protocol::Request(protocol::HintRequest{late}),
        protocol::Request(protocol::AssessRequest{late, 0})}) {
    CHECK(answers(service.serve(request), request));
    CHECK_FALSE(service.step().has_value());
  }
}

TEST_CASE("a slice is short, and a newer request replaces the one under way") {
  Service service(kSmallTable);
  service.start(protocol::HintRequest{test::game("44444413")});
  for (int slice = 0; slice < 3; ++slice) {
    const std::uint64_t before = service.solverNodes();
    CHECK_FALSE(service.step().has_value());
    CHECK(service.solverNodes() - before <= 10'000);
  }
  CHECK(hintFor(service, "4455").reason == Reason::DoubleThreat);
}

TEST_CASE("a hint is the same whatever was asked before") {
  Service fresh(kSmallTable);
  Service used(kSmallTable);
  used.serve(protocol::AssessRequest{test::game("226744515337"), 0});
  CHECK(hintFor(used, "226744515337") == hintFor(fresh, "226744515337"));
  CHECK(hintFor(fresh, "226744515337").score == 7);
}

TEST_CASE("where the book has the move, the rest of a hint keeps within its share of nodes") {
  for (const char* moves : {"3226626", "5455544", "4145441", "4453443"}) {
    Service service(kSmallTable);
    service.setBook(shippedBook());
    const protocol::Hint hint = hintFor(service, moves);
    CHECK(hint.score == shippedBook().score(position(moves)));
    CHECK(hint.instead.has_value());
    CHECK(service.solverNodes() < 75'000);
  }
}

TEST_CASE("a lost side still blocks") {
  Service service(kSmallTable);
  const protocol::Hint hint = hintFor(service, "4132414411323");
  CHECK(hint.reason == Reason::Block);
  CHECK((hint.column == 1 || hint.column == 2));
}

TEST_CASE("without the book the opening gets an estimate, and with it a proof") {
  Service service(kSmallTable);
  const protocol::HintRequest opening{GameRecord()};
  CHECK(service.lacksBookFor(opening));
  CHECK(service.lacksBookFor(protocol::MoveRequest{GameRecord(), Level::Perfect}));
  CHECK_FALSE(service.lacksBookFor(protocol::MoveRequest{GameRecord(), Level::Master}));
  CHECK_FALSE(service.lacksBookFor(protocol::HintRequest{GameRecord(kBigBoard)}));
  const protocol::Hint guess = hintFor(service, "-");
  CHECK_FALSE(guess.outcome.has_value());
  CHECK(mentions(guess.text, "estimate"));

  service.setBook(search::Book(std::vector<search::Book::Entry>{{position("-"), 1},
                                                                {position("1"), 2},
                                                                {position("2"), 1},
                                                                {position("3"), 0},
                                                                {position("4"), -1}}));
  CHECK_FALSE(service.lacksBookFor(opening));
  const protocol::Hint proven = hintFor(service, "-");
  CHECK(proven.column == 3);
  CHECK(proven.score == 1);
}

}  // namespace
}  // namespace four::coach
