#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"
#include "page/friend/channel.hpp"
#include "page/screen/options.hpp"

// What web/friend asks, and is told. A game is named by its secret, and a player by their key.

namespace four::friends {

struct Self {
  std::string name;
  bool hasKey = false;
  /// The present player's own name. Empty if they have none.
  Message person;
  FOUR_MEMBERS(name, hasKey, person)
};

struct DescribeSelf {
  FOUR_CALL("friend.me", Self)
};

struct AddKey {
  std::string id;
  std::string pair;
  FOUR_CALL("friend.key", void, id, pair)
};

/// Answered with the titles of the terms that these options would give an invitation.
struct ListTerms {
  screen::Options options;
  FOUR_CALL("friend.terms", std::vector<Message>, options)
};

struct Invite {
  std::string secret;
  std::string name;
  /// Whether the host has the first move.
  bool starts = false;
  screen::Options options;
  FOUR_CALL("friend.invite", void, secret, name, starts, options)
};

/// A letter from a link, with its signature checked. Answered with why it opens nothing.
struct OpenLetter {
  std::string secret;
  std::string from;
  std::string text;
  /// That of the link's field, less whatever followed it.
  std::string value;
  FOUR_CALL("friend.link", Message, secret, from, text, value)
};

/// Whether to ask for the code of a link that also holds a seat.
struct WantsSeat {
  std::string secret;
  FOUR_CALL("friend.wantsSeat", bool, secret)
};

/// The seat of a `MoveSeat`, unlocked with its code. The letter is the link's.
struct TakeSeat {
  std::string secret;
  std::string from;
  std::string text;
  std::string pair;
  bool sent = false;
  FOUR_CALL("friend.takeSeat", void, secret, from, text, pair, sent)
};

struct FriendGame {
  std::string secret;
  std::string link;
  Message title;
  Message detail;
  bool waiting = false;
  FOUR_MEMBERS(secret, link, title, detail, waiting)
};

struct ListGames {
  FOUR_CALL("friend.list", std::vector<FriendGame>)
};

/// Answered with the value of the first link to a friend's game in some pasted text, if it has one.
struct FindLink {
  std::string text;
  FOUR_CALL("friend.find", std::optional<std::string>, text)
};

/// The letter of a `SendLink` has left this device.
struct ReportSent {
  std::string secret;
  std::string from;
  std::string text;
  FOUR_CALL("friend.sent", void, secret, from, text)
};

struct RemoveGame {
  std::string secret;
  FOUR_CALL("friend.remove", void, secret)
};

using FeatureCalls = border::List<DescribeSelf, AddKey, ListTerms, Invite, OpenLetter, WantsSeat,
                                  TakeSeat, ListGames, FindLink, ReportSent, RemoveGame>;

// The relay. Each `now` is in milliseconds, on a clock that the player cannot set.

/// A correspondence that should be connected, and what to publish on it now.
struct WantedChannel {
  std::string secret;
  /// Empty for a watcher.
  std::string pair;
  /// False until "friend.connect" has been called for this copy of the correspondence.
  bool opened = false;
  std::vector<Publication> due;
  FOUR_MEMBERS(secret, pair, opened, due)
};

struct Traffic {
  std::vector<WantedChannel> channels;
  /// When to call "friend.wake".
  std::optional<Milliseconds> wakeAt;
  FOUR_MEMBERS(channels, wakeAt)
};

/// Asked after every event. A channel that the answer leaves out is to be closed.
struct TakeTraffic {
  /// The address of the screen on top.
  std::string shown;
  bool hidden = false;
  Milliseconds now = 0;
  FOUR_CALL("friend.traffic", Traffic, shown, hidden, now)
};

/// A wanted channel starts to connect. Answered with its will.
struct OpenChannel {
  std::string secret;
  /// A fresh random word.
  std::string tab;
  FOUR_CALL("friend.connect", Publication, secret, tab)
};

constexpr auto choicesOf(Connection /*connection*/) {
  return std::array{Connection::Connecting, Connection::Online, Connection::Offline};
}

struct ReportConnection {
  std::string secret;
  Connection connection = Connection::Connecting;
  FOUR_CALL("friend.connection", void, secret, connection)
};

struct FriendNews {
  /// Of a game that is not on the screen, which `link` opens.
  Message text;
  std::string link;
  /// Whether the free seat has just been taken.
  bool joined = false;
  FOUR_MEMBERS(text, link, joined)
};

/// A message from the relay, with its signature checked.
struct DeliverMessage {
  std::string secret;
  std::string topic;
  std::string from;
  std::string text;
  Milliseconds now = 0;
  FOUR_CALL("friend.message", FriendNews, secret, topic, from, text, now)
};

struct WakeChannels {
  Milliseconds now = 0;
  FOUR_CALL("friend.wake", void, now)
};

/// The device has slept, or changed its network.
struct ProbeChannels {
  FOUR_CALL("friend.probe", void)
};

using LiveCalls = border::List<TakeTraffic, OpenChannel, ReportConnection, DeliverMessage,
                               WakeChannels, ProbeChannels>;

struct Resign {
  FOUR_CALL("friend.resign", void)
};

struct Join {
  std::string name;
  FOUR_CALL("friend.join", void, name)
};

using ScreenCalls = border::List<Resign, Join>;

/// Only the script can check a link's signature. It goes on to "friend.link".
struct ReadLink {
  std::string value;
  FOUR_PACKET("friend.read", value)
};

/// A letter to sign and share as a link. It goes on to "friend.sent".
struct SendLink {
  std::string secret;
  std::string pair;
  std::string from;
  std::string text;
  bool qr = false;
  FOUR_PACKET("friend.send", secret, pair, from, text, qr)
};

/// A seat to lock with a code, and offer as a link to the player's other browser.
struct MoveSeat {
  std::string secret;
  std::string pair;
  std::string from;
  std::string text;
  /// Whether the friend has been sent all that is in the letter.
  bool sent = false;
  FOUR_PACKET("friend.move", secret, pair, from, text, sent)
};

/// A watcher asks how to bring their seat here.
struct ExplainMoving {
  FOUR_PACKET("friend.way")
};

struct CopyLink {
  FOUR_PACKET("friend.copy")
};

struct ConfirmResignation {
  FOUR_PACKET("friend.resign")
};

using Signals =
    border::List<ReadLink, SendLink, MoveSeat, ExplainMoving, CopyLink, ConfirmResignation>;

}  // namespace four::friends
