#include "page/friend/table.hpp"

#include <doctest/doctest.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "page/friend/letter.hpp"
#include "page/friend/simulation.hpp"

namespace four::friends {
namespace {

using test::keyOf;

Verdict post(const Table& from, Table& to) {
  return to.receive(from.key, writeLetter(from.match));
}

Table visitorOf(const Table& host) {
  return {"", host.match, host.match};
}

/// Hana is the host and plays Red. Gus has joined, and she knows it.
struct Pair {
  explicit Pair(std::string_view moves = "") {
    gus.sit({keyOf('G'), "Gus"});
    exchange();
    for (const char column : moves) {
      Table& mover = hana.canMove() ? hana : gus;
      REQUIRE(mover.canMove());
      mover.move(column - '1');
      exchange();
    }
  }

  void exchange() {
    post(gus, hana);
    post(hana, gus);
    post(gus, hana);
  }

  /// What Hana makes of a letter from Gus with this log.
  Verdict claim(std::string_view log) {
    Match forged = gus.match;
    forged.round = Round::replay(kStandardBoard, log).value();
    return hana.receive(gus.key, writeLetter(forged));
  }

  Table hana{keyOf('H'), Match::invitation({keyOf('H'), "Hana"}, Side::Red, kStandardBoard)};
  Table gus = visitorOf(hana);
};

TEST_CASE("old, repeated and own letters change nothing, and are told apart") {
  Pair pair("44");
  const Table earlier = pair.gus;
  pair.hana.move(2);
  pair.exchange();
  pair.gus.move(2);
  CHECK(post(pair.gus, pair.hana) == Verdict::News);
  const Match match = pair.hana.match;
  CHECK(post(pair.gus, pair.hana) == Verdict::Repeated);
  CHECK(post(earlier, pair.hana) == Verdict::Old);
  CHECK(post(pair.hana, pair.hana) == Verdict::Own);
  CHECK(pair.hana.match == match);
}

TEST_CASE("a move counts as delivered only when the friend's letter holds it") {
  Pair pair;
  pair.hana.move(3);
  CHECK(pair.hana.unsent());
  pair.hana.markSent();
  CHECK_FALSE(pair.hana.unsent());
  CHECK_FALSE(pair.hana.delivered());
  post(pair.hana, pair.gus);
  CHECK(post(pair.gus, pair.hana) == Verdict::Receipt);
  CHECK(pair.hana.delivered());
}

TEST_CASE("a friend cannot act for the other seat, or change what was played") {
  Pair pair("445");
  const Table before = pair.hana;
  // Her move too; her move changed; his own changed; a take-back unasked; asking for her; her undo.
  for (const std::string_view log : {"44512", "4461", "4351", "445y", "4451?", "445u"}) {
    CAPTURE(log);
    CHECK(pair.claim(log) == Verdict::Misfit);
  }
  Match forged = pair.gus.match;
  forged.round.wishes(Side::Red).resigned = true;
  CHECK(pair.hana.receive(pair.gus.key, writeLetter(forged)) == Verdict::Misfit);
  forged.rematch(forged.round);
  CHECK(pair.hana.receive(pair.gus.key, writeLetter(forged)) == Verdict::Misfit);
  CHECK(pair.hana == before);

  CHECK(pair.claim("4451") == Verdict::News);
  CHECK(pair.claim("4451u2") == Verdict::Misfit);
}

TEST_CASE("a watcher follows the game, but can neither sit nor move for a player") {
  Pair pair("4");
  Table watcher = visitorOf(pair.hana);
  watcher.sit({keyOf('W'), "Wes"});
  CHECK_FALSE(watcher.role());
  CHECK_FALSE(watcher.canMove());
  CHECK_FALSE(watcher.can(Deed::Resign));

  pair.gus.move(0);
  CHECK(pair.hana.receive(keyOf('W'), writeLetter(pair.gus.match)) == Verdict::Stranger);
  CHECK(post(pair.gus, watcher) == Verdict::News);
  CHECK(watcher.match.round.log() == "41");
}

TEST_CASE("of two who take the seat at once, the host keeps the first and the other watches") {
  Table hana{keyOf('H'), Match::invitation({keyOf('H'), "Hana"}, Side::Gold, kBoards.back())};
  Table gus = visitorOf(hana);
  Table lee = visitorOf(hana);
  gus.sit({keyOf('G'), "Gus"});
  lee.sit({keyOf('L'), "Lee"});
  gus.move(0);
  lee.move(1);
  CHECK(post(lee, gus) == Verdict::Latecomer);
  CHECK(post(gus, hana) == Verdict::News);
  CHECK(post(lee, hana) == Verdict::Latecomer);
  CHECK(post(hana, lee) == Verdict::Displaced);
  CHECK_FALSE(lee.role());
  CHECK(lee.match == gus.match);
}

TEST_CASE("a take-back returns to before the asker's last move") {
  Pair pair("445");
  SUBCASE("asked before the reply") {}
  SUBCASE("asked after the reply") {
    pair.gus.move(0);
    pair.exchange();
  }
  pair.hana.perform(Deed::Ask);
  CHECK_FALSE(pair.hana.canMove());
  pair.exchange();
  REQUIRE(pair.gus.can(Deed::Grant));
  pair.gus.perform(Deed::Grant);
  pair.exchange();
  CHECK(pair.hana.match.round.position().discCount() == 2);
  CHECK(pair.hana.canMove());
  CHECK_FALSE(pair.gus.canMove());
}

TEST_CASE("a refused take-back cannot be asked for again at once") {
  Pair pair("44");
  pair.hana.perform(Deed::Ask);
  pair.exchange();
  pair.gus.perform(Deed::Refuse);
  pair.exchange();
  CHECK(pair.hana.canMove());
  CHECK_FALSE(pair.hana.can(Deed::Ask));
}

TEST_CASE("a move can be undone only until it is sent") {
  Pair pair("44");
  pair.hana.move(0);
  REQUIRE(pair.hana.can(Deed::Undo));
  pair.hana.perform(Deed::Undo);
  pair.hana.move(1);
  pair.hana.markSent();
  CHECK_FALSE(pair.hana.can(Deed::Undo));
  CHECK(post(pair.hana, pair.gus) == Verdict::News);
  CHECK(pair.gus.match.round.position().height(0) == 0);
  CHECK(pair.gus.match.round.position().height(1) == 1);
}

TEST_CASE("when both resign at once they agree on who lost") {
  Pair pair("4");
  pair.hana.perform(Deed::Resign);
  pair.gus.perform(Deed::Resign);
  pair.exchange();
  CHECK(pair.hana.match.round.record().winner() == Side::Red);
  CHECK(pair.gus.match.round.record().winner() == Side::Red);
}

TEST_CASE("a rematch swaps colours on an empty board, whatever old letters arrive") {
  Pair pair("1212121");
  pair.hana.perform(Deed::Rematch);
  const Table offer = pair.hana;
  pair.exchange();
  pair.gus.perform(Deed::Rematch);
  pair.gus.move(3);
  pair.exchange();
  CHECK(post(offer, pair.gus) == Verdict::Old);
  for (const Table* table : {&pair.hana, &pair.gus}) {
    CHECK(table->match.round.log() == "4");
    CHECK(table->match.previous.record().winner() == Side::Red);
  }
  CHECK(pair.hana.side() == Side::Gold);
  CHECK(pair.hana.canMove());
}

TEST_CASE("when two tabs move at once, both follow the move that the friend got") {
  for (const int received : {0, 6}) {
    Pair pair("44");
    Table second = pair.hana;
    pair.hana.move(received);
    second.move(6 - received);
    post(pair.hana, pair.gus);
    second.merge(pair.hana);
    pair.gus.move(3);
    CHECK(post(pair.gus, second) == Verdict::News);
    CHECK(second.match == pair.gus.match);
  }
}

TEST_CASE("a later release may add lines, and is recognised if it raises the version") {
  Pair pair("4");
  pair.gus.move(3);
  const std::string letter = writeLetter(pair.gus.match);
  CHECK(pair.hana.receive(pair.gus.key, "2" + letter.substr(1)) == Verdict::Newer);
  CHECK(pair.hana.receive(keyOf('W'), "2" + letter.substr(1)) == Verdict::Junk);
  CHECK(pair.hana.receive(pair.gus.key, letter + std::string(kMaxLetterBytes, 'x')) ==
        Verdict::Junk);
  for (std::size_t length = 0; length < letter.size(); ++length) {
    CHECK(pair.hana.receive(pair.gus.key, letter.substr(0, length)) == Verdict::Junk);
  }
  CHECK(pair.hana.receive(pair.gus.key, letter + "clock\n") == Verdict::News);
}

TEST_CASE("version 1 of a letter stays readable") {
  const std::string letter = "1\n8x7\ngold\n" + keyOf('H') + "\nHana\n" + keyOf('G') +
                             "\nGus\n1\n48?n1\n20\n0\n12\n3\n2\n";
  const auto match = readLetter(letter);
  REQUIRE(static_cast<bool>(match));
  CHECK(match->playerOf(Side::Red).name == "Hana");
  CHECK(match->round.asker() == Side::Red);
  CHECK(match->previous.record().ending() == Ending::resignationOf(Side::Red));
  CHECK(writeLetter(*match) == letter);
}

TEST_CASE("endless take-backs run out, so a letter stays within its limit") {
  Pair pair;
  for (pair.hana.move(0); pair.hana.can(Deed::Undo); pair.hana.move(0)) {
    pair.hana.perform(Deed::Undo);
  }
  CHECK_FALSE(pair.hana.can(Deed::Ask));
  CHECK(pair.hana.match.round.log().size() == kLastTakeBack + 1);
  CHECK(post(pair.hana, pair.gus) == Verdict::News);
}

}  // namespace
}  // namespace four::friends
