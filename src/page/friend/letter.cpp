#include "page/friend/letter.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace four::friends {

bool Player::joinedBefore(const Player& other) const {
  return joined != 0 && std::tie(joined, key) < std::tie(other.joined, other.key);
}

Letter Letter::invitation(Player host, bool starts, const Terms& terms, std::uint64_t seed) {
  const Scoresheet sheet(terms, terms.firstOpening(seed));
  return {std::move(host), {}, starts ? sheet.writer() : opponent(sheet.writer()), 0, sheet, {}};
}

std::optional<Role> Letter::roleOf(std::string_view key) const {
  if (key.empty() || (key != host.key && key != guest.key)) {
    return std::nullopt;
  }
  return key == host.key ? Role::Host : Role::Guest;
}

Side Letter::seatOf(Role role) const {
  return (role == Role::Host) == (rematches % 2 == 0) ? firstSide : opponent(firstSide);
}

Role Letter::starter() const {
  return sheet.blank().writer() == seatOf(Role::Host) ? Role::Host : Role::Guest;
}

const Player& Letter::playerOf(Side side) const {
  return side == sideOf(Role::Host) ? host : guest;
}

bool Letter::sharesTerms(const Letter& other) const {
  return host == other.host && firstSide == other.firstSide && terms() == other.terms();
}

bool Letter::covers(const Letter& other) const {
  return (!other.hasGuest() || guest.key == other.guest.key) &&
         (rematches > other.rematches ||
          (rematches == other.rematches && sheet.covers(other.sheet)));
}

int Letter::progress() const {
  // An entry of the log outweighs all seven of the things that are counted below.
  constexpr int kEntry = 8;
  // Saves hold a letter's progress, so a board's longest log must stay as it was.
  const int longestLog =
      static_cast<int>(kLastTakeBack) + 2 + std::max(board().cells(), kCellsOfVersion1);
  int count = (rematches * (longestLog + 1) + static_cast<int>(sheet.log().size())) * kEntry;
  for (const Side side : kSides) {
    const Declarations& declared = sheet.declared(side);
    const bool asking = declared.asked > 0 && declared.asked >= sheet.log().size();
    count += (asking ? 1 : 0) + (declared.resigned ? 1 : 0) + (declared.offersRematch ? 1 : 0);
  }
  return count + (hasGuest() ? 1 : 0);
}

profile::MatchScore Letter::score(Role role) const {
  profile::MatchScore hosts = earlier;
  if (const auto ending = sheet.record().ending(); ending && terms().length) {
    hosts.add(ending->outcomeFor(sideOf(Role::Host)));
  }
  return role == Role::Host ? hosts : hosts.reversed();
}

std::optional<Outcome> Letter::matchOutcome(Role role) const {
  const auto& length = terms().length;
  return length ? length->outcomeOf(score(role)) : std::nullopt;
}

bool Letter::isBetweenGames() const {
  return terms().length && sheet.isOver() && !matchOutcome(Role::Host);
}

bool Letter::mayLeadTo(const Letter& later) const {
  const int games = later.rematches - rematches;
  const profile::MatchScore& theirs = later.earlier;
  if (theirs.games() < games) {
    // A new match, so this one must have had time to end.
    return !isBetweenGames() || games - theirs.games() > 1;
  }
  const profile::MatchScore least = games > 0 ? score(Role::Host) : earlier;
  return theirs.games() == earlier.games() + games && theirs.wins >= least.wins &&
         theirs.losses >= least.losses && theirs.draws >= least.draws;
}

void Letter::rematch(const Scoresheet& last) {
  sheet = last;
  earlier = isBetweenGames() ? score(Role::Host) : profile::MatchScore();
  previous = sheet;
  ++rematches;
  const bool repeats = (terms().length ? earlier.games() : rematches) % 2 == 1;
  sheet = repeats ? sheet.blank() : Scoresheet(terms(), terms().openingAfter(sheet.given()));
}

Letter Letter::rewound() const {
  Letter before{host, guest, firstSide, rematches - 1, previous, {}};
  if (earlier.games() > 0) {
    const profile::MatchScore last = before.score(Role::Host);
    before.earlier = {earlier.wins - last.wins, earlier.losses - last.losses,
                      earlier.draws - last.draws};
  }
  return before;
}

}  // namespace four::friends
