#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "page/friend/replica.hpp"

namespace four::test {

/// A fingerprint for tests, where a letter's sender is simply stated.
inline std::string keyOf(char symbol) {
  return std::string(22, symbol);
}

inline friends::Arrival post(const friends::Replica& from, friends::Replica& to) {
  return to.receive(from.key, writeLetter(from.letter));
}

/// Hana's, when she has just made the invitation.
inline friends::Replica hostOf(Side side, const friends::Terms& terms, std::uint64_t seed = 0) {
  return {keyOf('H'),
          friends::Letter::invitation({keyOf('H'), "Hana"}, side == Side::Red, terms, seed)};
}

inline friends::Replica visitorOf(const friends::Replica& host) {
  return {"", host.letter, host.letter};
}

/// Hana is the host and plays Red. Gus has joined, and she knows it.
struct Pair {
  explicit Pair(std::string_view moves = "", const friends::Terms& terms = {})
      : hana(hostOf(Side::Red, terms)) {
    gus.sit({keyOf('G'), "Gus"});
    exchange();
    hana.confirmSeat();
    play(moves);
  }

  void play(std::string_view moves) {
    for (const char column : moves) {
      friends::Replica& mover = hana.canMove() ? hana : gus;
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
  friends::Arrival claim(std::string_view log) {
    friends::Letter forged = gus.letter;
    forged.sheet = forged.sheet.withLog(log).value();
    return hana.receive(gus.key, writeLetter(forged));
  }

  friends::Replica hana;
  friends::Replica gus = visitorOf(hana);
};

}  // namespace four::test
