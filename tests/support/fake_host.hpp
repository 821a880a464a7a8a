#pragma once

#include <nlohmann/json.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "page/screen/activity.hpp"
#include "support/words.hpp"

namespace four::test {

/// Notes what an activity or a feature asks of the app. Its store is a real one.
struct FakeHost final : screen::Host {
  void announce(const Message& sentence) override {
    said = words(joinSentences(verbatim(said), sentence));
  }
  void notify(const Message& notice) override { notices.push_back(words(notice)); }
  void share(const std::string& fragment) override { shared.push_back(fragment); }
  void openDialog(screen::Dialog dialog) override { dialogs.emplace_back(nameOf(dialog)); }
  void signal(border::Packet signal) override {
    signals.emplace_back(signal.name, Json::parse(signal.json));
  }
  void follow(const std::string& fragment) override { followed.push_back(fragment); }
  void open(std::unique_ptr<screen::Activity> activity) override {
    opened.push_back(std::move(activity));
  }
  void close() override { ++closes; }
  void playFrom(const GameRecord& start) override { playedFrom.push_back(start); }
  void playOn(const GameRecord& start, Level rival) override {
    playedOn.emplace_back(start, rival);
  }
  [[nodiscard]] bool isEmbedded() const override { return embedded; }
  profile::Store& store() override { return facts; }
  profile::Id freshId() override { return ++lastId; }
  [[nodiscard]] profile::Time now() const override { return time; }
  [[nodiscard]] double elapsed() const override { return elapsedMs; }
  [[nodiscard]] int today() const override { return date; }

  /// What was announced since the last call.
  std::string takeSaid() { return std::exchange(said, {}); }
  /// The ids of the facts of one kind, oldest first.
  [[nodiscard]] std::vector<std::string> stored(std::string_view kind) const {
    std::vector<std::string> ids;
    for (const profile::Fact* fact : facts.profile().list(kind)) {
      ids.push_back(fact->id);
    }
    return ids;
  }

  bool embedded = false;
  profile::Time time = 1'000'000;
  double elapsedMs = 0;
  int date = 20'454;
  profile::Id lastId = 100;
  profile::Store facts{[this] { return time; }};

  std::string said;
  std::vector<std::string> notices;
  std::vector<std::string> shared;
  std::vector<std::string> dialogs;
  std::vector<std::pair<std::string, Json>> signals;
  std::vector<std::string> followed;
  std::vector<std::unique_ptr<screen::Activity>> opened;
  int closes = 0;
  std::vector<GameRecord> playedFrom;
  std::vector<std::pair<GameRecord, Level>> playedOn;
};

}  // namespace four::test
