#include "page/friend/table.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

#include "page/friend/letter.hpp"

namespace four::friends {
namespace {

constexpr std::size_t kMaxStrays = 8;

/// Orders logs that took different courses, in the same way on every device.
bool outruns(std::string_view log, std::string_view other) {
  return std::pair(log.size(), log) > std::pair(other.size(), other);
}

void addStray(Table& table, const std::string& log) {
  std::vector<std::string>& strays = table.strays;
  const auto place =
      std::ranges::find_if(strays, [&](const std::string& each) { return !outruns(each, log); });
  if (place == strays.end() || *place != log) {
    strays.insert(place, log);
    strays.resize(std::min(strays.size(), kMaxStrays));
  }
}

/// The present round's log, as far as the friend is known to have it.
std::string_view confirmedLog(const Table& table) {
  const bool current = table.heard && table.heard->rematches == table.match.rematches;
  return current ? std::string_view(table.heard->round.log()) : std::string_view();
}

bool guestsDiffer(const Match& one, const Match& other) {
  return one.hasGuest() && other.hasGuest() && one.guest.key != other.guest.key;
}

/// Whether the host's word in `one` overrules that in `other` on who the guest is. They differ
/// only if two of the host's tabs each seated someone.
bool overrules(const std::optional<Match>& one, const std::optional<Match>& other) {
  const auto rank = [](const std::optional<Match>& match) {
    return match && match->hasGuest() ? std::pair(match->progress(), match->guest.key)
                                      : std::pair(0, std::string());
  };
  return rank(one) > rank(other);
}

/// Starts the rematch once both want it and have seen the same ending.
void startRematch(Table& table) {
  const Round& round = table.match.round;
  const auto side = table.side();
  if (!side || !round.isOver() || !round.wishes(*side).again || !table.heard ||
      table.heard->rematches != table.match.rematches || table.match.rematches == kMaxRematches) {
    return;
  }
  const Round& theirs = table.heard->round;
  if (theirs.wishes(opponent(*side)).again && theirs.log() == round.log() &&
      theirs.record() == round.record()) {
    table.match.rematch(round);
    table.strays.clear();
  }
}

/// Continues the present round, or failing that a stray, with the friend's copy of it.
bool follow(Table& table, const Round& theirs, Side author) {
  Round& round = table.match.round;
  if (auto next = round.continuedBy(theirs, author)) {
    round = std::move(*next);
    return true;
  }
  if (!outruns(theirs.log(), confirmedLog(table))) {
    return false;
  }
  for (const std::string& log : table.strays) {
    auto next = Round::replay(table.match.board(), log);
    if (next) {
      next->addWishes(round);
      next = next->continuedBy(theirs, author);
    }
    if (next) {
      addStray(table, round.log());
      round = std::move(*next);
      return true;
    }
  }
  return false;
}

/// Applies the other seat's letter. If it does not fit, the table is left half changed.
bool accept(Table& table, const Match& letter, Role author) {
  Match& match = table.match;
  if (!match.hasGuest()) {
    match.guest = letter.guest;
  }
  if (letter.rematches == match.rematches + 1) {
    const Side side = match.sideOf(author);
    // The ending that the friend left behind is final, whatever they confirmed before.
    table.heard.reset();
    if (!follow(table, letter.previous, side) || !match.round.isOver() ||
        !match.round.wishes(opponent(side)).again) {
      return false;
    }
    match.rematch(letter.previous);
    table.strays.clear();
  }
  if (letter.rematches > match.rematches ||
      (letter.rematches == match.rematches && !follow(table, letter.round, match.sideOf(author)))) {
    return false;
  }
  if (!table.heard || !table.heard->covers(letter)) {
    table.heard = letter;
  }
  startRematch(table);
  return true;
}

/// Takes a letter on trust: this seat's own, or a player's as a watcher sees it.
void believe(Table& table, const Match& letter) {
  Table copy{table.key, letter};
  if (table.heard && letter.covers(*table.heard)) {
    copy.heard = table.heard;
  }
  table.merge(copy);
}

Verdict receiveAsWatcher(Table& table, const Match& letter, Role author) {
  // Someone who asks for the seat has it only when the host says so.
  if (author == Role::Guest && !table.match.hasGuest()) {
    return Verdict::Stranger;
  }
  const Match before = table.match;
  believe(table, letter);
  if (author == Role::Host && !(table.heard && table.heard->covers(letter))) {
    table.heard = letter;
  }
  return table.match == before ? Verdict::Repeated : Verdict::News;
}

Verdict receiveAsPlayer(Table& table, const Match& letter, Role author) {
  if (table.heard && table.heard->covers(letter)) {
    return letter.covers(*table.heard) ? Verdict::Repeated : Verdict::Old;
  }
  Table next = table;
  if (!accept(next, letter, author)) {
    return Verdict::Misfit;
  }
  const bool news = next.match != table.match;
  table = std::move(next);
  return news ? Verdict::News : Verdict::Receipt;
}

Verdict receiveOwn(Table& table, const Match& letter) {
  const Match before = table.match;
  if (table.role()) {
    believe(table, letter);
    if (letter.covers(table.match)) {
      table.markSent();
    }
  }
  return table.match == before ? Verdict::Own : Verdict::News;
}

}  // namespace

std::optional<Side> Table::side() const {
  const auto own = role();
  return own ? std::optional(match.sideOf(*own)) : std::nullopt;
}

void Table::sit(const Player& player) {
  if (!match.hasGuest() && player.key != match.host.key) {
    key = player.key;
    match.guest = player;
  }
}

bool Table::canMove() const {
  const Round& round = match.round;
  return side() == round.writer() && !round.isOver() && !round.log().ends_with(kAsk);
}

void Table::move(int column) {
  match.round.write(static_cast<char>('1' + column));
}

bool Table::can(Deed deed) const {
  const auto own = side();
  const Round& round = match.round;
  if (!own || round.isOver() != (deed == Deed::Rematch)) {
    return false;
  }
  const bool waiting = round.writer() != *own;
  const bool fresh = round.wishes(*own).asked < round.log().size();
  switch (deed) {
    case Deed::Undo: {
      // Whatever has happened since, the move itself must never have left.
      Match moved = match;
      moved.round.wishes(Side::Red) = moved.round.wishes(Side::Gold) = {};
      moved.guest = {};
      return waiting && fresh && round.allows(kUndo) && sent < moved.progress() &&
             confirmedLog(*this).size() < round.log().size();
    }
    case Deed::Ask:
      return match.hasGuest() && !round.asker() && fresh && round.allows(waiting ? kGrant : kAsk);
    case Deed::Grant:
    case Deed::Refuse:
      return round.asker() == opponent(*own);
    case Deed::Resign:
      return match.hasGuest();
    case Deed::Rematch:
      return !round.wishes(*own).again && match.rematches < kMaxRematches;
  }
  return false;
}

void Table::perform(Deed deed) {
  Round& round = match.round;
  const Side own = side().value_or(Side::Red);
  switch (deed) {
    case Deed::Undo:
      addStray(*this, round.log());
      round.write(kUndo);
      break;
    case Deed::Ask:
      if (round.writer() == own) {
        round.write(kAsk);
      } else {
        round.wishes(own).asked = round.log().size();
      }
      break;
    case Deed::Grant:
      round.write(kGrant);
      break;
    case Deed::Refuse:
      round.write(kRefuse);
      break;
    case Deed::Resign:
      round.wishes(own).resigned = true;
      break;
    case Deed::Rematch:
      round.wishes(own).again = true;
      startRematch(*this);
      break;
  }
}

Verdict Table::receive(std::string_view from, std::string_view letter) {
  const auto theirs = readLetter(letter);
  if (!theirs) {
    const bool trusted = match.roleOf(from) || !match.hasGuest();
    return trusted && theirs.error() == LetterError::Newer ? Verdict::Newer : Verdict::Junk;
  }
  const auto author = theirs->roleOf(from);
  if (!author || !match.sharesTerms(*theirs)) {
    return Verdict::Stranger;
  }
  if (from == key) {
    return receiveOwn(*this, *theirs);
  }
  if (!guestsDiffer(match, *theirs)) {
    return role() ? receiveAsPlayer(*this, *theirs, *author)
                  : receiveAsWatcher(*this, *theirs, *author);
  }
  if (author == Role::Guest) {
    return Verdict::Latecomer;
  }
  if (!overrules(*theirs, heard)) {
    return Verdict::Old;
  }
  const bool seated = role().has_value();
  *this = {key, *theirs, *theirs};
  return seated ? Verdict::Displaced : Verdict::News;
}

void Table::merge(const Table& other) {
  if (!match.sharesTerms(other.match)) {
    return;
  }
  if (key.empty()) {
    key = other.key;
  }
  if (guestsDiffer(match, other.match)) {
    if (role() == Role::Host ? overrules(other.match, match) : overrules(other.heard, heard)) {
      *this = {key, other.match, other.heard, other.strays, other.sent};
    }
    return;
  }
  const std::string& log = match.round.log();
  const std::string& otherLog = other.match.round.log();
  const bool sameRound = match.rematches == other.match.rematches;
  const bool forked = sameRound && !log.starts_with(otherLog) && !otherLog.starts_with(log);
  bool otherLeads = sameRound ? outruns(otherLog, log) : other.match.rematches > match.rematches;
  if (forked && confirmedLog(*this) != confirmedLog(other)) {
    otherLeads = outruns(confirmedLog(other), confirmedLog(*this));
  }

  Table merged = otherLeads ? other : *this;
  const Table& behind = otherLeads ? *this : other;
  merged.key = key;
  if (!merged.match.hasGuest()) {
    merged.match.guest = behind.match.guest;
  }
  if (sameRound) {
    merged.match.round.addWishes(behind.match.round);
    for (const std::string& stray : behind.strays) {
      addStray(merged, stray);
    }
  }
  if (forked) {
    addStray(merged, behind.match.round.log());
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
