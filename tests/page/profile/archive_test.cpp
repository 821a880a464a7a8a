#include "page/profile/archive.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <string>

#include "page/profile/belongings.hpp"
#include "page/profile/people.hpp"
#include "page/profile/result_totals.hpp"
#include "page/profile/settings.hpp"
#include "support/fake_storage.hpp"
#include "support/positions.hpp"

namespace four::profile {
namespace {

using test::MemoryFiles;

/// A tab's side of a save: IDBFS copies the database to a folder and back.
struct Saver {
  void save(MemoryFiles& database, bool flushSucceeds = true) {
    do {
      MemoryFiles folder = database;
      archive.exchange(folder);
      if (!flushSucceeds) {
        return;
      }
      database = folder;
      archive.confirm();
    } while (archive.hasUnsaved());
  }

  void finish(Id game, const char* moves = "1212121") {
    const auto seats =
        Seats::of(Seat::here(store.player()), Side::Red, Seat::computer(Level::Club));
    recordEnding(store, {game, seats, test::game(moves)}, false);
  }

  [[nodiscard]] Tally tally() const {
    return tallyOf(store.profile(), store.player(), Seat::computer(Level::Club), kStandardBoard);
  }

  static inline Time time = 0;
  Store store{[] { return time += 10; }};
  Archive archive{store, static_cast<std::uint64_t>(time += 1000)};
};

Profile stored(MemoryFiles database) {
  Saver reader;
  reader.save(database);
  return reader.store.profile();
}

TEST_CASE("a stale tab erases neither another's results nor its settings") {
  MemoryFiles database;
  std::array<Saver, 2> tabs;
  tabs[0].finish(1);
  choose(tabs[0].store, "theme", "dark");
  tabs[0].save(database);
  tabs[1].finish(2);
  choose(tabs[1].store, "sound", "off");
  tabs[1].save(database);
  const Profile all = stored(database);
  CHECK(all.list(kResults).size() == 2);
  CHECK(Settings(all).all().at("theme") == "dark");
  CHECK(Settings(all).all().at("sound") == "off");
}

TEST_CASE("a game that ends in two tabs counts once, as it first ended") {
  MemoryFiles database;
  std::array<Saver, 2> tabs;
  tabs[0].finish(1, "12121232");
  tabs[1].finish(1);
  tabs[1].save(database);
  tabs[0].save(database);
  tabs[1].save(database);
  CHECK(tabs[0].tally() == Tally{.losses = 1});
  CHECK(tabs[1].tally() == Tally{.losses = 1});
}

TEST_CASE("tabs that save and fail in any order end with every result once") {
  Random random(2);
  MemoryFiles database;
  std::array<Saver, 3> tabs;
  int games = 0;
  for (int step = 0; step < test::scaled(100, 10000); ++step) {
    Saver& tab = tabs[static_cast<std::size_t>(random.below(3))];
    if (random.percent(40)) {
      tab.finish(++games);
    } else {
      tab.save(database, random.percent(60));
    }
  }
  for (int pass = 0; pass < 2; ++pass) {
    for (Saver& tab : tabs) {
      tab.save(database);
    }
  }
  for (const Saver& tab : tabs) {
    CHECK(tab.tally().wins == games);
    CHECK(tab.store.profile() == stored(database));
  }
}

TEST_CASE("a change made during a flush stays in the journal, and is still saved") {
  MemoryFiles database;
  Saver tab;
  tab.finish(1);
  tab.archive.exchange(database);
  tab.finish(2);
  tab.archive.confirm();
  CHECK(tab.archive.hasUnsaved());
  CHECK(decodeSave(tab.archive.takeJournal().value_or(""))
            ->facts.find(kResults, tab.store.player(), "2") != nullptr);
  tab.save(database);
  CHECK(stored(database).list(kResults).size() == 2);
  CHECK_FALSE(tab.archive.takeJournal());
}

TEST_CASE("a reset reaches other tabs and old journals, and spares a result that it did not see") {
  MemoryFiles database;
  std::array<Saver, 2> tabs;
  tabs[0].finish(1);
  const std::string journal = tabs[0].archive.takeJournal().value_or("");
  tabs[0].save(database);
  tabs[1].save(database);
  tabs[1].finish(2, "12121232");
  resetRecords(tabs[0].store);
  tabs[0].save(database);
  CHECK(tabs[1].archive.replay(journal));
  tabs[1].save(database);
  CHECK(tabs[1].tally() == Tally{.losses = 1});
  CHECK(stored(database).list(kHistory).size() == 2);
}

TEST_CASE("the history keeps the last 500 games, and the records keep all") {
  MemoryFiles database;
  Saver tab;
  for (Id game = 1; game <= 503; ++game) {
    tab.finish(game);
  }
  tab.save(database);
  const Profile all = stored(database);
  CHECK(all.list(kResults).size() == 503);
  CHECK(all.list(kHistory).size() == 500);
  CHECK(all.list(kHistory).front()->id == "4");
}

TEST_CASE("a file that cannot be read is kept untouched, and the rest still opens") {
  for (const std::string name : {"results.v3.json", "results.v2.json", "results.json"}) {
    MemoryFiles database;
    Saver first;
    first.finish(1);
    first.save(database);
    const std::string damaged = "{\"format\":\xff";
    database.write(name, damaged);

    Saver tab;
    tab.finish(2);
    MemoryFiles folder = database;
    tab.archive.exchange(folder);
    CHECK(folder.read(name) == damaged);
    tab.save(database);
    CHECK(tab.archive.takeSetAside() == SaveError::Cause::NotJson);
    CHECK(std::ranges::count_if(database.names(), [&](const std::string& each) {
            return each.starts_with("kept-") && database.read(each) == damaged;
          }) == 1);
    CHECK(stored(database).list(kHistory).size() == 2);
    CHECK(stored(database).find(kResults, tab.store.player(), "2") != nullptr);
  }
}

TEST_CASE("a fact that cannot be read is set aside alone, wherever it was found") {
  for (const std::string damage : {R"("outcome":"wan")", R"("outcome":{"win)"}) {
    for (const std::string name : {"results.v3.json", "kept-1-results.v3.json"}) {
      CAPTURE(damage + name);
      MemoryFiles database;
      Saver first;
      first.save(database);
      for (const Id game : {1, 2, 3}) {
        first.finish(game);
      }
      std::string file =
          encodeSave(first.store.profile(), [](auto kind, auto&) { return kind == kResults; });
      const std::string_view sound = R"("outcome":"win")";
      database.write(
          name, file.replace(file.find(sound, file.find(R"("id":"2")")), sound.size(), damage));

      Saver tab;
      tab.save(database);
      CHECK(tab.tally().wins == 2);
      std::string kept;
      for (const std::string& each : database.names()) {
        kept += each.starts_with("kept-") ? database.read(each) : "";
      }
      CHECK(decodeSave(kept)->unreadable == 1);
      CHECK(decodeSave(kept)->facts.size() == 0);
      Saver again;
      again.save(database);
      CHECK(again.tally().wins == 2);
      CHECK_FALSE(again.archive.takeSetAside());
    }
  }
}

TEST_CASE("a file that was kept aside comes back once it can be read") {
  Saver earlier;
  earlier.finish(1);
  MemoryFiles database;
  database.write("kept-1-results.json", encodeSave(earlier.store.profile()));
  Saver tab;
  tab.save(database);
  CHECK(database.stamp("kept-1-results.json") == 0);
  CHECK(stored(database).list(kResults).size() == 1);
}

TEST_CASE("storage that is wiped under an open tab is filled again") {
  MemoryFiles database;
  Saver tab;
  tab.finish(1);
  tab.save(database);
  database = {};
  tab.save(database);
  CHECK(stored(database) == tab.store.profile());
}

TEST_CASE("a kind of fact that this release does not know is kept") {
  MemoryFiles database;
  Saver newer;
  newer.store.put("medals", "gold", {{"for", {1, 2}}}, 7);
  newer.save(database);
  Saver tab;
  tab.finish(1);
  tab.save(database);
  CHECK(stored(database).find("medals", 7, "gold")->value() == Json{{"for", {1, 2}}});
}

}  // namespace
}  // namespace four::profile
