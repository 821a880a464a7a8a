#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>

#include "learner.hpp"
#include "page/profile/records.hpp"
#include "support/positions.hpp"
#include "support/shipped_openings.hpp"

namespace four::learn {
namespace {

struct Trainee : Learner {
  Trainee() {
    REQUIRE(ask("openings.load", {{"courses", readAsset("openings/openings.json")}}) == Json(true));
  }

  /// The moves of the line on show.
  [[nodiscard]] std::string line() const {
    return notation::Link::parse(activity->fragment())->word("line");
  }
  [[nodiscard]] std::string cardTitle() const { return words(screen().card.title); }

  /// Plays the rest of the line, and returns how many of its moves were shown.
  int finish() const {
    int shown = 0;
    while (screen().scene.acceptsDrop) {
      shown += screen().scene.hintColumn ? 1 : 0;
      play(game(line()).move(board().discCount()));
    }
    return shown;
  }

  /// A try that needs the worker, which needs the book.
  void stray(int column) const {
    static coach::Service service;
    activity->drop(column);
    const auto request = activity->wanted();
    REQUIRE(request.has_value());
    if (request) {
      if (service.lacksBookFor(*request)) {
        service.setBook(shippedBook());
      }
      activity->receive(service.serve(*request));
    }
  }

  /// Holds what the card says of the centre to the board.
  void checkCentre(Side side) const {
    std::string held;
    for (int row = 0; row < board().height(3); ++row) {
      held += board().at({3, row}) == side ? 'y' : 'n';
    }
    if (mentions(screen().card.text, "You hold the centre.")) {
      CHECK(std::ranges::count(held, 'y') > std::ranges::count(held, 'n'));
    }
    for (std::size_t row = 1; row <= held.size(); ++row) {
      const bool claimed =
          mentions(screen().card.text, row % 2 == 1 ? "centre’s odd" : "centre’s even");
      CHECK((!claimed || held[row - 1] == 'y'));
    }
  }

  Json map(const std::string& side = "red") { return ask("openings.map", {{"side", side}}); }

  Json onMap(const std::string& moves) {
    const Json drawn = map(moves.size() % 2 == 1 ? "red" : "gold");
    for (const Json& chapter : drawn["chapters"]) {
      for (const Json& each : chapter["lines"]) {
        if (each["moves"] == moves) {
          return each;
        }
      }
    }
    return {};
  }

  void lose(const std::string& moves, Side side, Side loser) {
    const auto seats = profile::Seats::of(profile::Seat::here(host.facts.player()), side,
                                          profile::Seat::computer(Level::Club));
    recordEnding(host.facts,
                 profile::PastGame{host.freshId(), seats,
                                   game(moves).endedWith(Ending::resignationOf(loser))},
                 false);
  }

  const std::string first = notation::formatMoves(shippedOpenings(Side::Red).lines.front());
  const std::string firstLink = "opening=red&line=" + first;
};

TEST_CASE_FIXTURE(Trainee, "trainer: a new line is shown, then asked, and ends with a plan") {
  open("opening=red");
  CHECK(line() == first);
  CHECK(cardTitle() == "Play column 4");
  CHECK(onMap(first)["knowledge"] == "new");
  CHECK(finish() == 5);
  CHECK(cardTitle() == "You have a won game");
  CHECK_FALSE(screen().scene.marks.empty());
  CHECK(onMap(first)["knowledge"] == "due");

  press("Test me");
  CHECK(finish() == 0);
  CHECK(onMap(first)["knowledge"] == "known");
  press("Play Master");
  REQUIRE(host.playedOn.size() == 1);
  CHECK(host.playedOn.front() == std::pair(game(first), Level::Master));

  press("Next line");
  CHECK(line() != first);
  const int shown = finish();
  CHECK(shown > 0);
  CHECK(shown < 5);
}

TEST_CASE_FIXTURE(Trainee, "trainer: each course can be finished, and every card fits") {
  for (const Side side : kSides) {
    const std::string name(nameOf(side));
    for (const GameRecord& each : shippedOpenings(side).lines) {
      open("opening=" + name + "&line=" + notation::formatMoves(each));
      while (screen().scene.acceptsDrop) {
        CHECK(words(screen().card.text).size() <= 150);
        play(each.move(board().discCount()));
      }
      CHECK(words(screen().card.text).size() <= 150);
      checkCentre(side);
      press("Test me");
      CHECK(finish() == 0);
    }
    CHECK(map(name)["next"].is_null());
  }
}

TEST_CASE_FIXTURE(Trainee, "trainer: a line comes back as a mistake does, each way round in turn") {
  open(firstLink);
  finish();
  press("Test me");
  finish();
  std::set<std::string> ways;
  for (const int days : {1, 3, 7, 21}) {
    host.date += days - 1;
    CHECK(onMap(first)["knowledge"] == "known");
    ++host.date;
    CHECK(onMap(first)["knowledge"] == "due");
    open("opening=red");
    ways.insert(line());
    CHECK(finish() == 0);
  }
  CHECK(ways == std::set{first, notation::formatMoves(game(first).mirrored())});
  host.date += 1000;
  CHECK(onMap(first)["knowledge"] == "known");
}

TEST_CASE_FIXTURE(Trainee, "trainer: a wrong move or a hint is a miss, even after a reload") {
  open(firstLink);
  finish();
  press("Test me");
  play(3);
  SUBCASE("a wrong move") {
    stray(2);
    CHECK(cardTitle() == "Column 3 loses");
    CHECK_FALSE(screen().card.text.empty());
    press("Try again");
  }
  SUBCASE("a hint") {
    press("Hint");
  }
  CHECK(screen().scene.hintColumn == 3);
  open(activity->fragment());
  CHECK(board() == position("44"));
  finish();
  CHECK(onMap(first)["knowledge"] == "missed");
  ++host.date;
  CHECK(onMap(first)["knowledge"] == "due");
}

TEST_CASE_FIXTURE(Trainee, "trainer: another winning move is acknowledged, and is no miss") {
  const auto& lines = shippedOpenings(Side::Red).lines;
  const GameRecord edge = *std::ranges::find_if(
      lines, [](const GameRecord& each) { return each.startsWith(game("414")); });
  open("opening=red&line=" + notation::formatMoves(edge));
  finish();
  press("Test me");
  play(3);
  stray(4);
  CHECK(cardTitle() == "Column 5 also wins");
  press("Try again");
  finish();
  CHECK(onMap(notation::formatMoves(edge))["knowledge"] == "known");
}

TEST_CASE_FIXTURE(Trainee, "trainer: advice that the reply outdates leaves the card") {
  open("opening=red&line=436444443&at=2");
  CHECK(mentions(screen().card.text, "Leave column 4"));
  finish();
  press("Test me");
  play(3);
  CHECK(mentions(screen().card.text, "centre column"));
  activity->drop(5);
  CHECK(cardTitle() == "Yes, column 6");
  CHECK(mentions(screen().card.text, "Leave column 4"));
  settle();
  CHECK_FALSE(mentions(screen().card.text, "column 4"));
}

TEST_CASE_FIXTURE(Trainee, "trainer: skipping goes round every line of the course") {
  open("opening=red");
  std::set<std::string> seen;
  while (seen.insert(line()).second) {
    press("Skip");
  }
  std::size_t lines = 0;
  const Json drawn = map();
  for (const Json& chapter : drawn["chapters"]) {
    lines += chapter["lines"].size();
  }
  CHECK(seen.size() == lines);
}

TEST_CASE_FIXTURE(Trainee, "trainer: where the board is symmetrical, either side is right") {
  open(firstLink + "&at=6");
  REQUIRE(board() == board().mirrored());
  play(6 - game(first).move(6));
  CHECK(game(line()) == game(first).mirrored());
  finish();
  CHECK(onMap(first)["knowledge"] == "due");
}

TEST_CASE_FIXTURE(Trainee, "trainer: it starts from the openings of the player's lost games") {
  lose("4364", Side::Red, Side::Gold);
  lose("4364", Side::Gold, Side::Red);
  lose("1177", Side::Red, Side::Red);
  CHECK(onMap(first)["lost"] == false);
  open("opening=red");
  CHECK(line() == first);

  lose("47451", Side::Red, Side::Red);
  CHECK(map()["next"]["detail"] == "You lost a game in this opening.");
  open("opening=red");
  CHECK(line().starts_with("4745"));

  lose("42211", Side::Red, Side::Red);
  lose("42217", Side::Red, Side::Red);
  open("opening=red");
  CHECK(line().starts_with("4221"));
  CHECK(onMap(line())["lost"] == true);
  CHECK(onMap(first)["lost"] == false);
  finish();
  press("Next line");
  CHECK(line().starts_with("4745"));

  lose("6511", Side::Gold, Side::Gold);
  open("opening=gold");
  CHECK(line().starts_with("65"));
}

TEST_CASE_FIXTURE(Trainee, "trainer: another person's progress is not the player's") {
  host.facts.add("openings", first, Json::object(), profile::kSecondPerson);
  CHECK(onMap(first)["knowledge"] == "new");
}

TEST_CASE_FIXTURE(Trainee, "trainer: a bad link names its cause") {
  CHECK(mentions(refusal("opening=blue"), "blue"));
  CHECK(refusal("opening=red&line=123") == "The course has no line “123”.");
  CHECK(mentions(refusal("opening=gold&line=" + first), "no line"));
  CHECK(refusal(firstLink + "&at=12") == "The line has no move “12”.");
}

}  // namespace
}  // namespace four::learn
