#include <doctest/doctest.h>

#include <memory>

#include "support/positions.hpp"
#include "support/tab.hpp"

namespace four::app {
namespace {

using namespace test;

TEST_CASE_FIXTURE(AgainstClub, "a reload resumes the game, even mid-reply or after an undo") {
  tab.play("44556");
  tab.save();
  Tab thinking(device, tab.slot());
  thinking.play("1");
  CHECK(thinking.moves() == "445561");
  thinking.act("undo");
  thinking.save();

  Tab undone(device, thinking.slot());
  CHECK(undone.game() == thinking.game());
  undone.act("redo");
  CHECK(undone.moves() == "445561");
}

TEST_CASE_FIXTURE(AgainstClub, "a reload of a finished game neither counts nor celebrates again") {
  tab.play(kRedWins);
  tab.save();
  const Tab again(device, tab.slot());
  CHECK(again.tally().wins == 1);
  CHECK(again.app.screen().scene.headline == "You win!");
  CHECK_FALSE(again.app.screen().scene.celebrate);
}

TEST_CASE_FIXTURE(AgainstClub, "the journal alone brings back all that was on the screen") {
  tab.save();
  tab.play(kRedWins);
  const std::string journal = app.takeJournal().value_or("");
  CHECK_FALSE(app.takeJournal());

  Tab again(device, tab.slot());
  CHECK(again.moves() == "-");
  Tab reopened(device, {}, Tab::Storage::Late);
  CHECK(reopened.app.handle(event::Replay{journal}) == true);
  reopened.save();
  CHECK(reopened.moves() == kRedWins);
  CHECK(Tab(device).tally().wins == 1);
  CHECK(reopened.app.handle(event::Replay{"{"}) == false);
}

TEST_CASE_FIXTURE(AgainstClub, "each tab reloads its own game, and a new tab takes the latest") {
  tab.save();
  Tab second(device);
  second.play("77");
  second.save();
  tab.save();
  tab.play("11");
  tab.save();
  CHECK(Tab(device, tab.slot()).moves() == "11");
  CHECK(Tab(device, second.slot()).moves() == "77");
  CHECK(Tab(device).moves() == "11");
  CHECK(Tab(device).unfinished() == "11 77");
}

TEST_CASE_FIXTURE(AgainstClub, "a duplicated tab and its original each keep their game") {
  tab.play("44");
  tab.save();
  Tab twin(device, tab.slot());
  SUBCASE("when both move before either saves") {
    tab.play("11");
    twin.play("77");
  }
  SUBCASE("when one has seen the other's move") {
    twin.play("77");
    twin.save();
    tab.save();
    CHECK(tab.moves() == "44");
    tab.play("11");
  }
  for (Tab* each : {&tab, &twin, &tab, &twin}) {
    each->save();
  }
  CHECK(Tab(device, tab.slot()).moves() == "4411");
  CHECK(Tab(device, twin.slot()).moves() == "4477");
  CHECK(Tab(device).unfinished().size() == 9);
}

TEST_CASE_FIXTURE(AgainstClub,
                  "a tab that has only looked follows the game, and never rewinds it") {
  tab.play("44");
  tab.save();
  Tab looking(device);
  looking.loadExtras();
  looking.open("moves=12");
  tab.play("55");
  tab.save();
  SUBCASE("having heard of the moves") {
    looking.save();
  }
  SUBCASE("not having heard") {}
  looking.call("game.practise", {{"opponent", "club"}});
  looking.play("7");
  looking.save();

  Tab reopened(device);
  reopened.back();
  CHECK(reopened.moves() == "4455");
  looking.back();
  looking.back();
  CHECK(looking.moves() == "4455");
}

TEST_CASE_FIXTURE(AgainstClub, "a reply that reaches a looking tab late rewinds nothing") {
  tab.play("4");
  tab.save();
  Tab looking(device);
  tab.play("455");
  tab.save();
  looking.play("4");
  looking.save();
  CHECK(looking.moves() == "4455");
  CHECK(Tab(device).moves() == "4455");
}

TEST_CASE_FIXTURE(AgainstClub, "two tabs on one fresh board play two games") {
  tab.save();
  Tab second(device);
  for (Tab* each : {&tab, &second}) {
    each->play(kRedWins);
    each->save();
  }
  CHECK(second.tally().wins == 2);
}

TEST_CASE_FIXTURE(AgainstClub, "two tabs on one game under way record it once") {
  tab.play("1212");
  tab.save();
  Tab second(device);
  for (Tab* each : {&tab, &second}) {
    each->play("121");
    each->save();
  }
  CHECK(second.tally().wins == 1);
  CHECK(second.unfinished().empty());
}

TEST_CASE_FIXTURE(AgainstClub, "storage that comes late replaces nothing") {
  tab.play("44");
  tab.save();
  Tab late(device, tab.slot(), Tab::Storage::Late);
  late.play("1");
  SUBCASE("an untouched board gives way to the stored game") {
    late.save();
    CHECK(late.moves() == "44");
    CHECK(Tab(device).moves() == "44");
  }
  SUBCASE("a board that was tapped is a second game") {
    late.play("2");
    late.save();
    CHECK(mentions(late.effects().notice, "Your games"));
    CHECK(late.moves() == "12");
    CHECK(Tab(device).unfinished() == "12 44");
  }
}

TEST_CASE_FIXTURE(AgainstClub, "every game that is left can be carried on, or deleted") {
  for (const char* moves : {"11", "22", "33"}) {
    tab.play(moves);
    tab.call("game.start");
  }
  const Json rows = tab.call("games")["unfinished"];
  tab.open("game=" + rows[2]["slot"].get<std::string>());
  CHECK(tab.moves() == "11");
  tab.save();
  Tab stale(device);
  tab.call("game.discard", rows[0]);
  tab.save();
  stale.save();
  CHECK(Tab(device).unfinished() == "11 22");
  CHECK(Tab(device).moves() == "11");
}

TEST_CASE_FIXTURE(AgainstClub, "a deleted game takes every tab's copy with it") {
  tab.play("44");
  tab.save();
  Tab other(device, tab.slot());
  std::string journal;
  SUBCASE("one that fell behind") {
    tab.play("55");
    tab.save();
    other.save();
  }
  SUBCASE("one that went on, and was closed before it saved") {
    tab.act("undo");
    tab.act("redo");
    tab.save();
    other.save();
    other.play("33");
    journal = other.app.takeJournal().value_or("");
  }
  tab.save();
  tab.call("game.discard", tab.call("games")["unfinished"][0]);
  CHECK(tab.moves() == "-");
  app.handle(event::Replay{journal});
  for (Tab* each : {&tab, &other}) {
    each->save();
    CHECK(each->unfinished().empty());
    CHECK(each->moves() == "-");
  }
  CHECK_FALSE(mentions(tab.exported(), R"("moves":"44)"));
  tab.undoDeletion();
  CHECK(tab.unfinished().starts_with("44"));
}

TEST_CASE_FIXTURE(AgainstClub, "what is played before storage opens goes to whoever is playing") {
  const std::string ben = tab.addPerson("Ben");
  tab.set("player", ben);
  tab.save();
  Tab late(device, {}, Tab::Storage::Late);
  late.start("play=club&side=red");
  late.play(kRedWins);
  late.act("new");
  late.play("44");
  late.save();
  late.play("55");
  late.save();
  CHECK(late.everyone() == "Player 1, Ben");
  CHECK(std::to_string(late.player()) == ben);
  CHECK(late.tally().wins == 1);
  CHECK(Tab(device).unfinished() == "4455");
}

TEST_CASE("two tabs that each found a new device settle on one first person") {
  Device device;
  Device failed = device;
  Tab first(device, {}, Tab::Storage::Late);
  first.app.handle(event::Exchange{failed.database});
  Tab second(device);
  for (Tab* each : {&first, &second}) {
    each->start("play=club&side=red");
    each->play(kRedWins);
  }
  for (Tab* each : {&second, &first, &second}) {
    each->save();
  }
  CHECK(first.player() == second.player());
  CHECK(Tab(device).everyone() == "Player 1, Player 2");
  CHECK(Tab(device).tally().wins == 2);
}

TEST_CASE_FIXTURE(AgainstClub, "finished games share one slot, so a move stays cheap to save") {
  for (int game = 0; game < 5; ++game) {
    tab.play(kRedWins);
    tab.act("new");
  }
  tab.save();
  CHECK(app.profile().shelves().at("games").size() == 1);
  const double history = device.database.stamp("history.v3.json");
  tab.play("4");
  tab.save();
  CHECK(device.database.stamp("history.v3.json") == history);
}

TEST_CASE("whatever tabs do and whenever they close, no game under way is lost") {
  Random random(11);
  for (int round = 0; round < scaled(6, 600); ++round) {
    Device device;
    std::vector<std::unique_ptr<Tab>> tabs;
    std::vector<std::string> left;
    tabs.push_back(std::make_unique<Tab>(device));
    tabs[0]->start("play=two");
    const auto saveAll = [&] {
      for (int pass = 0; pass < 2; ++pass) {
        std::ranges::for_each(tabs, &Tab::save);
      }
    };
    for (int step = 0; step < 40; ++step) {
      const auto chosen = tabs.begin() + random.below(static_cast<int>(tabs.size()));
      Tab& tab = **chosen;
      const int choice = random.below(10);
      if (choice < 6 && tab.game().record.moveCount() < 6) {
        tab.drop(random.below(7));
      } else if (choice < 8 && tabs.size() < 4) {
        tabs.push_back(std::make_unique<Tab>(device, random.percent(50) ? tab.slot() : ""));
      } else {
        left.push_back(tab.moves());
        choice == 9 && tabs.size() > 1 ? void(tabs.erase(chosen)) : tab.act("new");
      }
      saveAll();
    }
    const std::string found = " " + Tab(device).unfinished();
    for (const std::string& moves : left) {
      CHECK_MESSAGE((moves == "-" || mentions(found, " " + moves)), moves, " is not in", found);
    }
  }
}

}  // namespace
}  // namespace four::app
