#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"
#include "page/friend/sitting.hpp"

// What web/friend asks, and is told. A game is named by its secret, and a player by their key.

namespace four::friends {

struct Self {
  std::string name;
  bool hasKey = false;
  FOUR_MEMBERS(name, hasKey)
};

struct DescribeSelf {
  FOUR_CALL("friend.me", Self)
};

struct AddKey {
  std::string id;
  std::string pair;
  FOUR_CALL("friend.key", void, id, pair)
};

struct Invite {
  std::string secret;
  std::string name;
  std::optional<BoardSize> board;
  Side side = Side::Red;
  FOUR_CALL("friend.invite", void, secret, name, board, side)
};

/// A letter from a link, with its signature checked. Answered with why it opens nothing.
struct OpenLetter {
  std::string secret;
  std::string from;
  std::string text;
  std::optional<std::string> fragment;
  FOUR_CALL("friend.link", Message, secret, from, text, fragment)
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

/// A game that should be connected to the relay, and what it has to send.
struct WantedLine {
  std::string secret;
  std::string link;
  std::string pair;
  std::string topic;
  std::string letter;
  bool delivered = false;
  FOUR_MEMBERS(secret, link, pair, topic, letter, delivered)
};

struct ListLines {
  /// The address of the screen on top.
  std::string shown;
  FOUR_CALL("friend.lines", std::vector<WantedLine>, shown)
};

struct Receipt {
  /// Of a game that is not on the screen.
  Message news;
  bool joined = false;
  FOUR_MEMBERS(news, joined)
};

struct DeliverLetter {
  std::string secret;
  std::string from;
  std::string text;
  FOUR_CALL("friend.letter", Receipt, secret, from, text)
};

constexpr auto choicesOf(Relay /*relay*/) {
  return kRelays;
}

struct ReportStatus {
  std::string secret;
  Relay status = Relay::None;
  std::vector<std::string> present;
  FOUR_CALL("friend.status", void, secret, status, present)
};

struct RemoveGame {
  std::string secret;
  FOUR_CALL("friend.remove", void, secret)
};

using FeatureCalls = border::List<DescribeSelf, AddKey, Invite, OpenLetter, ListGames, ListLines,
                                  DeliverLetter, ReportStatus, RemoveGame>;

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

/// Once the link has left, the script hands the letter back, just as the relay does.
struct SendLink {
  std::string secret;
  std::string pair;
  std::string from;
  std::string text;
  bool qr = false;
  FOUR_PACKET("friend.send", secret, pair, from, text, qr)
};

struct CopyLink {
  FOUR_PACKET("friend.copy")
};

struct ConfirmResignation {
  FOUR_PACKET("friend.resign")
};

using Signals = border::List<ReadLink, SendLink, CopyLink, ConfirmResignation>;

}  // namespace four::friends
