#include "page/friend/replica.hpp"

#include <doctest/doctest.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "page/friend/letter.hpp"
#include "page/friend/replicas.hpp"

namespace four::friends {
namespace {

using test::keyOf;
using test::Pair;
using test::post;
using test::visitorOf;

TEST_CASE("old, repeated and own letters change nothing, and are told apart") {
  Pair pair("44");
  const Replica earlier = pair.gus;
  pair.hana.move(2);
  pair.exchange();
  pair.gus.move(2);
  CHECK(post(pair.gus, pair.hana) == Arrival::News);
  const Letter letter = pair.hana.letter;
  CHECK(post(pair.gus, pair.hana) == Arrival::Repeated);
  CHECK(post(earlier, pair.hana) == Arrival::Old);
  CHECK(post(pair.hana, pair.hana) == Arrival::Own);
  CHECK(pair.hana.letter == letter);
}

TEST_CASE("a move counts as delivered only when the friend's letter holds it") {
  Pair pair;
  pair.hana.move(3);
  CHECK(pair.hana.unsent());
  pair.hana.markSent();
  CHECK_FALSE(pair.hana.unsent());
  CHECK_FALSE(pair.hana.delivered());
  post(pair.hana, pair.gus);
  CHECK(post(pair.gus, pair.hana) == Arrival::Receipt);
  CHECK(pair.hana.delivered());
}

TEST_CASE("a friend cannot act for the other seat, or change what was played") {
  Pair pair("445");
  const Replica before = pair.hana;
  // Her move too; her move changed; his own changed; a take-back unasked; asking for her; her undo.
  for (const std::string_view log : {"44512", "4461", "4351", "445y", "4451?", "445u"}) {
    CAPTURE(log);
    CHECK(pair.claim(log) == Arrival::Misfit);
  }
  Letter forged = pair.gus.letter;
  forged.sheet.declared(Side::Red).resigned = true;
  CHECK(pair.hana.receive(pair.gus.key, writeLetter(forged)) == Arrival::Misfit);
  forged.rematch(forged.sheet);
  CHECK(pair.hana.receive(pair.gus.key, writeLetter(forged)) == Arrival::Misfit);
  CHECK(pair.hana == before);

  CHECK(pair.claim("4451") == Arrival::News);
  CHECK(pair.claim("4451u2") == Arrival::Misfit);
}

TEST_CASE("a watcher follows the game, but can neither sit nor move for a player") {
  Pair pair("4");
  Replica watcher = visitorOf(pair.hana);
  watcher.sit({keyOf('W'), "Wes"});
  CHECK_FALSE(watcher.role());
  CHECK_FALSE(watcher.canMove());
  CHECK_FALSE(watcher.can(Command::Resign));

  pair.gus.move(0);
  CHECK(pair.hana.receive(keyOf('W'), writeLetter(pair.gus.letter)) == Arrival::Stranger);
  CHECK(post(pair.gus, watcher) == Arrival::News);
  CHECK(watcher.letter.sheet.log() == "41");
}

TEST_CASE("of two who take the seat at once, the host keeps the first and the other watches") {
  Replica hana = test::hostOf(Side::Gold, {{}, kBoards.back()});
  Replica gus = visitorOf(hana);
  Replica lee = visitorOf(hana);
  gus.sit({keyOf('G'), "Gus"});
  lee.sit({keyOf('L'), "Lee"});
  gus.move(0);
  lee.move(1);
  CHECK(post(lee, gus) == Arrival::Latecomer);
  CHECK(post(gus, hana) == Arrival::News);
  CHECK(post(lee, hana) == Arrival::Latecomer);
  CHECK(post(hana, lee) == Arrival::Displaced);
  CHECK_FALSE(lee.role());
  CHECK(lee.letter == gus.letter);
}

/// Gus has joined and moved, and so has Lee a little later. Hana has heard from neither.
struct Race {
  Race() {
    gus.sit({keyOf('G'), "Gus", 1000});
    gus.move(0);
    lee.sit({keyOf('A'), "Lee", 2000});
    lee.move(1);
  }

  Replica hana = test::hostOf(Side::Gold, {});
  Replica gus = visitorOf(hana);
  Replica lee = visitorOf(hana);
};

TEST_CASE_FIXTURE(Race, "a visitor who has heard of a claim cannot sit") {
  Replica visitor = visitorOf(hana);
  post(gus, visitor);
  visitor.sit({keyOf('W'), "Wes", 3000});
  CHECK_FALSE(visitor.role());
  CHECK(visitor.letter == gus.letter);
}

TEST_CASE_FIXTURE(Race, "the seat passes to the earlier guest until the host has acted") {
  post(lee, hana);
  const Replica staleTab = hana;
  SUBCASE("she has only looked") {
    CHECK(post(gus, hana) == Arrival::Reseated);
    hana.merge(staleTab);
    CHECK(hana.letter == gus.letter);
    CHECK(post(lee, hana) == Arrival::Latecomer);
  }
  SUBCASE("she has moved") {
    hana.move(3);
    hana.merge(staleTab);
    CHECK(post(gus, hana) == Arrival::Latecomer);
    CHECK(hana.letter.sheet.log() == "24");
  }
}

TEST_CASE_FIXTURE(Race, "a guest who gave way has the seat back if the host had answered them") {
  post(lee, hana);
  hana.move(3);
  CHECK(post(lee, gus) == Arrival::Latecomer);
  CHECK(post(gus, lee) == Arrival::Displaced);
  CHECK_FALSE(lee.role());
  CHECK(post(hana, lee) == Arrival::News);
  CHECK(lee.canMove());
  CHECK(post(gus, lee) == Arrival::Latecomer);
  CHECK(post(hana, gus) == Arrival::Displaced);
}

TEST_CASE_FIXTURE(Race, "a guest who joins again in another tab is still the first") {
  Replica again = visitorOf(hana);
  again.sit({keyOf('G'), "Gus", 3000});
  again.move(6);
  gus.merge(again);
  CHECK(post(lee, gus) == Arrival::Latecomer);
}

TEST_CASE_FIXTURE(Race, "a move is kept when its tab gave way and the guest's other tab did not") {
  Replica first = visitorOf(hana);
  first.sit({keyOf('A'), "Lee", 500});
  post(lee, hana);
  hana.move(3);
  REQUIRE(post(gus, lee) == Arrival::Displaced);
  const Replica displaced = lee;
  lee.merge(first);
  first.merge(displaced);
  for (Replica* tab : {&lee, &first}) {
    CHECK(post(hana, *tab) == Arrival::News);
    CHECK(tab->letter.sheet.log() == "24");
  }
}

TEST_CASE("a take-back returns to before the asker's last move") {
  Pair pair("445");
  SUBCASE("asked before the reply") {}
  SUBCASE("asked after the reply") {
    pair.gus.move(0);
    pair.exchange();
  }
  pair.hana.perform(Command::Ask);
  CHECK_FALSE(pair.hana.canMove());
  pair.exchange();
  REQUIRE(pair.gus.can(Command::Grant));
  pair.gus.perform(Command::Grant);
  pair.exchange();
  CHECK(pair.hana.letter.sheet.position().discCount() == 2);
  CHECK(pair.hana.canMove());
  CHECK_FALSE(pair.gus.canMove());
}

TEST_CASE("a refused take-back cannot be asked for again at once") {
  Pair pair("44");
  pair.hana.perform(Command::Ask);
  pair.exchange();
  pair.gus.perform(Command::Refuse);
  pair.exchange();
  CHECK(pair.hana.canMove());
  CHECK_FALSE(pair.hana.can(Command::Ask));
}

TEST_CASE("a move can be undone only until it is sent") {
  Pair pair("44");
  pair.hana.move(0);
  REQUIRE(pair.hana.can(Command::Undo));
  pair.hana.perform(Command::Undo);
  pair.hana.move(1);
  pair.hana.markSent();
  CHECK_FALSE(pair.hana.can(Command::Undo));
  CHECK(post(pair.hana, pair.gus) == Arrival::News);
  CHECK(pair.gus.letter.sheet.position().height(0) == 0);
  CHECK(pair.gus.letter.sheet.position().height(1) == 1);
}

TEST_CASE("when both resign at once they agree on who lost") {
  Pair pair("4");
  pair.hana.perform(Command::Resign);
  pair.gus.perform(Command::Resign);
  pair.exchange();
  CHECK(pair.hana.letter.sheet.record().winner() == Side::Red);
  CHECK(pair.gus.letter.sheet.record().winner() == Side::Red);
}

TEST_CASE("a rematch swaps colours on an empty board, whatever old letters arrive") {
  Pair pair("1212121");
  pair.hana.perform(Command::Rematch);
  const Replica offer = pair.hana;
  pair.exchange();
  pair.gus.perform(Command::Rematch);
  pair.gus.move(3);
  pair.exchange();
  CHECK(post(offer, pair.gus) == Arrival::Old);
  for (const Replica* replica : {&pair.hana, &pair.gus}) {
    CHECK(replica->letter.sheet.log() == "4");
    CHECK(replica->letter.previous.record().winner() == Side::Red);
  }
  CHECK(pair.hana.side() == Side::Gold);
  CHECK(pair.hana.canMove());
}

TEST_CASE("when two tabs move at once, both follow the move that the friend got") {
  for (const int received : {0, 6}) {
    Pair pair("44");
    Replica second = pair.hana;
    pair.hana.move(received);
    second.move(6 - received);
    post(pair.hana, pair.gus);
    second.merge(pair.hana);
    pair.gus.move(3);
    CHECK(post(pair.gus, second) == Arrival::News);
    CHECK(second.letter == pair.gus.letter);
  }
}

TEST_CASE("a later release may add lines, and is recognised if it raises the version") {
  Pair pair("4");
  pair.gus.move(3);
  const std::string text = writeLetter(pair.gus.letter);
  CHECK(pair.hana.receive(pair.gus.key, "3" + text.substr(1)) == Arrival::Newer);
  CHECK(pair.hana.receive(keyOf('W'), "3" + text.substr(1)) == Arrival::Junk);
  CHECK(pair.hana.receive(pair.gus.key, text + std::string(kMaxLetterBytes, 'x')) == Arrival::Junk);
  for (std::size_t length = 0; length < text.size(); ++length) {
    CHECK(pair.hana.receive(pair.gus.key, text.substr(0, length)) == Arrival::Junk);
  }
  CHECK(pair.hana.receive(pair.gus.key, text + "clock\n") == Arrival::News);
}

TEST_CASE("version 1 of a letter stays readable") {
  const std::string text = "1\n8x7\ngold\n" + keyOf('H') + "\nHana\n" + keyOf('G') +
                           "\nGus\n1\n48?n1\n20\n0\n12\n3\n2\n";
  const auto letter = readLetter(text);
  REQUIRE(static_cast<bool>(letter));
  CHECK(letter->playerOf(Side::Red).name == "Hana");
  CHECK(letter->sheet.asker() == Side::Red);
  CHECK(letter->previous.record().ending() == Ending::resignationOf(Side::Red));
  CHECK(writeLetter(*letter) == text);
}

TEST_CASE("endless take-backs run out, so a letter stays within its limit") {
  Pair pair;
  for (pair.hana.move(0); pair.hana.can(Command::Undo); pair.hana.move(0)) {
    pair.hana.perform(Command::Undo);
  }
  CHECK_FALSE(pair.hana.can(Command::Ask));
  CHECK(pair.hana.letter.sheet.log().size() == kLastTakeBack + 1);
  CHECK(post(pair.hana, pair.gus) == Arrival::News);
}

}  // namespace
}  // namespace four::friends
