#include "page/friend/replica.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

#include "page/friend/letter.hpp"

namespace four::friends {
namespace {

constexpr std::size_t kMaxForks = 8;

/// Orders logs that took different courses, in the same way on every device.
bool outruns(std::string_view log, std::string_view other) {
  return std::pair(log.size(), log) > std::pair(other.size(), other);
}

void addFork(Replica& replica, const std::string& log) {
  std::vector<std::string>& forks = replica.forks;
  const auto place =
      std::ranges::find_if(forks, [&](const std::string& each) { return !outruns(each, log); });
  if (place == forks.end() || *place != log) {
    forks.insert(place, log);
    forks.resize(std::min(forks.size(), kMaxForks));
  }
}

/// Whether the friend's latest letter is of the present game, and so has the same score.
bool isAgreed(const Replica& replica) {
  return replica.heard && replica.heard->rematches == replica.letter.rematches;
}

/// The present game's log, as far as the friend is known to have it.
std::string_view confirmedLog(const Replica& replica) {
  return isAgreed(replica) ? std::string_view(replica.heard->sheet.log()) : std::string_view();
}

bool guestsDiffer(const Letter& one, const Letter& other) {
  return one.hasGuest() && other.hasGuest() && one.guest.key != other.guest.key;
}

/// Whether the two are in one game, but came to it with different scores.
bool scoresDiffer(const Letter& one, const Letter& other) {
  return one.rematches == other.rematches && one.earlier != other.earlier;
}

/// Whether the host's word in `one` overrules that in `other` on who the guest is. They differ
/// only if two of the host's tabs each seated someone.
bool overrules(const std::optional<Letter>& one, const std::optional<Letter>& other) {
  const auto rank = [](const std::optional<Letter>& letter) {
    return letter && letter->hasGuest() ? std::pair(letter->progress(), letter->guest.key)
                                        : std::pair(0, std::string());
  };
  return rank(one) > rank(other);
}

/// Starts the rematch once both want it and have seen the same ending.
void startRematch(Replica& replica) {
  const Scoresheet& sheet = replica.letter.sheet;
  const auto side = replica.side();
  if (!side || !sheet.isOver() || !sheet.declared(*side).offersRematch || !replica.heard ||
      replica.heard->rematches != replica.letter.rematches ||
      replica.letter.rematches == kMaxRematches) {
    return;
  }
  const Scoresheet& theirs = replica.heard->sheet;
  if (theirs.declared(opponent(*side)).offersRematch && theirs.log() == sheet.log() &&
      theirs.record() == sheet.record()) {
    replica.letter.rematch(sheet);
    replica.forks.clear();
  }
}

/// Whether a match may go on without the friend's word. The ending must be one that nothing on its
/// way can change, as a move or a resignation could change this player's own resignation.
bool mayGoOn(const Replica& replica, Side own) {
  const Letter& letter = replica.letter;
  return letter.isBetweenGames() && letter.hasGuest() && letter.rematches < kMaxRematches &&
         (letter.sheet.position().isOver() || letter.sheet.declared(opponent(own)).resigned ||
          replica.delivered());
}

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

/// Takes a letter on trust: this seat's own, or a player's as a watcher sees it.
void believe(Replica& replica, const Letter& theirs) {
  Replica copy{replica.key, theirs};
  if (replica.heard && theirs.covers(*replica.heard)) {
    copy.heard = replica.heard;
  }
  replica.merge(copy);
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
