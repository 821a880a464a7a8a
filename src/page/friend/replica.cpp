// What a player can do with a replica. replica_receive.cpp and replica_merge.cpp take in the rest.

#include "page/friend/replica.hpp"

#include <optional>

#include "page/friend/letter.hpp"
#include "page/friend/replica_rules.hpp"

namespace four::friends {
namespace {

/// Whether a match may go on without the friend's word. The ending must be one that nothing on its
/// way can change, as a move or a resignation could change this player's own resignation.
bool mayGoOn(const Replica& replica, Side own) {
  const Letter& letter = replica.letter;
  return letter.isBetweenGames() && letter.hasGuest() && letter.rematches < kMaxRematches &&
         (letter.sheet.position().isOver() || letter.sheet.declared(opponent(own)).resigned ||
          replica.delivered());
}

}  // namespace

bool Replica::seatInDoubt() const {
  if (role() == Role::Host) {
    return invitation.has_value();
  }
  // A third turn shows that the host has answered, even to a device that has no letter of theirs.
  return letter.hasGuest() && !(heard && heard->hasGuest()) && letter.rematches == 0 &&
         letter.sheet.turns() <= 2;
}

bool Replica::unsent() const {
  const auto own = role();
  if (!own) {
    return false;
  }
  const auto lacks = [&](const Letter& news) {
    return !(heard && heard->covers(news)) && sent < news.progress();
  };
  if (letter.earlier.games() == 0 || letter.sheet != letter.sheet.blank()) {
    return lacks(letter);
  }
  // Going on is no news, except to a friend who resigned and waits to hear that it arrived.
  const Letter before = letter.rewound();
  const bool awaited = !before.sheet.position().isOver() &&
                       before.sheet.declared(opponent(before.sideOf(*own))).resigned;
  return lacks(awaited ? letter : before);
}

bool Replica::lingers() const {
  return role() && letter.earlier.games() > 0 && entered < letter.rematches &&
         letter.sheet.turns() <= (letter.starter() == role() ? 0 : 1) && !letter.sheet.isOver();
}

void Replica::markSent() {
  sent = letter.progress();
  confirmSeat();
}

std::optional<Side> Replica::side() const {
  const auto own = role();
  return own ? std::optional(letter.sideOf(*own)) : std::nullopt;
}

void Replica::sit(const Player& player) {
  if (!letter.hasGuest() && player.key != letter.host.key) {
    key = player.key;
    letter.guest = player;
  }
}

bool Replica::canMove() const {
  const Scoresheet& sheet = letter.sheet;
  return side() == sheet.writer() && !sheet.isOver() && !sheet.log().ends_with(kAsk);
}

void Replica::move(int column) {
  confirmSeat();
  letter.sheet.write(static_cast<char>('1' + column));
}

bool Replica::can(Command command) const {
  const auto own = side();
  const Scoresheet& sheet = letter.sheet;
  if (own && command == Command::Next) {
    return lingers() || mayGoOn(*this, *own);
  }
  if (!own || sheet.isOver() != (command == Command::Rematch)) {
    return false;
  }
  const bool waiting = sheet.writer() != *own;
  const bool fresh = sheet.declared(*own).asked < sheet.log().size();
  switch (command) {
    case Command::Undo: {
      // Whatever has happened since, the move itself must never have left.
      Letter moved = letter;
      moved.sheet.declared(Side::Red) = moved.sheet.declared(Side::Gold) = {};
      moved.guest = {};
      return waiting && fresh && sheet.allows(kUndo) && sent < moved.progress() &&
             confirmedLog(*this).size() < sheet.log().size();
    }
    case Command::Ask:
      return letter.hasGuest() && !sheet.asker() && fresh && sheet.allows(waiting ? kGrant : kAsk);
    case Command::Grant:
    case Command::Refuse:
      return sheet.asker() == opponent(*own);
    case Command::Swap:
      return !waiting && sheet.allows(kSwap);
    case Command::Resign:
      return letter.hasGuest();
    case Command::Rematch:
      return !sheet.declared(*own).offersRematch && !letter.isBetweenGames() &&
             letter.rematches < kMaxRematches;
    case Command::Next:
      break;
  }
  return false;
}

void Replica::perform(Command command) {
  confirmSeat();
  Scoresheet& sheet = letter.sheet;
  const Side own = side().value_or(Side::Red);
  switch (command) {
    case Command::Undo:
      addFork(*this, sheet.log());
      sheet.write(kUndo);
      break;
    case Command::Ask:
      if (sheet.writer() == own) {
        sheet.write(kAsk);
      } else {
        sheet.declared(own).asked = sheet.log().size();
      }
      break;
    case Command::Grant:
      sheet.write(kGrant);
      break;
    case Command::Refuse:
      sheet.write(kRefuse);
      break;
    case Command::Swap:
      sheet.write(kSwap);
      break;
    case Command::Next:
      if (sheet.isOver()) {
        letter.rematch(sheet);
        forks.clear();
      }
      entered = letter.rematches;
      break;
    case Command::Resign:
      sheet.declared(own).resigned = true;
      break;
    case Command::Rematch:
      sheet.declared(own).offersRematch = true;
      startRematch(*this);
      break;
  }
}

}  // namespace four::friends
