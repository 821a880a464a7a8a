#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <string>
#include <vector>

#include "page/review/driver.hpp"
#include "support/json_words.hpp"

namespace four::review {
namespace {

/// A review that shows move 19, at which red had a win in 4, and played a column that loses.
struct Proved {
  Proved() { reachProof(); }

  void workUntil(auto enough) { slow.work(*review.host.opened.back(), enough); }
  void reachProof() {
    workUntil([&] { return isProving(review->wanted()); });
  }
  void finish() {
    workUntil([] { return false; });
  }
  void hide(bool hidden) { review.call("proof.hidden", {{"hidden", hidden}}); }

  [[nodiscard]] Json proof() const { return test::panelOf(review.screen(), "proof"); }
  [[nodiscard]] std::vector<std::string> chips() const {
    std::vector<std::string> all;
    for (const screen::ColumnValue& value : review.screen().scene.values) {
      all.push_back(words(joinSentences(value.top, value.bottom)));
    }
    return all;
  }

  SlowWorker slow;
  Driver review{"moves=3662262546442245572&you=red&at=19"};
};

TEST_CASE_FIXTURE(Proved, "a proof gives every result, then every distance, and then ends") {
  CHECK(chips() == std::vector<std::string>(7, "?"));
  CHECK(proof()["status"] == "Proving: 0 of 7");
  CHECK(gameOf(*review->wanted()).moveCount() == 19);

  workUntil([&] { return std::ranges::count(chips(), "?") == 0; });
  CHECK(chips() == std::vector<std::string>{"Win", "Loss", "Win", "Loss", "Win", "Loss", "Loss"});
  CHECK(proof()["status"] == "How soon: 0 of 7");
  CHECK(proof()["percent"] == 50);

  finish();
  CHECK(chips() == std::vector<std::string>{"Win in 5", "Loss in 5", "Win in 4", "Loss in 12",
                                            "Win in 5", "Loss in 5", "Loss in 12"});
  CHECK_FALSE(review->wanted().has_value());
  CHECK(proof().is_null());
  CHECK(review.screen().shortcuts.empty());
}

TEST_CASE_FIXTURE(Proved, "the grade, the graph and the summary follow a proof") {
  CHECK(mentions(review.screen().card.title, "Not proven"));
  CHECK(review.offered("retry").empty());
  finish();
  CHECK(mentions(review.screen().card.title, "Missed win"));
  CHECK(review.screen().graph->points[18].mistake);
  CHECK(review.screen().graph->points[18].lead < 0);
  CHECK(review.offered("retry") == "Retry my mistakes");
  review->seek(static_cast<int>(review.screen().graph->points.size()) - 1);
  CHECK(review.screen().card.title == "Turning point: move 19");
  CHECK_FALSE(review->wanted().has_value());
}

TEST_CASE_FIXTURE(Proved, "a proof is read out when a stage ends or a verdict changes") {
  CHECK(mentions(review.host.takeSaid(), "The search for a proof goes on."));
  std::vector<std::string> said;
  workUntil([&] {
    if (!review.host.said.empty()) {
      said.push_back(review.host.takeSaid());
    }
    return false;
  });
  REQUIRE(said.size() == 3);
  CHECK(mentions(said[0], "Column 2: loss. "));
  CHECK(mentions(said[1], "Missed win"));
  CHECK(mentions(said[1], "Turning point: move 19"));
  CHECK(mentions(said[2], "The proof is complete."));
  CHECK(mentions(said[2], "Column 2: loss in"));
}

TEST_CASE_FIXTURE(Proved, "stopping, hiding the tab and stepping away lose nothing") {
  workUntil([&] { return std::ranges::count(chips(), "?") == 4; });
  reachProof();
  const auto round = review->wanted();
  const auto proved = chips();

  hide(true);
  CHECK_FALSE(review->wanted().has_value());
  CHECK(proof()["hidden"] == true);
  hide(false);
  CHECK(review->wanted() == round);

  CHECK(proof()["action"] == "stop");
  review->act("stop");
  CHECK(proof()["status"] == "Stopped: 3 of 7");
  hide(true);
  hide(false);
  CHECK_FALSE(review->wanted().has_value());
  review.press("back");
  finish();
  // One winning column is enough to settle the move before.
  CHECK(proof()["status"] == "Stopped: 1 of 7");
  review.press("next");
  CHECK(chips() == proved);
  CHECK(proof()["action"] == "continue");
  review->act("continue");
  CHECK(review->wanted() == round);
}

TEST_CASE_FIXTURE(Proved, "what is proved of a position is known of the move that led to it") {
  finish();
  review.press("back");
  reachProof();
  CHECK(std::ranges::count(chips(), "?") == 6);
  CHECK(std::ranges::count(chips(), "Loss in 4") == 1);
}

TEST_CASE_FIXTURE(Proved, "a move that is tried is proved too, and leaves the game's grade alone") {
  review.play(3);
  finish();
  CHECK(std::ranges::count(chips(), "Loss in 3") > 0);
  CHECK(std::ranges::count(chips(), "?") == 0);
  review.press("return");
  CHECK(review.screen().card.title == "Move 19 · You, column 2 · Not proven");
  reachProof();
  CHECK(chips()[2] == "Win in 4");
}

TEST_CASE_FIXTURE(Proved, "a proof that gets nowhere says once that it may take long") {
  review.answer(30);
  CHECK(review.host.notices.empty());
  review.answer(200);
  REQUIRE(review.host.notices.size() == 1);
  CHECK(mentions(review.host.notices[0], "can take minutes"));
}

TEST_CASE("a review in another site's page grades the game, but proves only when it is asked to") {
  SlowWorker slow;
  Driver review("moves=3662262546442245572", true);
  const auto work = [&] {
    slow.work(*review.host.opened.back(), [&] { return isProving(review->wanted()); });
  };
  review.press("stop");
  review.press("continue");
  work();
  CHECK(review.offered("stop").empty());
  review.press("back");
  work();
  CHECK_FALSE(review->wanted().has_value());
  CHECK(panelOf(review.screen(), "proof")["action"] == "continue");
  review->act("continue");
  CHECK(isProving(review->wanted()));
}

}  // namespace
}  // namespace four::review
