#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "page/friend/replicas.hpp"
#include "support/tab.hpp"
#include "support/words.hpp"

namespace four::test {

/// A tab, with the test standing in for web/friend/.
struct Window : Tab {
  explicit Window(Device& device) : Tab(device) { loadExtras(); }

  /// What Game options holds for the next invitation.
  Json options{{"board", "7x6"}, {"length", "single"}, {"opening", "empty"}, {"aids", "on"}};

  void makeKey(char key) { call("friend.key", {{"id", keyOf(key)}, {"pair", "x.y.d"}}); }

  void invite(char secret = 'S') {
    makeKey('H');
    call("friend.invite",
         {{"secret", keyOf(secret)}, {"name", "Hana"}, {"starts", true}, {"options", options}});
  }

  void join(const Json& invitation, char key = 'G', std::string_view name = "Gus") {
    follow(invitation);
    makeKey(key);
    call("friend.join", {{"name", name}});
  }

  /// Presses a button that makes a link, and returns what the link holds.
  Json send(std::string_view button = "send") {
    Json letter = signalOf(button);
    call("friend.sent", letter);
    return letter;
  }

  /// The same, but the link does not leave.
  Json signalOf(std::string_view button) {
    effects();
    act(button);
    const auto signals = effects().signals;
    REQUIRE(signals.size() == 1);
    Json letter = Json::parse(signals.front().json);
    letter["value"] = "link";
    return letter;
  }

  /// Opens a link, and returns what is said against it.
  std::string follow(Json letter) {
    effects();
    const std::string refusal = call("friend.link", letter).get<std::string>();
    app.handle(event::Tick{});
    return refusal + words(effects().notice);
  }

  /// What the shell is asked to do with the relay.
  Json traffic(bool hidden = false) {
    const std::string shown = app.fragments().empty() ? "" : app.fragments().back();
    return call("friend.traffic", {{"shown", shown}, {"hidden", hidden}, {"now", now}});
  }

  /// What is to be published now for the first channel.
  Json due(bool hidden = false) { return traffic(hidden).at("channels").at(0).at("due"); }

  void connect(std::string_view connection = "online") {
    traffic();
    call("friend.connect", {{"secret", keyOf('S')}, {"tab", "TAB"}});
    call("friend.connection", {{"secret", keyOf('S')}, {"connection", connection}});
  }

  /// The relay returns this tab's first heartbeat.
  void hearEcho() { hear('E', {{"topic", "beats"}, {"text", "here TAB ask"}}); }

  /// Takes a message from the relay, and returns the news.
  Json hear(char from, Json message) {
    message.update({{"secret", keyOf('S')}, {"from", keyOf(from)}, {"now", now}});
    return call("friend.message", message);
  }

  void hearBeat(char from) {
    hear(from, {{"topic", "beats"}, {"text", std::string("here ") + from}});
  }

  [[nodiscard]] std::string headline() const { return words(app.screen().scene.headline); }
  [[nodiscard]] std::string card() const {
    return words(app.screen().card.title) + " / " + words(app.screen().card.text);
  }

  int now = 0;
};

/// Hana has played column 4 and invited Gus, who has joined but not yet answered.
struct Friends {
  Friends() {
    hana.invite();
    hana.drop(3);
    invitation = hana.send("invite");
    gus.join(invitation);
  }

  /// Plays on by link, with Gus first.
  void play(std::string_view columns) {
    for (const char column : columns) {
      const bool hers = hana.app.screen().scene.acceptsDrop;
      (hers ? hana : gus).drop(column - '1');
      REQUIRE((hers ? gus : hana).follow((hers ? hana : gus).send()).empty());
    }
  }

  Device hanas;
  Device guss;
  Window hana{hanas};
  Window gus{guss};
  Json invitation;
};

}  // namespace four::test
