#include "page/friend/letter.hpp"

#include <tuple>
#include <utility>

namespace four::friends {

bool Player::joinedBefore(const Player& other) const {
  return joined != 0 && std::tie(joined, key) < std::tie(other.joined, other.key);
}

Letter Letter::invitation(Player host, Side side, BoardSize board) {
  return {std::move(host), {}, side, 0, Scoresheet(board), Scoresheet(board)};
}

std::optional<Role> Letter::roleOf(std::string_view key) const {
  if (key.empty() || (key != host.key && key != guest.key)) {
    return std::nullopt;
  }
  return key == host.key ? Role::Host : Role::Guest;
}

Side Letter::sideOf(Role role) const {
  return (role == Role::Host) == (rematches % 2 == 0) ? firstSide : opponent(firstSide);
}

const Player& Letter::playerOf(Side side) const {
  return side == sideOf(Role::Host) ? host : guest;
}

bool Letter::sharesTerms(const Letter& other) const {
  return host == other.host && firstSide == other.firstSide && board() == other.board();
}

bool Letter::covers(const Letter& other) const {
  return (!other.hasGuest() || guest.key == other.guest.key) &&
         (rematches > other.rematches ||
          (rematches == other.rematches && sheet.covers(other.sheet)));
}

int Letter::progress() const {
  // An entry of the log outweighs all seven of the things that are counted below.
  constexpr int kEntry = 8;
  int count =
      (rematches * static_cast<int>(kMaxLog + 1) + static_cast<int>(sheet.log().size())) * kEntry;
  for (const Side side : kSides) {
    const Declarations& declared = sheet.declared(side);
    const bool asking = declared.asked > 0 && declared.asked >= sheet.log().size();
    count += (asking ? 1 : 0) + (declared.resigned ? 1 : 0) + (declared.offersRematch ? 1 : 0);
  }
  return count + (hasGuest() ? 1 : 0);
}

void Letter::rematch(const Scoresheet& last) {
  previous = last;
  sheet = Scoresheet(board());
  ++rematches;
}

}  // namespace four::friends
