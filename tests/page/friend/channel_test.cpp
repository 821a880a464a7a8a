#include "page/friend/channel.hpp"

#include <doctest/doctest.h>

#include <string>

#include "page/friend/replicas.hpp"

namespace four::friends {
namespace {

using test::keyOf;

/// Hana's channel, which connected at time 0 with the game on her screen.
struct Connected : test::Pair {
  Connected() {
    channel.setConnection(Connection::Online);
    greeting = due(0);
  }

  /// The heartbeats' texts, and the topics of the letters, which must be the replica's latest.
  std::string due(Milliseconds now) {
    std::string all;
    for (const auto& [topic, text, retain] : channel.takeDue(hana, present, now)) {
      CHECK(retain == (topic != "beats"));
      CHECK((!retain || text == writeLetter(hana.letter)));
      all += (all.empty() ? "" : ", ") + (retain ? topic : text);
    }
    return all;
  }

  Channel channel{"TAB"};
  bool present = true;
  std::string greeting;
};

TEST_CASE_FIXTURE(Connected, "each connection says everything again, and asks the others to") {
  CHECK(greeting == "host, here TAB ask");
  CHECK(due(1).empty());
  channel.setConnection(Connection::Offline);
  CHECK(due(100'000).empty());
  CHECK_FALSE(channel.wakeAt());
  channel.setConnection(Connection::Online);
  CHECK(due(100'001) == "host, here TAB ask");
}

TEST_CASE_FIXTURE(Connected, "heartbeats say whether the game is on the screen") {
  CHECK(channel.wakeAt() == 10'000);
  CHECK(due(9999).empty());
  CHECK(due(10'000) == "here TAB");
  present = false;
  CHECK(due(11'000) == "away TAB");
  CHECK(channel.wakeAt() == 71'000);
  channel.probe();
  CHECK(due(12'000) == "away TAB");
  present = true;
  CHECK(due(13'000) == "host, here TAB ask");
  CHECK(channel.will().topic == "beats");
  CHECK(channel.will().text == "away TAB");
}

TEST_CASE_FIXTURE(Connected,
                  "a move is sent again until it is confirmed, sooner if anyone is there") {
  hana.move(3);
  CHECK(due(1000) == "host");
  CHECK(channel.wakeAt() == 10'000);
  channel.hear(keyOf('G'), "here OTHER", 9000);
  CHECK(due(10'000) == "host, here TAB ask");
  CHECK(channel.wakeAt() == 12'000);
  CHECK(due(12'000) == "host, here TAB ask");
  exchange();
  CHECK(due(12'100).empty());
  CHECK(channel.wakeAt() == 22'000);
  CHECK(due(22'000) == "here TAB");
}

TEST_CASE_FIXTURE(Connected, "quick moves and receipts hold back no heartbeat") {
  channel.hear(keyOf('G'), "here OTHER", 0);
  for (Milliseconds now = 1000; now < 10'000; now += 1000) {
    (hana.canMove() ? hana : gus).move(static_cast<int>(now / 1000 % 3 + now / 7000 * 3));
    const std::string moved = due(now);
    exchange();
    // Her own move, or the receipt for his.
    CHECK(moved + due(now + 500) == "host");
  }
  CHECK(due(10'000) == "here TAB");
}

TEST_CASE_FIXTURE(Connected, "many who ask get one answer, which asks nothing back") {
  channel.hear(keyOf('G'), "here OTHER ask", 100);
  channel.hear(keyOf('W'), "away THIRD ask", 200);
  CHECK(due(499).empty());
  CHECK(channel.wakeAt() == 500);
  CHECK(due(500) == "host, here TAB");
  CHECK(due(2000).empty());
  channel.hear(keyOf('G'), "here OTHER ask", 3000);
  CHECK(due(3000) == "host, here TAB");
}

TEST_CASE_FIXTURE(Connected, "someone is present until their last tab leaves or falls silent") {
  channel.hear(keyOf('H'), "here TAB ask", 0);
  CHECK_FALSE(channel.isPresent(keyOf('H')));
  CHECK(due(1000).empty());

  channel.hear(keyOf('G'), "here ONE", 1000);
  channel.hear(keyOf('G'), "here TWO", 2000);
  channel.hear(keyOf('G'), "away TWO", 3000);
  due(25'000);
  CHECK(channel.wakeAt() == 26'000);
  channel.expire(25'999);
  CHECK(channel.isPresent(keyOf('G')));
  SUBCASE("silence") {
    channel.expire(26'000);
  }
  SUBCASE("a will") {
    channel.hear(keyOf('G'), "away ONE", 25'999);
  }
  SUBCASE("this tab's connection fails") {
    channel.setConnection(Connection::Connecting);
    channel.hear(keyOf('G'), "here ONE", 25'999);
  }
  CHECK_FALSE(channel.isPresent(keyOf('G')));
}

TEST_CASE_FIXTURE(Connected, "a heartbeat that is junk changes nothing") {
  for (const char* junk : {"", " ", "   ", "x", "away", "1\n7x6\n"}) {
    channel.hear(keyOf('W'), junk, 1000);
  }
  CHECK_FALSE(channel.isPresent(keyOf('W')));
  CHECK(due(1000).empty());
}

TEST_CASE("a watcher sends no letter, and a guest's is a claim until the host has seated them") {
  Replica hana = test::hostOf(Side::Red, {});
  Replica gus = test::visitorOf(hana);
  Channel channel("TAB");
  channel.setConnection(Connection::Online);
  CHECK(channel.takeDue(gus, true, 0).at(0).text == "here TAB ask");
  channel.hear(keyOf('H'), "here OTHER ask", 1000);
  CHECK(channel.takeDue(gus, true, 1000).empty());

  gus.sit({keyOf('G'), "Gus"});
  CHECK(channel.takeDue(gus, true, 1050).empty());
  channel.hear(keyOf('G'), "here TAB ask", 1100);
  CHECK(channel.takeDue(gus, true, 1100).at(0).topic == "claim");
  test::post(gus, hana);
  test::post(hana, gus);
  CHECK(channel.takeDue(gus, true, 1200).at(0).topic == "guest");
}

TEST_CASE("a host answers a claim only after hearing what waits on the relay") {
  Replica hana = test::hostOf(Side::Red, {});
  Replica gus = test::visitorOf(hana);
  gus.sit({keyOf('G'), "Gus"});
  test::post(gus, hana);
  Channel channel("TAB");
  channel.setConnection(Connection::Online);
  CHECK(channel.takeDue(hana, true, 0).size() == 1);
  CHECK(hana.seatInDoubt());
  channel.hear(keyOf('H'), "here TAB ask", 10);
  CHECK(channel.takeDue(hana, true, 10).at(0).topic == "host");
  CHECK_FALSE(hana.seatInDoubt());
}

}  // namespace
}  // namespace four::friends
