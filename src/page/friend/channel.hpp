#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "page/border/shape.hpp"
#include "page/friend/replica.hpp"

namespace four::friends {

/// The state of a connection to the relay. `None` for a correspondence that has no channel.
enum class Connection : std::uint8_t { None, Connecting, Online, Offline };

constexpr std::string_view nameOf(Connection connection) {
  constexpr std::array<std::string_view, 4> kNames{"none", "connecting", "online", "offline"};
  return kNames[static_cast<std::size_t>(connection)];
}

/// A time on a clock that the player cannot set, or the span between two such times.
using Milliseconds = std::int64_t;

/// Every other topic holds a letter.
inline constexpr std::string_view kHeartbeatTopic = "beats";

/// A message for the relay, before it is signed and encrypted.
struct Publication {
  std::string topic;
  std::string text;
  /// Whether the relay keeps it for someone who is away.
  bool retain = false;
  FOUR_MEMBERS(topic, text, retain)
};

/// One tab's traffic with the relay for one correspondence: when to send the letter, and who is
/// there. It has no timer, so its owner calls `takeDue` after every event and at `wakeAt`.
class Channel {
 public:
  static constexpr Milliseconds kHeartbeat = 10'000;
  /// For a game that is not on the screen.
  static constexpr Milliseconds kSlowHeartbeat = 60'000;
  /// While someone is there, and the friend has not confirmed the latest letter.
  static constexpr Milliseconds kUrgentHeartbeat = 2000;
  /// Two heartbeats may go missing before someone counts as gone.
  static constexpr Milliseconds kPresence = kHeartbeat * 5 / 2;
  /// However many ask for the letter, they are answered no more often than this.
  static constexpr Milliseconds kAnswerGap = 500;

  /// `tab` is a random word that tells this channel's heartbeats from all others.
  explicit Channel(std::string tab) : tab_(std::move(tab)) {}

  [[nodiscard]] Connection connection() const { return connection_; }
  /// Whether the holder of a key has the game on a screen.
  [[nodiscard]] bool isPresent(std::string_view key) const;
  /// What the relay is to publish when the connection ends.
  [[nodiscard]] Publication will() const { return heartbeat(false, false); }
  /// When `expire` or `takeDue` next has something to do, if nothing happens meanwhile.
  [[nodiscard]] std::optional<Milliseconds> wakeAt() const;

  void setConnection(Connection connection);
  /// Takes a heartbeat whose signature by the key `from` has been checked.
  void hear(std::string_view from, std::string_view text, Milliseconds now);
  /// Sends the letter again soon, as when a later claim has overwritten it on the relay.
  void repeat();
  /// Forgets those who have fallen silent.
  void expire(Milliseconds now);
  /// Brings the next heartbeat forward, so that its echo tests the connection.
  void probe() { nextHeartbeat_ = lastHeartbeat_; }

  /// What to publish now, in order. `present` is whether the game is on this tab's screen.
  /// A host's letter among them confirms the seat.
  std::vector<Publication> takeDue(Replica& replica, bool present, Milliseconds now);

 private:
  struct Peer {
    std::string key;
    Milliseconds until = 0;
  };

  [[nodiscard]] Publication heartbeat(bool present, bool asks) const;
  void schedule(Milliseconds now);

  std::string tab_;
  Connection connection_ = Connection::Connecting;
  /// The other tabs that have the game on their screens.
  std::map<std::string, Peer, std::less<>> peers_;

  // As `takeDue` last saw them.
  std::optional<Letter> letter_;
  std::string_view topic_;
  bool delivered_ = true;
  bool present_ = false;

  bool justConnected_ = false;
  /// Whether this connection has heard its own heartbeat, and so all that the relay had kept.
  bool caughtUp_ = false;
  Milliseconds lastHeartbeat_ = 0;
  Milliseconds nextHeartbeat_ = 0;
  std::optional<Milliseconds> answerAt_;
};

}  // namespace four::friends
