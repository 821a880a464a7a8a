#include "page/learn/ratings.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <string>

#include "page/profile/records.hpp"
#include "puzzler.hpp"

namespace four::learn {
namespace {

using namespace test;

/// A game that Red wins.
void finishGame(FakeHost& host, profile::Seat rival, Side side, bool aided = false) {
  const auto seats = profile::Seats::of(profile::Seat::here(profile::kFirstPerson), side, rival);
  profile::recordEnding(host.facts, {host.freshId(), seats, game("1212121")}, aided);
}

TEST_CASE_FIXTURE(Learner, "only unaided games against the computer are rated") {
  finishGame(host, profile::Seat::computer(Level::Master), Side::Red, true);
  finishGame(host, profile::Seat::here(profile::kSecondPerson), Side::Red);
  CHECK(ask("learn.ratings")["play"]["count"] == 0);
  CHECK_FALSE(ask("learn.ratings").contains("suggestion"));

  for (int game = 0; game < 100; ++game) {
    finishGame(host, profile::Seat::computer(Level::Strong),
               game % 2 == 0 ? Side::Red : Side::Gold);
  }
  const Json ratings = ask("learn.ratings");
  CHECK(std::abs(ratings["play"]["value"].get<int>() - course::ratingOf(Level::Strong)) < 50);
  CHECK(ratings["play"]["provisional"] == false);
  CHECK(ratings["play"]["points"].front()["number"] == 1);
  CHECK(ratings["play"]["points"].back()["number"] == 100);
  CHECK(ratings["play"]["points"].back()["value"] == ratings["play"]["value"]);
  CHECK(ratings["suggestion"]["link"] == "play=strong");
}

TEST_CASE("merging in either direction, or twice, gives the same rating") {
  FakeHost phone;
  FakeHost laptop;
  laptop.lastId = 5000;
  for (int game = 0; game < 6; ++game) {
    finishGame(phone, profile::Seat::computer(Level::Casual), Side::Red);
    finishGame(laptop, profile::Seat::computer(Level::Club), Side::Gold);
  }
  const profile::Profile exported = phone.facts.profile();
  phone.facts.adopt(laptop.facts.profile());
  phone.facts.adopt(laptop.facts.profile());
  laptop.facts.adopt(exported);
  CHECK(playRating(CourseProgress(phone.facts)).points.size() == 12);
  CHECK(border::toJson(describeRatings(CourseProgress(phone.facts))) ==
        border::toJson(describeRatings(CourseProgress(laptop.facts))));
}

TEST_CASE_FIXTURE(Puzzler,
                  "only the first outcome of a puzzle is rated, and a hint counts as a miss") {
  const auto history = [&] { return puzzleRating(CourseProgress(host.facts)); };
  start("rated");
  press("Skip");
  CHECK(history().points.empty());
  press("Hint");
  solveUnaided();
  const int afterHint = history().value();
  CHECK(afterHint < course::Rating().value);
  CHECK(mentions(screen().card.text, "Your puzzle rating is " + std::to_string(afterHint) + "."));
  press("Replay");
  solveUnaided();
  CHECK(history().points.size() == 1);
  press("Next puzzle");
  solveUnaided();
  CHECK(history().value() > afterHint);
}

TEST_CASE_FIXTURE(Puzzler, "rated puzzles settle at the edge of what the player can solve") {
  constexpr int kAbility = 1600;
  start("rated");
  for (int count = 0; count < 30; ++count) {
    const int difficulty = course::ratingOf(shown());
    CHECK(CourseProgress(host.facts).statusOf(shown()) == Status::New);
    CHECK((count < 20 || std::abs(difficulty - kAbility) < 300));
    if (difficulty <= kAbility) {
      solveUnaided();
      press("Next puzzle");
    } else {
      playWrongMove();
      press("Skip");
    }
  }
}

TEST_CASE_FIXTURE(Puzzler, "rated puzzles begin with the first, and reach Master's within eight") {
  start("rated");
  CHECK(shown() == course.puzzles.front());
  int solved = 0;
  for (; solved < 20 && shown().level < Level::Master; ++solved) {
    solveUnaided();
    press("Next puzzle");
  }
  MESSAGE("a Master puzzle after ", solved);
  CHECK(solved <= 8);
  CHECK(ask("learn.nextPuzzle")["link"].get<std::string>().starts_with("puzzle=rated."));
}

TEST_CASE_FIXTURE(Learner, "a first win over Rookie suggests Casual") {
  finishGame(host, profile::Seat::computer(Level::Rookie), Side::Red);
  CHECK(ask("learn.ratings")["suggestion"]["link"] == "play=casual");
}

TEST_CASE_FIXTURE(Learner, "damaged attempts from an import are left out") {
  host.facts.add(kAttempts, "a", {{"clean", "yes"}, {"rating", 900}});
  host.facts.add(kAttempts, "b", {{"clean", true}, {"rating", 1e300}});
  CHECK(ask("learn.ratings")["puzzles"]["count"] == 0);
}

}  // namespace
}  // namespace four::learn
