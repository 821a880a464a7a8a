#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "page/friend/letter.hpp"

namespace four::friends {

/// What came of a letter. Only the first four change the replica.
enum class Arrival : std::uint8_t {
  News,
  /// The friend has added nothing, but now has more of what was done here.
  Receipt,
  /// Someone else has the seat, so this device now watches.
  Displaced,
  /// The host, who had not yet answered, gave the seat to someone who joined earlier.
  Reseated,
  Repeated,
  Old,
  Own,
  /// From someone who answered the invitation too late.
  Latecomer,
  /// From a player, but no legal continuation of the game.
  Misfit,
  /// From someone who has no seat.
  Stranger,
  Newer,
  Junk,
};

/// What a player can do besides moving.
enum class Command : std::uint8_t {
  Undo,
  Ask,
  Grant,
  Refuse,
  Swap,
  Resign,
  /// Goes on to a match's next game, which needs no answer.
  Next,
  Rematch,
};

/// One device's copy of a correspondence, and the rules by which it changes. Letters may come late,
/// twice, out of order or never: sending the latest again repairs any loss.
struct Replica {
  [[nodiscard]] std::optional<Role> role() const { return letter.roleOf(key); }
  /// Nothing for a watcher.
  [[nodiscard]] std::optional<Side> side() const;
  /// Whether the friend is known to have all that is here.
  [[nodiscard]] bool delivered() const { return heard && heard->covers(letter); }
  /// Whether there is something for the friend that has not left this device.
  [[nodiscard]] bool unsent() const;
  /// Whether the friend has gone on to a match's next game, and this player has yet to see how the
  /// last one ended.
  [[nodiscard]] bool lingers() const;

  /// Whether there is a guest whom the host has not yet answered. Until then the seat passes to
  /// anyone who turns out to have joined earlier.
  [[nodiscard]] bool seatInDoubt() const;
  /// The host's letter is about to leave this device, so its guest keeps the seat.
  void confirmSeat() { invitation.reset(); }

  /// Asks for the free seat, and may play at once. The host's next letter says who got it.
  void sit(const Player& player);
  [[nodiscard]] bool canMove() const;
  /// Requires `canMove()` and a column with room.
  void move(int column);
  [[nodiscard]] bool can(Command command) const;
  /// Requires `can(command)`.
  void perform(Command command);
  void markSent();

  /// Takes a letter whose signature by the key `from` has been checked.
  Arrival receive(std::string_view from, std::string_view text);
  /// Whether the player may choose to believe a letter that was a `Misfit`: it is further on, or it
  /// went on from another ending of the game before, as when two tabs moved at once.
  [[nodiscard]] bool mayCatchUp(const Letter& theirs) const;
  void catchUp(const Letter& theirs);
  /// Takes in, on trust, what another tab of this seat knows.
  void merge(const Replica& other);

  bool operator==(const Replica&) const = default;

  /// The fingerprint of this device's key. Empty if it never asked for a seat.
  std::string key;
  /// All that this device knows, and so what it sends.
  Letter letter;
  /// The friend's latest letter; for a watcher, the host's.
  std::optional<Letter> heard = {};
  /// Other logs of this game that this seat has held, as when two tabs moved at once. The friend
  /// keeps whichever arrived first, and this seat then follows the friend.
  std::vector<std::string> forks = {};
  /// The correspondence's progress when it last left by link, or came back from the relay. -1 for
  /// never.
  int sent = -1;
  /// The host's letter before it had a guest, while the seat is in doubt.
  std::optional<Letter> invitation = {};
  /// This device's claim, if it gave way to an earlier one. The host may have answered it already.
  std::optional<Letter> withdrawn = {};
  /// The latest game of a match that this player has gone on to, counted as `Letter::rematches`.
  int entered = 0;
};

}  // namespace four::friends
