#include "page/review/habits.hpp"

#include <doctest/doctest.h>

#include <string_view>
#include <vector>

#include "page/profile/records.hpp"
#include "page/review/driver.hpp"
#include "support/scale.hpp"

namespace four::review {
namespace {

std::vector<profile::Mistake> mistakesOf(const profile::Profile& profile, profile::Id owner) {
  const auto& all = profile.total<profile::Mistakes>(owner).all();
  return {all.begin(), all.end()};
}

using profile::Seat;
using protocol::Reason;

/// One game a letter: "d" has a diagonal unblocked, "b" another line, "c" only a poor opening.
Habit habitOf(std::string_view letters) {
  std::vector<profile::GradedGame> games;
  for (const char letter : letters) {
    auto& mistakes = games.emplace_back().mistakes;
    if (letter != '-') {
      mistakes.push_back({.reason = Reason::OffCentre, .lesson = "centre"});
    }
    if (letter == 'd' || letter == 'b') {
      mistakes.push_back(
          {.reason = Reason::NoBlock, .lesson = letter == 'd' ? "diagonals" : "block"});
    }
  }
  return findHabit(games);
}

TEST_CASE("the habit is the slip that recurs in most recent games, with its trend") {
  CHECK(habitOf("dd").text.empty());
  CHECK(habitOf("d-dc").text ==
        "What you miss most often is a four on a diagonal. It happened in 2 of your last 4 games.");
  CHECK(habitOf("d-dc").lesson->link == "lesson=diagonals");
  CHECK(habitOf("dccc").lesson->link == "lesson=centre");
  CHECK(habitOf("d---").text == "No one mistake stands out in your last 4 games.");
  CHECK(mentions(habitOf("bbb--b").text,
                 "improving: it happened in 1 of your last 3 games, down from 3"));
  CHECK(mentions(habitOf("---b-b").text, "up from 0"));
  CHECK(mentions(habitOf("b-b--b").text, "changed little"));
  CHECK_FALSE(habitOf("bbb---").lesson);
  CHECK(mentions(habitOf("bbbddd").text, "changed little: it happened in 3 of your last 3"));
}

TEST_CASE("each count that a habit states is that of the games") {
  Random random(4);
  for (int round = 0; round < scaled(200, 20'000); ++round) {
    std::string games;
    for (int count = 6 + random.below(20); count > 0; --count) {
      games += random.pick(std::string_view("dbc--"));
    }
    const Habit habit = habitOf(games);
    if (!habit.lesson) {
      continue;
    }
    const std::string& link = habit.lesson->link;
    const std::string_view counted =
        link == "lesson=diagonals" ? "d" : (link == "lesson=block" ? "db" : "dbc");
    const std::size_t half = std::min<std::size_t>(games.size(), 20) / 2;
    const auto lately = std::ranges::count_if(games.substr(games.size() - half), [&](char game) {
      return counted.find(game) != std::string_view::npos;
    });
    CAPTURE(games);
    CHECK(lately > 0);
    CHECK(mentions(habit.text,
                   "in " + std::to_string(lately) + " of your last " + std::to_string(half)));
  }
}

struct Background {
  void add(profile::Id id, std::string_view moves, Side side, std::optional<Side> resigned = {}) {
    const auto seats = profile::Seats::of(Seat::here(0), side, Seat::computer(Level::Club));
    const GameRecord played = game(moves, kBigBoard);
    recordEnding(
        host.facts,
        {id, seats, resigned ? played.endedWith(Ending::resignationOf(*resigned)) : played}, false);
  }

  /// Returns the number of requests.
  int work() {
    int count = 0;
    for (; const auto request = feature->wanted(); ++count) {
      CHECK(std::get<protocol::AssessRequest>(*request).tacticsOnly);
      feature->receive(worker.serve(*request));
    }
    return count;
  }

  FakeHost host;
  coach::Service worker{kTableBytes};
  std::unique_ptr<screen::Feature> feature = makeFeature(host);
};

TEST_CASE_FIXTURE(Background, "the player's own moves are graded in the background, once") {
  add(5, "1212131", Side::Gold);
  add(6, "4545464", Side::Red);
  add(7, "-", Side::Red, Side::Red);
  CHECK(work() == 7);
  CHECK(host.stored(profile::kReviews) == std::vector<std::string>{"5", "6"});
  CHECK(
      mistakesOf(host.facts.profile(), 0) ==
      std::vector<profile::Mistake>{{5, game("12121", kBigBoard), 2, 0, Reason::NoBlock, "block"}});

  feature = makeFeature(host);
  CHECK(work() == 0);
  CHECK(test::ask(*feature, "review.habit")["lesson"].is_null());
  add(8, "121213", Side::Gold, Side::Gold);
  CHECK(work() == 3);
  CHECK(test::ask(*feature, "review.habit")["lesson"]["link"] == "lesson=block");
}

TEST_CASE_FIXTURE(Background, "a loser who only slid downhill has the review's mistake stored") {
  const GameRecord played = game("414442673535542122332236734777711");
  const auto seats = profile::Seats::of(Seat::here(0), Side::Gold, Seat::computer(Level::Club));
  recordEnding(host.facts, {5, seats, played}, false);
  work();
  std::vector<int> stored;
  for (const profile::Mistake& mistake : mistakesOf(host.facts.profile(), 0)) {
    stored.push_back(mistake.before.moveCount());
  }
  CHECK_FALSE(stored.empty());
  CHECK(stored == worker.review(played).mistakes(Side::Gold));
}

TEST_CASE("a mistake that only the review finds is stored once, and is no habit") {
  for (const bool graded : {false, true}) {
    Driver review("moves=1212131&board=8x7&you=gold");
    profile::Store& store = review.host.facts;
    const GameRecord played = game("1212131", kBigBoard);
    const auto seats = profile::Seats::of(Seat::here(0), Side::Gold, Seat::computer(Level::Club));
    recordEnding(store, {5, seats, played}, false);
    if (graded) {
      recordMistakes(store, 0, played, {5, {}});
    }
    review.answer();
    const std::vector<profile::Mistake> missed{
        {5, played.prefix(5), 2, 0, Reason::NoBlock, "block"}};
    CHECK(mistakesOf(store.profile(), 0) == missed);

    recordMistakes(store, 0, played, {5, missed});
    CHECK(mistakesOf(store.profile(), 0) == missed);
    REQUIRE(gradedGamesOf(store.profile(), 0, kRecentGames).size() == 1);
    CHECK(gradedGamesOf(store.profile(), 0, kRecentGames)[0].mistakes.empty() == graded);
  }
}

TEST_CASE_FIXTURE(Background, "only recent games are graded") {
  for (profile::Id id = 2; id < 2 + kRecentGames + 5; ++id) {
    add(id, "1", Side::Red, Side::Red);
  }
  CHECK(work() == kRecentGames);
  CHECK(host.stored(profile::kReviews).front() == "7");
}

TEST_CASE("a stored mistake that is not possible is left out") {
  FakeHost host;
  host.facts.add(profile::kReviews, "5", Json::parse(R"({"moves": "4455", "mistakes": [
      {"move": 5, "best": 3, "reason": "no-block", "lesson": "b"},
      {"move": 2, "best": 8, "reason": "no-block", "lesson": "b"}, 7,
      {"move": 4, "best": 3, "reason": "no-block", "lesson": "b"}]})"));
  host.facts.add(profile::kReviews, "6", Json::parse(R"({"moves": "9", "mistakes": []})"));
  CHECK(mistakesOf(host.facts.profile(), 0) ==
        std::vector<profile::Mistake>{{5, game("445"), 4, 2, Reason::NoBlock, "b"}});
}

}  // namespace
}  // namespace four::review
