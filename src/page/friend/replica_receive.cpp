// How a replica takes a letter.

#include <string>
#include <string_view>
#include <utility>

#include "page/friend/letter.hpp"
#include "page/friend/replica.hpp"
#include "page/friend/replica_rules.hpp"

namespace four::friends {
namespace {

/// Continues the present game, or failing that a fork, with the friend's copy of it.
bool follow(Replica& replica, const Scoresheet& theirs, Role role) {
  const Side author = replica.letter.seatOf(role);
  Scoresheet& sheet = replica.letter.sheet;
  if (auto next = sheet.continuedBy(theirs, author)) {
    sheet = std::move(*next);
    return true;
  }
  if (!outruns(theirs.log(), confirmedLog(replica))) {
    return false;
  }
  for (const std::string& log : replica.forks) {
    auto next = sheet.withLog(log);
    if (next) {
      next->addDeclarations(sheet);
      next = next->continuedBy(theirs, author);
    }
    if (next) {
      addFork(replica, sheet.log());
      sheet = std::move(*next);
      return true;
    }
  }
  return false;
}

/// Applies the other seat's letter. If it does not fit, the replica is left half changed.
bool accept(Replica& replica, const Letter& theirs, Role author) {
  Letter& letter = replica.letter;
  if (!letter.hasGuest()) {
    replica.invitation = letter;
    letter.guest = theirs.guest;
  }
  if (theirs.rematches == letter.rematches + 1) {
    // The ending that the friend left behind is final, whatever they confirmed before.
    replica.heard.reset();
    if (!follow(replica, theirs.previous, author) || !letter.sheet.isOver()) {
      return false;
    }
    const bool offered = letter.sheet.declared(opponent(letter.sideOf(author))).offersRematch;
    letter.rematch(theirs.previous);
    replica.forks.clear();
    if (!offered && letter.earlier.games() == 0) {
      return false;
    }
  }
  // Each side counts the score for itself, so the friend's can only agree with it.
  if (theirs.rematches > letter.rematches ||
      (theirs.rematches == letter.rematches &&
       (theirs.earlier != letter.earlier || !follow(replica, theirs.sheet, author)))) {
    return false;
  }
  if (!replica.heard || !replica.heard->covers(theirs)) {
    replica.heard = theirs;
  }
  startRematch(replica);
  return true;
}

Arrival receiveAsWatcher(Replica& replica, const Letter& theirs, Role author) {
  const Letter before = replica.letter;
  believe(replica, theirs);
  if (author == Role::Host && !(replica.heard && replica.heard->covers(theirs))) {
    replica.heard = theirs;
  }
  return replica.letter == before ? Arrival::Repeated : Arrival::News;
}

Arrival receiveAsPlayer(Replica& replica, const Letter& theirs, Role author) {
  if (replica.heard && replica.heard->covers(theirs)) {
    return theirs.covers(*replica.heard) ? Arrival::Repeated : Arrival::Old;
  }
  Replica next = replica;
  if (!accept(next, theirs, author)) {
    return Arrival::Misfit;
  }
  const bool news = next.letter != replica.letter;
  replica = std::move(next);
  return news ? Arrival::News : Arrival::Receipt;
}

Arrival receiveOwn(Replica& replica, const Letter& theirs) {
  const Letter before = replica.letter;
  if (replica.role()) {
    believe(replica, theirs);
    if (theirs.covers(replica.letter)) {
      replica.markSent();
    }
  }
  return replica.letter == before ? Arrival::Own : Arrival::News;
}

/// Takes the letter of a guest other than the one who is seated here.
Arrival receiveClaim(Replica& replica, const Letter& theirs) {
  if (!replica.seatInDoubt() || !theirs.guest.joinedBefore(replica.letter.guest)) {
    return Arrival::Latecomer;
  }
  if (replica.invitation) {
    Replica next{replica.key, *replica.invitation, {}, replica.forks, replica.sent};
    if (!accept(next, theirs, Role::Guest)) {
      return Arrival::Latecomer;
    }
    replica = std::move(next);
    return Arrival::Reseated;
  }
  const bool seated = replica.role().has_value();
  if (seated) {
    replica.withdrawn = replica.letter;
  }
  replica.letter = theirs;
  return seated ? Arrival::Displaced : Arrival::News;
}

/// Takes the host's word that the guest is not the one who is seated here.
Arrival receiveVerdict(Replica& replica, const Letter& theirs) {
  if (!overrules(theirs, replica.heard)) {
    return Arrival::Old;
  }
  if (replica.withdrawn && theirs.guest.key == replica.key) {
    Replica back{replica.key, *replica.withdrawn, {}, replica.forks, replica.sent};
    if (accept(back, theirs, Role::Host)) {
      replica = std::move(back);
      return Arrival::News;
    }
  }
  const bool seated = replica.role().has_value();
  replica = {replica.key, theirs, theirs};
  return seated ? Arrival::Displaced : Arrival::News;
}

}  // namespace

Arrival Replica::receive(std::string_view from, std::string_view text) {
  const auto theirs = readLetter(text);
  if (!theirs) {
    const bool trusted = letter.roleOf(from) || !letter.hasGuest();
    return trusted && theirs.error() == LetterError::Newer ? Arrival::Newer : Arrival::Junk;
  }
  const auto author = theirs->roleOf(from);
  if (!author || !letter.sharesTerms(*theirs)) {
    return Arrival::Stranger;
  }
  if (from == key) {
    return receiveOwn(*this, *theirs);
  }
  if (!guestsDiffer(letter, *theirs)) {
    return role() ? receiveAsPlayer(*this, *theirs, *author)
                  : receiveAsWatcher(*this, *theirs, *author);
  }
  return author == Role::Guest ? receiveClaim(*this, *theirs) : receiveVerdict(*this, *theirs);
}

bool Replica::mayCatchUp(const Letter& theirs) const {
  if (!role() || theirs.guest.key != letter.guest.key) {
    return false;
  }
  return scoresDiffer(letter, theirs)
             ? theirs.previous.log() != letter.previous.log()
             : theirs.progress() > letter.progress() && letter.mayLeadTo(theirs);
}

void Replica::catchUp(const Letter& theirs) {
  if (scoresDiffer(letter, theirs)) {
    letter = theirs;
    heard = theirs;
    forks.clear();
    sent = -1;
  } else {
    merge({key, theirs, theirs});
  }
}

}  // namespace four::friends
