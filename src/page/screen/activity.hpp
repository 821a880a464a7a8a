#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/protocol/messages.hpp"
#include "page/screen/host.hpp"
#include "page/screen/screen.hpp"

namespace four::screen {

/// One thing to do on the board: a game, a review, a lesson or a puzzle. It is a plain state
/// machine, with no timer or worker of its own. One that is covered can be dropped at any time, so
/// an activity must not refer into another.
class Activity {
 public:
  virtual ~Activity() = default;

  [[nodiscard]] virtual Screen screen() const = 0;
  /// Such as "review". A new activity replaces the top one if they are of a kind.
  [[nodiscard]] virtual std::string_view kind() const = 0;
  /// The part after `#` of a link that opens what is on show now, here or for someone else. It is
  /// the page's address, so a reload comes back to it. If empty, that of the screen beneath is.
  [[nodiscard]] virtual std::string fragment() const = 0;

  /// What the activity needs from the worker in its present state. The app sends it when it
  /// changes and drops replies to anything else, so a late reply never arrives.
  [[nodiscard]] virtual std::optional<protocol::Request> wanted() const { return std::nullopt; }
  /// The reply to `wanted()`. It waits for a falling disc to land.
  virtual void receive(const protocol::Reply& /*reply*/) {}

  /// Called only while the scene accepts a drop, and with a column that has room.
  virtual void drop(int /*column*/) {}
  /// Called only for an enabled action of the present screen, hidden ones included.
  virtual void act(std::string_view id) = 0;
  /// Called only with the index of a point of the graph.
  virtual void seek(int /*index*/) {}
  virtual void tick() {}
  /// Called on every open activity when the date or the stored facts change from outside.
  virtual void refresh() {}
  /// Called when the screen on top of this one has closed.
  virtual void uncover() {}
  /// Offered a call that no feature answered: see `Feature::serve`.
  virtual bool serve(border::Call& /*call*/) { return false; }
};

/// "Move 3: Red plays column 4, row 2." Requires at least one disc.
Message describeLastMove(const GameRecord& game);

/// A card's title and text, to be read aloud.
Message spoken(const Card& card);

/// The rings for the holes that a hint or an assessment speaks of.
std::vector<Mark> ringsFor(const std::vector<protocol::HoleMark>& holes);

}  // namespace four::screen
