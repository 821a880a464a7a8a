// How two copies of one seat's replica become one.

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "page/friend/letter.hpp"
#include "page/friend/replica.hpp"
#include "page/friend/replica_rules.hpp"

namespace four::friends {
namespace {

/// Whether `other`, a copy of one seat's replica with a different guest, has the right one.
bool givesWay(const Replica& replica, const Replica& other) {
  if (replica.seatInDoubt() != other.seatInDoubt()) {
    return replica.seatInDoubt();
  }
  if (replica.seatInDoubt()) {
    return other.letter.guest.joinedBefore(replica.letter.guest);
  }
  return replica.role() == Role::Host ? overrules(other.letter, replica.letter)
                                      : overrules(other.heard, replica.heard);
}

/// Joins two copies that differ on the guest. The moves that this seat made in either are kept.
void chooseGuest(Replica& replica, Replica other) {
  other.key = replica.key;
  if (givesWay(replica, other)) {
    std::swap(replica, other);
  }
  const std::optional<Letter> claim = other.role() == Role::Guest ? other.letter : other.withdrawn;
  if (claim && replica.role() == Role::Guest) {
    believe(replica, *claim);
  } else if (claim) {
    replica.withdrawn = claim;
  }
}

/// The host's seat stays in doubt only if neither copy has done anything since the invitation.
std::optional<Letter> sharedInvitation(const Replica& one, const Replica& other) {
  const std::optional<Letter>& kept = one.invitation ? one.invitation : other.invitation;
  const bool untouched = kept && (one.invitation || kept->covers(one.letter)) &&
                         (other.invitation || kept->covers(other.letter));
  return untouched ? kept : std::nullopt;
}

}  // namespace

void Replica::merge(const Replica& other) {
  if (!letter.sharesTerms(other.letter)) {
    return;
  }
  if (key.empty()) {
    key = other.key;
  }
  if (guestsDiffer(letter, other.letter)) {
    chooseGuest(*this, other);
    return;
  }
  if (scoresDiffer(letter, other.letter)) {
    const auto rank = [](const Replica& each) {
      return std::tuple(isAgreed(each), each.letter.progress(), each.letter.previous.log());
    };
    if (rank(other) > rank(*this)) {
      const std::string own = key;
      *this = other;
      key = own;
    }
    return;
  }
  const std::string& log = letter.sheet.log();
  const std::string& otherLog = other.letter.sheet.log();
  const bool sameGame = letter.rematches == other.letter.rematches;
  const bool forked = sameGame && !log.starts_with(otherLog) && !otherLog.starts_with(log);
  bool otherLeads = sameGame ? outruns(otherLog, log) : other.letter.rematches > letter.rematches;
  if (forked && confirmedLog(*this) != confirmedLog(other)) {
    otherLeads = outruns(confirmedLog(other), confirmedLog(*this));
  }

  Replica merged = otherLeads ? other : *this;
  const Replica& behind = otherLeads ? *this : other;
  merged.key = key;
  merged.entered = std::max(entered, other.entered);
  merged.invitation = sharedInvitation(*this, other);
  merged.withdrawn = withdrawn ? withdrawn : other.withdrawn;
  // Someone who joined in two tabs keeps the earlier time, or two guests could each give way.
  if (!merged.letter.hasGuest() || behind.letter.guest.joinedBefore(merged.letter.guest)) {
    merged.letter.guest = behind.letter.guest;
  }
  if (sameGame) {
    merged.letter.sheet.addDeclarations(behind.letter.sheet);
    for (const std::string& fork : behind.forks) {
      addFork(merged, fork);
    }
  }
  if (forked) {
    addFork(merged, behind.letter.sheet.log());
  } else {
    merged.sent = std::max(sent, other.sent);
    if (behind.heard && (!merged.heard || behind.heard->progress() > merged.heard->progress())) {
      merged.heard = behind.heard;
    }
  }
  *this = std::move(merged);
  startRematch(*this);
}

}  // namespace four::friends
