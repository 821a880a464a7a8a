#include "page/friend/sitting.hpp"

#include <algorithm>

#include "core/rules/random.hpp"

namespace four::friends {
namespace {

/// The same in every tab and release, so that a game is recorded once.
profile::Id idOf(std::string_view token, int number = 0) {
  auto hash = static_cast<std::uint64_t>(number);
  for (const char letter : token) {
    hash = mix(hash, static_cast<std::uint64_t>(letter));
  }
  return 2 + static_cast<profile::Id>(hash % (profile::kMaxId - 1));
}

}  // namespace

std::string Sitting::address() const {
  return owner ? "match=" + std::to_string(idOf(secret)) : link;
}

bool Sitting::friendIsHere() const {
  return table.role() && std::ranges::count(present, rival().key) != 0;
}

bool Sitting::lags() const {
  return refused && table.role() && refused->guest == table.match.guest &&
         refused->progress() > table.match.progress();
}

const Player& Sitting::rival() const {
  return table.role() == Role::Host ? table.match.guest : table.match.host;
}

profile::Seats Sitting::seats() const {
  return profile::Seats::of(profile::Seat::here(owner.value_or(profile::kFirstPerson)),
                            table.side().value_or(Side::Red),
                            profile::Seat::away(idOf(rival().key)));
}

profile::PastGame Sitting::game(bool previous) const {
  const Match& match = table.match;
  const Round& round = previous ? match.previous : match.round;
  return {idOf(secret, match.rematches - (previous ? 1 : 0)),
          previous ? seats().swapped() : seats(), round.record()};
}

}  // namespace four::friends
