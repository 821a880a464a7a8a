#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "page/friend/channel.hpp"
#include "page/profile/records.hpp"

namespace four::friends {

/// One person's copy of an invitation and all that comes of it, a game and its rematches.
struct Correspondence {
  /// The part after `#` that opens it here. It gives nothing away once the game is stored.
  [[nodiscard]] std::string address() const;
  /// Whether `address` is this seat's, or names the correspondence without saying which seat.
  [[nodiscard]] bool answersTo(std::string_view address) const;
  [[nodiscard]] Connection connection() const;
  [[nodiscard]] bool friendIsHere() const;
  /// Whether the refused letter is further on. It may be a cheat's, so the player must decide.
  [[nodiscard]] bool lags() const;
  /// Requires a seat.
  [[nodiscard]] const Player& rival() const;
  /// What the records know the rival by.
  [[nodiscard]] profile::Id rivalId() const;
  /// The present game or the one before, as the records would have it. Requires a seat.
  [[nodiscard]] profile::PastGame game(bool previous = false) const;
  /// What the player is to see: the game before while the replica lingers, and otherwise this.
  [[nodiscard]] Correspondence asShown() const;

  /// As `Replica::receive`, but remembers a letter that could not be taken.
  Arrival receive(std::string_view from, std::string_view text);

  /// The invitation's secret, which names the correspondence.
  std::string secret;
  Replica replica;
  /// Whose game it is. Nothing is stored for someone who only looks.
  std::optional<profile::Id> owner = {};
  /// When it last changed.
  profile::Time time = 0;

  /// The link that it was opened by, while it has no owner.
  std::string link = {};
  /// Only while it is followed on a relay.
  std::optional<Channel> channel = {};
  /// Whether the friend's last letter was of a later version.
  bool outdated = false;
  /// The friend's last letter that did not follow from what is here.
  std::optional<Letter> refused = {};
  /// Set in the copy that is shown, while that stays on a game that the friend has gone on from.
  bool friendWentOn = false;
  /// Whether its fact is deleted.
  bool removed = false;
};

}  // namespace four::friends
