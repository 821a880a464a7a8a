#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/notation/moves.hpp"
#include "page/app/app.hpp"
#include "page/profile/export.hpp"
#include "page/profile/result_totals.hpp"
#include "support/border.hpp"
#include "support/fake_storage.hpp"

namespace four::test {

namespace event = app::event;

/// What the tabs of one browser share.
struct Device {
  MemoryFiles database;
  profile::Time time = 1'000'000;
  int date = 20'000;
  double elapsedMs = 0;
};

/// One tab: an app, with the test standing in for the shell and the worker.
class Tab {
 public:
  /// With `Late`, the first screen comes before storage has opened.
  enum class Storage : std::uint8_t { Prompt, Late };

  /// `slot` is what a reload, or a duplicate, remembers of the tab before it.
  explicit Tab(Device& device, std::string_view slot = {}, Storage storage = Storage::Prompt)
      : app(++seeds, {[&device] { return ++device.time; }, [&device] { return device.date; },
                      [&device] { return device.elapsedMs; }}),
        device_(device) {
    app.setReducedMotion(true);
    if (storage == Storage::Prompt) {
      save();
    }
    app.handle(event::Start{slot});
  }

  void save() {
    do {
      app.handle(event::Exchange{device_.database});
      app.handle(event::Saved{});
    } while (app.hasUnsaved());
  }

  /// Gives the app all the time that it wants for a long history.
  void rest() {
    while (app.handle(event::Idle{})) {
    }
    app.handle(event::Wake{});
  }

  void drop(int column) { app.handle(event::Drop{column}); }
  void act(std::string_view id) { app.handle(event::Act{id}); }
  void back() { app.handle(event::Back{}); }
  void open(const std::string& link) { app.handle(event::Open{{link}}); }
  void loadExtras() { app.handle(event::Loaded{screen::Download::Extras, true}); }
  Json call(std::string_view name, const Json& arguments = {}) {
    return callOn([&](border::Call& each) { app.handle(event::Call{each}); }, name, arguments);
  }
  void set(std::string_view name, std::string_view value) {
    call("settings.choose", {{"name", name}, {"value", value}});
  }
  /// Chooses each setting in turn, and starts the game that they describe.
  void startWith(std::initializer_list<std::pair<std::string_view, std::string>> settings) {
    for (const auto& [name, value] : settings) {
      set(name, value);
    }
    call("game.start");
  }
  bool reply(int id, const protocol::Reply& given) { return app.handle(event::Answer{id, given}); }

  /// Carries out the effects so far, and returns them.
  app::Effects effects() {
    app::Effects taken = app.takeEffects();
    if (taken.ask || taken.cancel) {
      question_ = taken.ask;
    }
    return taken;
  }

  /// The number of the request that the worker is on; 0 if it is idle.
  int asked() {
    effects();
    return question_ ? question_->id : 0;
  }

  void answer(const protocol::Reply& given) {
    const int id = asked();
    REQUIRE(id != 0);
    question_.reset();
    REQUIRE(reply(id, given));
  }

  /// Plays columns counted from 1, each by whoever is to move: a tap, or the worker's reply.
  void play(std::string_view columns) {
    for (const char digit : columns) {
      if (app.screen().scene.acceptsDrop) {
        drop(digit - '1');
      } else {
        answer(protocol::MoveReply{digit - '1'});
      }
    }
  }

  void start(const std::string& link) {
    open(link);
    call("game.confirmLink");
  }

  Json preview(std::string_view file) {
    app.handle(event::Offer{file});
    return call("import.preview");
  }

  /// Imports a file as the preview proposes, and returns what that said.
  Json import(std::string_view file) {
    const Json said = preview(file);
    call("import.apply");
    return said;
  }

  /// The same, saying that the first person in the file is the present player.
  Json importAsOwn(std::string_view file) {
    call("import.send", {{"person", preview(file)["people"][0]["person"]},
                         {"destination", std::to_string(player())}});
    const Json said = call("import.preview");
    call("import.apply");
    return said;
  }

  /// Returns the new person's id.
  std::string addPerson(std::string_view name) {
    call("people.name", {{"name", name}});
    return call("people").back()["id"];
  }
  void rename(std::string_view name) {
    call("people.name", {{"person", std::to_string(player())}, {"name", name}});
  }
  /// Everyone's title, such as "Ann, Player 2".
  std::string everyone() {
    std::string all;
    for (const Json& person : call("people")) {
      all += (all.empty() ? "" : ", ") + person["title"].get<std::string>();
    }
    return all;
  }
  void undoDeletion() { call("bin.restore", call("bin").at(0)); }
  [[nodiscard]] profile::Seats against(Level level, Side side) const {
    return profile::Seats::of(profile::Seat::here(player()), side, profile::Seat::computer(level));
  }

  [[nodiscard]] std::string exported() const { return exportAll(app.profile()); }
  [[nodiscard]] std::string slot() const { return app.session().ownSlot(); }
  [[nodiscard]] const profile::Game& game() const { return app.session().game(); }
  [[nodiscard]] std::string moves() const { return notation::formatMoves(app.screen().scene.game); }
  /// The moves of each of the player's unfinished games, the latest first.
  [[nodiscard]] std::string unfinished() const {
    std::string all;
    for (const auto& stored : unfinishedGamesOf(app.profile(), player())) {
      all += (all.empty() ? "" : " ") + notation::formatMoves(stored.game.line);
    }
    return all;
  }
  [[nodiscard]] profile::Id player() const { return profile::Settings(app.profile()).player(); }
  [[nodiscard]] std::vector<profile::PastGame> history() const {
    return pastGamesOf(app.profile(), player());
  }
  [[nodiscard]] profile::Tally tally(Level level = Level::Club) const {
    return tallyOf(app.profile(), player(), profile::Seat::computer(level), kStandardBoard);
  }
  [[nodiscard]] bool cardOffers(std::string_view id) const {
    return std::ranges::count(app.screen().card.actions, id, &screen::Action::id) != 0;
  }

  static inline std::uint64_t seeds = 0;
  app::App app;

 private:
  Device& device_;
  std::optional<app::Question> question_;
};

/// A tab on fresh storage, as red against Club.
struct AgainstClub {
  AgainstClub() { tab.start("play=club&side=red"); }

  Device device;
  Tab tab{device};
  app::App& app = tab.app;
};

inline constexpr std::string_view kRedWins = "1212121";
inline constexpr std::string_view kGoldWins = "12121232";
inline constexpr std::string_view kDrawn = "131131311365222666722424776673737445544555";

}  // namespace four::test
