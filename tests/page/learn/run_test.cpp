#include <cstdint>
#include <set>

#include "core/course/proof.hpp"
#include "core/rules/random.hpp"
#include "learner.hpp"
#include "page/learn/run_word.hpp"
#include "page/learn/runs.hpp"
#include "page/profile/people.hpp"
#include "page/profile/settings.hpp"

namespace four::learn {
namespace {

std::string poolFile() {
  return readAsset("puzzles/run.json");
}

RunOrder orderOf(std::string_view word) {
  static const auto pool = RunPool::parse(poolFile(), shippedCourse());
  REQUIRE(pool.has_value());
  return pool->orderFor(word);
}

std::uint64_t checksumOf(std::string_view text) {
  std::uint64_t sum = 0;
  for (const char byte : text) {
    sum = mix(sum, static_cast<unsigned char>(byte));
  }
  return sum;
}

struct Runner : Learner {
  explicit Runner(const std::string& fragment = "run=class") { load(fragment); }

  /// As a page does that has just been loaded.
  void load(const std::string& fragment) {
    activity.reset();
    feature.reset();
    open(fragment);
  }

  [[nodiscard]] Json panel() const { return panelOf(screen(), "run"); }
  [[nodiscard]] std::string clock() const { return panel()["time"]["digits"]; }
  [[nodiscard]] std::string card() const { return words(screen::spoken(screen().card)); }
  [[nodiscard]] const course::Puzzle& puzzle() const {
    return *course.findPuzzle(course::puzzleId(board()));
  }

  void solve(int count) const {
    for (; count > 0; --count) {
      play(puzzle().solutions.front());
    }
  }

  void miss(int count) const {
    const auto wrong = [&](int column) { return !puzzle().isSolution(column); };
    for (; count > 0; --count) {
      play(course::columnsWhere(board(), wrong).front());
    }
  }

  void wait(int seconds) {
    for (; seconds > 0; --seconds) {
      host.elapsedMs += 1000;
      test::ask(*activity, "runs.clock");
    }
  }

  void refresh() const {
    feature->refresh();
    activity->refresh();
  }

  void hear(const Runner& other) {
    host.facts.adopt(other.host.facts.profile());
    refresh();
  }
};

TEST_CASE("the pool of runs and a word's order never change") {
  const Json file = Json::parse(poolFile());
  std::string pool;
  for (const Json& step : file["steps"]) {
    pool += step["take"].dump();
    for (const Json& id : step["puzzles"]) {
      pool += " " + id.get<std::string>();
    }
    pool += ";";
  }
  CHECK(checksumOf(pool) == 9663125118700722027U);
  std::string ids;
  for (const course::Puzzle* puzzle : orderOf("class")) {
    ids += puzzle->id + " ";
  }
  CHECK(ids.starts_with("1l09222yt 34osar3b7 1n7jn91j6 1l04m8yaf "));
  CHECK(checksumOf(ids) == 2217922544982444964U);
  CHECK(orderOf("glass") != orderOf("class"));
}

TEST_CASE("a run calls a move wrong only if the solver proves that it misses the goal") {
  const Json file = Json::parse(poolFile());
  for (const Json& step : file["steps"]) {
    for (const Json& id : step["puzzles"]) {
      CAPTURE(id);
      const course::Puzzle& puzzle = *shippedCourse().findPuzzle(id.get<std::string>());
      const Position& position = puzzle.game.position();
      const auto safe = [&](int column) { return !course::winsWithin(position.after(column), 1); };
      CHECK(puzzle.solutions ==
            (puzzle.goal == course::Goal::Block
                 ? course::columnsWhere(position, safe)
                 : course::columnsScoring(position, course::scoreOfWinIn(position, puzzle.turns))));
    }
  }
}

TEST_CASE("every run starts sparse, never gets shallower, and repeats nothing") {
  for (int seed = 0; seed < 50; ++seed) {
    const RunOrder order = orderOf(std::to_string(seed));
    CHECK(std::set(order.begin(), order.end()).size() == 100);
    CHECK(order.front()->game.moveCount() <= 10);
    CHECK(order.front()->turns == 1);
    CHECK(std::ranges::is_sorted(order, {}, &course::Puzzle::depth));
  }
}

TEST_CASE("a run's word is the same in any case, and after a chat app") {
  for (const char* link : {"run=CLASS", "run=Class%E2%80%9D", "run%3Dclass", "run=%20class).",
                           "run=ＣＬＡＳＳ", "run=class&lang=de"}) {
    CHECK(Runner(link).activity->fragment() == "run=class");
  }
  CHECK(runWord("КЛАСС Ё ŁÓDŹ ΣΟΦΌΣ") == runWord("класс ё łódź σοφός"));
  CHECK(runWord("SINIF İKİ STRASSE") == runWord("sınıf iki Straße"));
  CHECK(runWord("三年級😀") == "三年級😀");
  Runner runner;
  for (const std::string& word : {std::string(41, 'a'), std::string("%FF"), std::string("%E4%B8"),
                                  std::string("a%00b"), std::string("%80a")}) {
    CHECK(runner.refusal("run=" + word) == "A run’s word must be text of at most 40 letters.");
  }
  for (const std::string score : {"x", "-1", "101", "1x"}) {
    CHECK(runner.refusal("run=a&beat=" + score) == "“" + score + "” is not a run’s score.");
  }
}

TEST_CASE("a run waits behind Start, and three misses end it") {
  Runner runner("run=class&beat=1");
  CHECK(runner.headline() == "Score to beat: 1");
  runner.host.elapsedMs += 9000;
  CHECK(runner.board().discCount() == 0);
  CHECK(runner.host.stored("runs").empty());
  runner.press("Start");
  CHECK(runner.clock() == "3:00");
  runner.solve(2);
  CHECK_FALSE(runner.activity->wanted());
  runner.miss(3);
  CHECK(runner.headline() == "A new best!");
  CHECK(runner.card() == "2 solved. You beat 1!");
  runner.press("Share");
  CHECK(runner.host.signals.back().second["link"] == "run=class&beat=2");

  runner.load("run=class");
  CHECK(runner.offers("Start"));
  runner.press("Misses");
  const RunOrder order = orderOf("class");
  for (const std::size_t index : {2U, 3U, 4U}) {
    CHECK(runner.screen().scene.game == order[index]->game);
    CHECK(runner.screen().scene.hintColumn == order[index]->solutions.front());
    if (index < 4) {
      runner.press("Next puzzle");
    }
  }
  runner.press("Play it out");
  CHECK(runner.board() == order[4]->game.position());
  CHECK(runner.screen().scene.acceptsDrop);
}

TEST_CASE("a run's time is told twice, and a late move does not count") {
  Runner runner;
  runner.press("Start");
  runner.host.takeSaid();
  runner.host.time += 1'000'000;
  runner.wait(179);
  CHECK(runner.host.takeSaid() == "60 seconds left. 10 seconds left.");
  runner.activity->act("timer");
  CHECK(runner.host.takeSaid().starts_with("1 second left."));
  const int column = runner.puzzle().solutions.front();
  runner.host.elapsedMs += 1000;
  runner.activity->drop(column);
  CHECK(runner.headline() == "Time is up");
  CHECK(runner.host.takeSaid() == "Time is up. It gets easier with practice.");
  runner.press("Share");
  CHECK(runner.host.signals.back().second["link"] == "run=class");
}

TEST_CASE("each form of run has its own best, and the untimed one can be finished") {
  Runner runner;
  runner.press("No clock");
  runner.press("Start");
  runner.host.elapsedMs += 10 * kRunMs;
  runner.solve(100);
  CHECK(runner.card() == "100 solved.");
  runner.press("New run");
  CHECK(runner.activity->fragment() != "run=class&untimed");
  CHECK(runner.card().ends_with("Your best is 100."));
  runner.press("3 minutes");
  CHECK(runner.card().ends_with("end the run."));
}

TEST_CASE("an interrupted run loses nothing and gains no time") {
  Runner runner;
  runner.press("Start");
  runner.solve(3);
  runner.miss(1);
  runner.wait(30);
  const Position asked = runner.board();
  const auto carriesOn = [&](Runner& tab) {
    CHECK(tab.board().discCount() == 0);
    tab.host.elapsedMs += 500'000;
    tab.press("Continue");
    CHECK(tab.board() == asked);
    CHECK(tab.panel()["score"] == 3);
    CHECK(tab.panel()["misses"] == 1);
    return tab.clock();
  };

  SUBCASE("hidden, then reloaded") {
    runner.ask("runs.pause");
    CHECK(carriesOn(runner) == "2:30");
    runner.ask("runs.pause");
    runner.load("run");
    CHECK(carriesOn(runner) == "2:30");
  }
  SUBCASE("in a tab that died") {
    runner.load("run=class");
    const std::string clock = carriesOn(runner);
    CHECK((clock >= "2:25" && clock <= "2:30"));
  }
  SUBCASE("in a second tab") {
    Runner second;
    second.host.lastId = 500;
    second.hear(runner);
    CHECK(carriesOn(second) <= "2:30");
    second.solve(1);
    runner.hear(second);
    CHECK(runner.offers("Continue"));
    CHECK(runner.panel()["score"] == 4);
  }
  SUBCASE("by another player") {
    const profile::Id first = runner.host.facts.player();
    profile::enrol(runner.host.facts, 77);
    profile::choose(runner.host.facts, "player", "77");
    runner.refresh();
    CHECK(runner.offers("Start"));
    CHECK(runner.card().ends_with("end the run."));
    profile::choose(runner.host.facts, "player", std::to_string(first));
    runner.refresh();
    CHECK(carriesOn(runner) == "2:30");
  }
}

}  // namespace
}  // namespace four::learn
