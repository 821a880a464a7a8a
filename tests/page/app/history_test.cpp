// A history too long to be read at start-up: what happens before, while and after it is read.

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <string>

#include "page/profile/save_format.hpp"
#include "support/positions.hpp"
#include "support/tab.hpp"
#include "support/words.hpp"

namespace four::app {
namespace {

using namespace test;
using profile::kResults;

constexpr int kWins = 1200;
constexpr const char* kFile = "results.v3.json";

/// A device whose player has beaten Club many times, and has an empty board against it.
struct Veteran {
  Veteran() {
    Tab first(device);
    first.start("play=club&side=red");
    first.save();
    player = first.player();
    const profile::GameResult win{profile::Seat::computer(Level::Club), Side::Red, kStandardBoard,
                                  Outcome::Win};
    const std::string text = json::formatJson(writeResult(win));
    profile::Profile past;
    for (int game = 1; game <= kWins; ++game) {
      past.merge(kResults, {std::to_string(game), player, game, 0, game, false, text});
    }
    device.database.write(kFile, encodeSave(past));
  }

  [[nodiscard]] std::string file() const { return device.database.read(kFile); }

  /// The results in storage, read whole as any release does. No fact may be there twice.
  [[nodiscard]] profile::Profile stored() const {
    auto save = profile::decodeSave(file());
    REQUIRE(save);
    REQUIRE(save->unreadable == 0);
    REQUIRE(Json::parse(file())["results"].size() == save->facts.size());
    return std::move(save->facts);
  }
  [[nodiscard]] int storedCount() const { return static_cast<int>(stored().list(kResults).size()); }

  void damage(std::string_view with) {
    std::string text = file();
    const std::string_view sound = R"("outcome":"win")";
    device.database.write(kFile,
                          text.replace(text.find(sound, text.size() / 2), sound.size(), with));
  }

  Device device;
  profile::Id player = 0;
};

bool isUnread(const Tab& tab) {
  return tab.app.profile().awaits(kResults);
}

TEST_CASE_FIXTURE(Veteran, "a game is played, ended and saved before the history is read") {
  Tab tab(device);
  tab.loadExtras();
  CHECK(words(tab.app.screen().card.title) == "Against Club");
  CHECK(tab.app.screen().card.text.empty());
  tab.play(kRedWins);
  CHECK(tab.app.screen().banner.value_or(screen::Banner()).news.empty());
  tab.save();
  CHECK(isUnread(tab));
  CHECK(storedCount() == kWins + 1);

  tab.rest();
  CHECK_FALSE(isUnread(tab));
  CHECK(words(tab.app.screen().plates[0].detail) == "1201 in a row");
  const double stamp = device.database.stamp(kFile);
  tab.save();
  CHECK(device.database.stamp(kFile) == stamp);
}

TEST_CASE_FIXTURE(Veteran, "whatever needs the history has all of it, however much was read") {
  for (const int slices : {0, 3}) {
    Tab tab(device);
    for (int slice = 0; slice < slices; ++slice) {
      tab.app.handle(event::Idle{});
    }
    REQUIRE(isUnread(tab));
    CHECK(Json::parse(tab.exported())["results"].size() == kWins);
  }
  CHECK(Tab(device).call("records")["resettable"] == kWins);

  Tab importer(device);
  importer.import(Tab(device).exported());
  importer.save();
  CHECK(storedCount() == kWins);
}

TEST_CASE_FIXTURE(Veteran, "removing a person takes their unread results, and undo has them all") {
  Tab tab(device);
  tab.call("people.remove", {{"person", std::to_string(player)}});
  tab.save();
  CHECK(storedCount() == 0);
  Tab later(device);
  later.undoDeletion();
  later.save();
  CHECK(storedCount() == kWins);
}

TEST_CASE_FIXTURE(Veteran, "a point is taken back and won again over reloads that read nothing") {
  const auto reload = [&](const auto& work) {
    Tab tab(device);
    work(tab);
    tab.save();
    CHECK(isUnread(tab));
    return storedCount() - kWins;
  };
  CHECK(reload([](Tab& tab) {
          tab.start("play=two");
          tab.play(kRedWins);
        }) == 2);
  CHECK(reload([](Tab& tab) { tab.act("undo"); }) == 0);
  CHECK(reload([](Tab& tab) { tab.play("1"); }) == 2);
}

TEST_CASE_FIXTURE(Veteran, "a journal is saved once, without the history being read") {
  Tab closed(device);
  closed.play(kRedWins);
  const std::string journal = closed.app.takeJournal().value_or("");
  for (int reload = 0; reload < 2; ++reload) {
    Tab tab(device, "", Tab::Storage::Late);
    tab.app.handle(event::Replay{journal});
    tab.save();
    CHECK(isUnread(tab));
    CHECK(storedCount() == kWins + 1);
    CHECK(tab.tally().wins == kWins + 1);
  }
}

TEST_CASE_FIXTURE(Veteran, "a tab reads only the lines that another has added") {
  Tab reader(device);
  reader.rest();
  Tab other(device);
  other.play(kRedWins);
  other.save();
  reader.save();
  CHECK_FALSE(isUnread(reader));
  CHECK(reader.tally().wins == kWins + 1);
}

TEST_CASE("a bad line in a long file is set aside, and spoils no other") {
  for (const char* fault : {R"("outcome":"wan")", R"("outcome":{"win)", "\n\n,\n"}) {
    CAPTURE(fault);
    Veteran veteran;
    veteran.damage(fault);
    Tab tab(veteran.device);
    tab.play(kRedWins);
    tab.save();
    tab.rest();
    tab.save();
    CHECK_FALSE(tab.effects().notice.empty());
    CHECK(tab.tally().wins == kWins);
    CHECK(veteran.storedCount() == kWins);
    CHECK(std::ranges::count_if(veteran.device.database.names(), [](const std::string& name) {
            return name.starts_with("kept-");
          }) == 1);
  }
}

TEST_CASE_FIXTURE(Veteran,
                  "a long file in another layout opens whole, and is then laid out by lines") {
  device.database.write(kFile, Json::parse(file()).dump(1));
  CHECK(Tab(device).tally().wins == kWins);
  CHECK(isUnread(Tab(device)));
  CHECK(storedCount() == kWins);
}

TEST_CASE_FIXTURE(Veteran, "storage that is wiped or set back under a tab is filled again") {
  Tab tab(device);
  const MemoryFiles before = device.database;
  tab.play(kRedWins);
  tab.save();
  device.database = {};
  tab.save();
  CHECK(storedCount() == kWins + 1);

  device.database = before;
  tab.save();
  tab.rest();
  tab.save();
  CHECK(storedCount() == kWins + 1);
}

TEST_CASE_FIXTURE(Veteran, "tabs that read, fail and reload in any order store each result once") {
  Random random(26);
  std::array<std::unique_ptr<Tab>, 2> tabs{std::make_unique<Tab>(device),
                                           std::make_unique<Tab>(device)};
  int games = kWins;
  for (int step = 0; step < scaled(60, 3000); ++step) {
    auto& tab = tabs[static_cast<std::size_t>(random.below(2))];
    const int choice = random.below(100);
    if (choice < 25) {
      tab->start("play=club&side=red");
      tab->play(kRedWins);
      ++games;
    } else if (choice < 45) {
      tab->save();
    } else if (choice < 55) {
      MemoryFiles neverFlushed = device.database;
      tab->app.handle(event::Exchange{neverFlushed});
    } else if (choice < 80) {
      tab->app.handle(event::Idle{});
    } else if (choice < 85) {
      tab->rest();
    } else if (choice < 90) {
      // As a release that writes every file whole does.
      device.database.write(kFile, encodeSave(stored()));
    } else {
      const std::string journal = tab->app.takeJournal().value_or("");
      tab = std::make_unique<Tab>(device, "", Tab::Storage::Late);
      tab->app.handle(event::Replay{journal});
      tab->save();
    }
  }
  for (const auto& tab : {tabs[0].get(), tabs[1].get(), tabs[0].get()}) {
    tab->save();
  }
  CHECK(storedCount() == games);
  CHECK(tabs[0]->tally().wins == games);
  CHECK(tabs[1]->tally().wins == games);
}

}  // namespace
}  // namespace four::app
