#include "page/view/motion.hpp"

#include <doctest/doctest.h>

#include <string_view>

#include "support/positions.hpp"

using namespace four;
using namespace four::view;

namespace {

Scene sceneOf(std::string_view moves, BoardSize size = kStandardBoard) {
  return {.game = test::game(moves, size), .acceptsDrop = true};
}

/// Motion that has just gone, at time 0, from one position to another.
Motion change(std::string_view from, std::string_view to, bool reduced = false) {
  Motion motion;
  motion.setReduced(reduced);
  motion.show(sceneOf(from), -5000);
  Scene next = sceneOf(to);
  next.celebrate = true;
  motion.show(next, 0);
  return motion;
}

/// Every instant, one a millisecond from `startMs`, until nothing moves.
std::vector<Instant> playOut(Motion& motion, int startMs = 0) {
  std::vector<Instant> moments;
  do {
    moments.push_back(motion.advance(startMs++));
    REQUIRE(moments.size() < 3000);
  } while (moments.back().moving);
  return moments;
}

}  // namespace

TEST_CASE("the first scene appears at once") {
  Motion motion;
  motion.show(sceneOf("44"), 0);
  const Instant instant = motion.advance(0);
  CHECK_FALSE(instant.moving);
  CHECK(instant.landings == 0);
  CHECK(instant.settled == test::position("44").occupied());
}

TEST_CASE("a disc gathers speed, lands once after about 300 ms, and bounces a little") {
  Motion motion = change("-", "4");
  const auto moments = playOut(motion);
  const auto impact = std::ranges::find(moments, false, &Instant::falling);
  CHECK(impact - moments.begin() == doctest::Approx(300).epsilon(0.05));
  CHECK(impact->landings == 1);
  CHECK(std::ranges::count(moments, 0, &Instant::landings) == std::ssize(moments) - 1);

  const auto rowAt = [&](std::size_t ms) { return moments.at(ms).loose.at(0).row; };
  CHECK(rowAt(0) > 6);
  CHECK(rowAt(0) - rowAt(16) > 0.05F);
  CHECK(rowAt(100) - rowAt(200) > 1.5F * (rowAt(0) - rowAt(100)));

  float highest = 0;
  for (auto instant = impact; instant->moving; ++instant) {
    CHECK(instant->loose.at(0).row >= 0);
    CHECK(instant->settled == 0);
    highest = std::max(highest, instant->loose.at(0).row);
  }
  CHECK(highest == doctest::Approx(0.2).epsilon(0.05));
  CHECK(moments.back().loose.empty());
  CHECK(moments.back().settled == test::position("4").occupied());
}

TEST_CASE("two new discs fall in turn") {
  Motion motion = change("-", "43");
  const Instant early = motion.advance(100);
  REQUIRE(early.loose.size() == 1);
  CHECK(early.loose[0].side == Side::Red);
  CHECK(early.settled == 0);

  const Instant later = motion.advance(350);
  CHECK(later.landings == 1);
  CHECK(later.falling);
  CHECK(later.loose.back().side == Side::Gold);
  CHECK(later.loose.back().column == 2);
}

TEST_CASE("a frame long after the moves still counts their landings") {
  Motion motion = change("-", "43");
  const Instant instant = motion.advance(60000);
  CHECK(instant.landings == 2);
  CHECK_FALSE(instant.moving);
}

TEST_CASE("a frame stamped just before the move shows the disc at the top") {
  Motion motion = change("-", "4");
  CHECK(motion.advance(-10).loose.at(0).row == doctest::Approx(6.07));
}

TEST_CASE("new words do not disturb a fall") {
  Motion motion = change("-", "4");
  const float before = motion.advance(100).loose.at(0).row;
  Scene scene = sceneOf("4");
  scene.headline = "Thinking";
  motion.show(scene, 100);
  CHECK(motion.advance(100).loose.at(0).row == before);
}

TEST_CASE("undo, another line and a long jump are instant, even in mid-fall") {
  for (const auto* moves : {"44", "435", "44312345"}) {
    Motion motion = change("44", "443");
    motion.show(sceneOf(moves), 50);
    const Instant instant = motion.advance(50);
    CHECK_FALSE(instant.moving);
    CHECK_FALSE(instant.falling);
    CHECK(instant.landings == 0);
    CHECK(instant.settled == test::position(moves).occupied());
  }
}

TEST_CASE("a cleared board empties through the bottom without holding up play") {
  Motion motion = change("4453", "-");
  const auto moments = playOut(motion);
  CHECK(moments.front().loose.size() == 4);
  CHECK(moments.size() < 600);
  CHECK(moments.back().loose.empty());
  CHECK(std::ranges::none_of(moments, &Instant::falling));
}

TEST_CASE("a change of board is instant") {
  Motion motion = change("44", "443");
  motion.show(sceneOf("-", test::kBigBoard), 10);
  CHECK_FALSE(motion.advance(10).moving);
}

TEST_CASE("a win is lit and celebrated only after its disc lands, and briefly") {
  Motion motion = change("445566", "4455667");
  const auto moments = playOut(motion);
  for (const Instant& instant : moments) {
    CHECK((!instant.falling || (instant.reveal == 0 && !instant.celebration)));
  }
  CHECK(moments.at(800).celebration);
  CHECK(moments.size() < 2000);
  CHECK(moments.back().reveal == 1);
  CHECK_FALSE(moments.back().celebration);
}

TEST_CASE("a win that the scene does not celebrate is only lit") {
  Motion motion = change("44556", "445566");
  motion.show(sceneOf("4455667"), 0);
  for (const Instant& instant : playOut(motion)) {
    CHECK_FALSE(instant.celebration);
  }
}

TEST_CASE("with reduced motion nothing moves, but a disc is still heard") {
  Motion won = change("445566", "4455667", true);
  const Instant instant = won.advance(0);
  CHECK_FALSE(instant.moving);
  CHECK(instant.landings == 1);
  CHECK(instant.reveal == 1);
  CHECK(won.advance(16).landings == 0);
  CHECK_FALSE(change("4453", "-", true).advance(0).moving);
}

TEST_CASE("a refusal shows for a instant, and shakes unless motion is reduced") {
  for (const bool reduced : {false, true}) {
    Motion motion = change("444444", "444444", reduced);
    motion.refuse(3, 0);
    const auto moments = playOut(motion);
    CHECK(moments.at(400).refusal->column == 3);
    CHECK((moments.at(30).refusal->shake == 0) == reduced);
    CHECK_FALSE(moments.back().refusal);
  }
}

TEST_CASE("the waiting disc slides after the aim, then falls back on the hint") {
  Motion motion;
  Scene scene = sceneOf("44");
  scene.hintColumn = 2;
  motion.show(scene, 0);
  CHECK(motion.advance(0).waiting == 2.0F);

  motion.aim(5);
  const auto moments = playOut(motion, 100);
  CHECK(*moments.at(30).waiting > 2);
  CHECK(*moments.at(30).waiting < 5);
  CHECK(moments.back().waiting == 5.0F);

  scene.acceptsDrop = false;
  motion.show(scene, 1000);
  const Instant last = playOut(motion, 1000).back();
  CHECK_FALSE(last.aim);
  CHECK(last.waiting == 2.0F);
}

TEST_CASE("columns that the board lacks are ignored") {
  Motion motion = change("44", "44");
  motion.aim(7);
  motion.refuse(-1, 0);
  const Instant instant = motion.advance(0);
  CHECK_FALSE(instant.aim);
  CHECK_FALSE(instant.refusal);
}
