#include "page/friend/correspondence.hpp"

#include "core/rules/random.hpp"

namespace four::friends {
namespace {

/// The same in every tab and release, so that a game is recorded once.
profile::Id idOf(std::string_view token, int number = 0) {
  auto hash = static_cast<std::uint64_t>(number);
  for (const char symbol : token) {
    hash = mix(hash, static_cast<std::uint64_t>(symbol));
  }
  return 2 + static_cast<profile::Id>(hash % (profile::kMaxId - 1));
}

}  // namespace

std::string Correspondence::address() const {
  return owner ? "match=" + std::to_string(idOf(secret + replica.key)) : link;
}

bool Correspondence::answersTo(std::string_view address) const {
  return address == this->address() ||
         (owner && address == "match=" + std::to_string(idOf(secret)));
}

Connection Correspondence::connection() const {
  return channel ? channel->connection() : Connection::None;
}

bool Correspondence::friendIsHere() const {
  return replica.role() && channel && channel->isPresent(rival().key);
}

bool Correspondence::lags() const {
  return refused && replica.mayCatchUp(*refused);
}

const Player& Correspondence::rival() const {
  return replica.role() == Role::Host ? replica.letter.guest : replica.letter.host;
}

profile::Id Correspondence::rivalId() const {
  return idOf(rival().key);
}

profile::PastGame Correspondence::game(bool previous) const {
  const Letter letter = previous ? replica.letter.rewound() : replica.letter;
  const Side side = letter.sideOf(replica.role().value_or(Role::Host));
  return {idOf(secret, letter.rematches),
          profile::Seats::of(profile::Seat::here(owner.value_or(0)), side,
                             profile::Seat::away(rivalId())),
          letter.sheet.record()};
}

Correspondence Correspondence::asShown() const {
  Correspondence shown = *this;
  if (replica.lingers()) {
    shown.replica.heard = shown.replica.letter = replica.letter.rewound();
    shown.friendWentOn = true;
  }
  return shown;
}

Arrival Correspondence::receive(std::string_view from, std::string_view text) {
  const Arrival arrival = replica.receive(from, text);
  if (arrival == Arrival::Newer || arrival == Arrival::News) {
    outdated = arrival == Arrival::Newer;
  }
  if (arrival == Arrival::Misfit) {
    refused = *readLetter(text);
  }
  return arrival;
}

}  // namespace four::friends
