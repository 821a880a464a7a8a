// Three people on three devices do everything in any order. What each device should hold is worked
// out here with sets of move strings, and none of the game's own merging.

#include <doctest/doctest.h>

#include <array>
#include <map>
#include <memory>
#include <set>

#include "support/positions.hpp"
#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

/// What one person should have on one device.
struct Share {
  std::string name;
  std::multiset<std::string> games;
  /// Those of `games` that count against the computer, and those against a person.
  std::set<std::string> records;
  std::set<std::string> meetings;

  void add(const Share& other) {
    std::multiset<std::string> all;
    std::ranges::set_union(games, other.games, std::inserter(all, all.end()));
    games = all;
    records.insert(other.records.begin(), other.records.end());
    meetings.insert(other.meetings.begin(), other.meetings.end());
  }
};

/// By the first letter of their name, which no renaming changes.
using Shares = std::map<char, Share>;

class Phone {
 public:
  explicit Phone(char owner) {
    // Deletions that nobody sees make the results a long file, which is read late.
    profile::Profile deleted;
    for (int game = 1; game <= 500; ++game) {
      deleted.merge(profile::kResults, {std::to_string(game), 77, game, game, game, true});
    }
    device_.database.write("results.v3.json", encodeSave(deleted));
    tab_->save();
    tab_->rename(std::string(1, owner));
    shares_[owner].name = owner;
  }

  [[nodiscard]] const Shares& shares() const { return shares_; }
  [[nodiscard]] std::string exported() const { return tab_->exported(); }

  void play(char who, char rival, const std::string& moves) {
    welcome(who);
    welcome(rival);
    become(who);
    tab_->startWith({{"opponent", rival == who ? "club" : "two"},
                     {"rival", idOf(rival)},
                     {"starts", moves[0] < '4' ? "player" : "rival"}});
    tab_->play(moves);
    for (const char each : std::set{who, rival}) {
      shares_[each].games.insert(moves);
      (rival == who ? shares_[each].records : shares_[each].meetings).insert(moves);
    }
  }

  void rename(char who, int number) {
    welcome(who);
    shares_[who].name = who + std::to_string(number);
    tab_->call("people.name", {{"person", idOf(who)}, {"name", shares_[who].name}});
  }

  /// Someone who comes back later is added afresh, with another id.
  void remove(char who, bool undone) {
    if (shares_.contains(who) && shares_.size() > 1) {
      tab_->call("people.remove", {{"person", idOf(who)}});
      undone ? tab_->undoDeletion() : void(shares_.erase(who));
    }
  }

  void reset(char who, bool undone) {
    if (shares_.contains(who) && !shares_[who].records.empty()) {
      become(who);
      tab_->call("records.reset");
      undone ? tab_->undoDeletion() : shares_[who].records.clear();
    }
  }

  /// The player answers truthfully wherever the preview leaves a choice.
  void import(const std::string& file, const Shares& theirs) {
    const profile::Id player = tab_->player();
    const Json preview = tab_->preview(file);
    for (const Json& row : preview["people"]) {
      const char who = row["title"].get<std::string>().front();
      const std::string right = shares_.contains(who) ? idOf(who) : "new";
      REQUIRE((row["chosen"] == right || row["chosen"] == "" || row["chosen"] == "new"));
      tab_->call("import.send", {{"person", row["person"]}, {"destination", right}});
    }
    tab_->call("import.apply");
    REQUIRE(tab_->player() == player);
    for (const auto& [who, share] : theirs) {
      shares_.try_emplace(who, share).first->second.add(share);
    }
  }

  void save() {
    tab_->save();
    journal_.clear();
  }

  /// As the shell does after every event.
  void writeJournal() { journal_ = tab_->app.takeJournal().value_or(journal_); }

  /// The browser is killed, perhaps in the middle of a flush, which then never happened.
  void crash(bool midSave) {
    if (midSave) {
      MemoryFiles folder = device_.database;
      tab_->app.handle(event::Exchange{folder});
    }
    tab_ = std::make_unique<Tab>(device_, "", Tab::Storage::Late);
    tab_->app.handle(event::Replay{journal_});
    save();
  }

  void check() {
    Shares found;
    for (const Json& person : tab_->call("people")) {
      if (person["blank"] == true) {
        continue;
      }
      const std::string name = person["name"];
      REQUIRE_FALSE((name.empty() || found.contains(name[0])));
      REQUIRE(shares_.contains(name[0]));
      found[name[0]] = {};
      checkShare(*profile::parseId(person["id"].get<std::string>()), name);
    }
    REQUIRE(found.size() == shares_.size());
  }

 private:
  void checkShare(profile::Id id, const std::string& name) {
    const Share& share = shares_[name[0]];
    std::multiset<std::string> games;
    for (const profile::PastGame& game : pastGamesOf(tab_->app.profile(), id)) {
      REQUIRE(game.seats.include(id));
      games.insert(notation::formatMoves(game.record));
    }
    const auto results = resultsOf(tab_->app.profile(), id);
    const auto alone = [](const profile::GameResult& each) { return !each.rival.isHere(); };
    REQUIRE(name == share.name);
    REQUIRE(games == share.games);
    REQUIRE(std::ranges::count_if(results, alone) == std::ssize(share.records));
    REQUIRE(results.size() == share.records.size() + share.meetings.size());
    checkTotals(id, results);
  }

  /// The totals that were kept up, against a count of the facts as they now are.
  void checkTotals(profile::Id id, const std::vector<profile::GameResult>& results) {
    std::map<std::string, std::string> outcomes;
    for (const profile::GameResult& result : results) {
      outcomes[result.rival.name()] += nameOf(result.outcome).front();
    }
    const auto& rivalries = tab_->app.profile().total<profile::Rivalries>(id).all();
    REQUIRE(rivalries.size() == outcomes.size());
    for (const profile::Rivalry& each : rivalries) {
      const std::string& games = outcomes[each.rival.name()];
      REQUIRE(each.all.wins == std::ranges::count(games, 'w'));
      REQUIRE(each.all.losses == std::ranges::count(games, 'l'));
      REQUIRE(each.all.games() == std::ssize(games));
      REQUIRE(each.all.streak == games.size() - (games.find_last_not_of('w') + 1));
    }
  }

  std::string idOf(char who) {
    for (const Json& person : tab_->call("people")) {
      if (person["name"].get<std::string>().starts_with(who)) {
        return person["id"];
      }
    }
    FAIL("nobody is called ", who);
    return {};
  }

  void welcome(char who) {
    if (!shares_.contains(who)) {
      shares_[who].name = who;
      tab_->addPerson(shares_[who].name);
    }
  }

  void become(char who) { tab_->set("player", idOf(who)); }

  Device device_;
  std::unique_ptr<Tab> tab_ = std::make_unique<Tab>(device_);
  std::string journal_;
  Shares shares_;
};

std::string wholeGame(Random& random) {
  GameRecord game;
  while (!game.isOver()) {
    const int column = random.below(game.board().columns);
    game = game.canPlay(column) ? game.after(column) : game;
  }
  return notation::formatMoves(game);
}

TEST_CASE("whatever three people do on three devices, each one's games are theirs, once") {
  constexpr int kSteps = 100;
  const std::string_view everyone = "ABC";
  for (int round = 0; round < scaled(4, 100'000 / kSteps); ++round) {
    CAPTURE(round);
    Random random(static_cast<std::uint64_t>(round));
    std::array phones{Phone('A'), Phone('B'), Phone('C')};
    std::vector<std::pair<std::string, Shares>> files;
    for (int step = 0; step < kSteps; ++step) {
      CAPTURE(step);
      Phone& phone = phones[static_cast<std::size_t>(random.below(3))];
      const char who = random.pick(everyone);
      const int choice = random.below(100);
      CAPTURE(choice);
      if (choice < 30) {
        phone.play(who, random.pick(everyone), wholeGame(random));
      } else if (choice < 38) {
        phone.rename(who, step);
      } else if (choice < 48) {
        phone.remove(who, random.percent(40));
      } else if (choice < 55) {
        phone.reset(who, random.percent(40));
      } else if (choice < 65 || files.empty()) {
        files.emplace_back(phone.exported(), phone.shares());
      } else if (choice < 85) {
        const auto& [file, shares] = files[random.next() % files.size()];
        phone.import(file, shares);
      } else if (choice < 92) {
        phone.save();
      } else {
        phone.writeJournal();
        phone.crash(random.percent(50));
      }
      phone.writeJournal();
      // After a crash, the next step finds the results still unread.
      if (choice < 92 || step % 2 == 0) {
        phone.check();
      }
    }
  }
}

}  // namespace
}  // namespace four::app
