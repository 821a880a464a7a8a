// What the shell's dialogs ask the app to do. lists.cpp has what they show.

#include <nlohmann/json.hpp>

#include <utility>

#include "page/app/app.hpp"
#include "page/app/lists.hpp"
#include "page/profile/people.hpp"

namespace four::app {

Json App::on(const event::Call& call) {
  if (command(call.name, call.arguments)) {
    moveOn();
    return {};
  }
  if (auto answer = listFor(call.name, store_)) {
    return std::move(*answer);
  }
  for (const auto& feature : features_) {
    if (auto answer = feature->call(call.name, call.arguments)) {
      return std::move(*answer);
    }
  }
  return top().call(call.name, call.arguments).value_or(Json());
}

/// False if there is no such command.
bool App::command(std::string_view name, const Json& arguments) {
  const auto given = [&](std::string_view key) {
    return json::readString(json::field(arguments, key)).value_or("");
  };
  if (name == "settings.choose") {
    choose(store_, given("name"), given("value"));
    refreshAll();
  } else if (name == "game.start") {
    // The player comes first, because the rest are that person's settings.
    for (const std::string_view setting :
         {"player", "rival", "swap", "opponent", "board", "side"}) {
      choose(store_, setting, given(setting));
    }
    layers_.clear();
    session_.start();
  } else if (name == "game.confirmLink") {
    if (const auto link = std::exchange(unconfirmedLink_, {})) {
      startFromLink(*link);
    }
  } else if (name == "game.practise") {
    startPractice(given("opponent"));
  } else if (name == "game.resign") {
    session_.resign();
  } else if (name == "game.discard") {
    store_.remove(profile::kGames, given("slot"), profile::parseId(given("owner")));
  } else if (name == "records.reset") {
    resetRecords(store_);
    refreshAll();
  } else if (name == "people.name") {
    const auto person = profile::parseId(given("person"));
    namePerson(store_, person ? *person : freshId(), given("name"));
  } else if (name == "people.remove") {
    removePerson(store_, profile::parseId(given("person")).value_or(profile::kFirstPerson));
  } else if (name == "import.apply") {
    applyImport();
  } else if (name == "import.cancel") {
    import_.reset();
  } else {
    return false;
  }
  return true;
}

void App::startPractice(std::string_view opponent) {
  if (practiceStart_.isOver()) {
    return;
  }
  // Earlier games from a position are kept only while they are under way.
  for (const profile::StoredGame& stored : gamesOf(profile(), store_.player())) {
    if (stored.game.fromPosition && !stored.game.underWay()) {
      store_.remove(profile::kGames, std::string(stored.fact->id), stored.fact->owner);
    }
  }
  const auto rival = profile::Settings(profile()).opponentNamed(opponent, practiceStart_.board());
  const auto seats =
      profile::Seats::of(profile::Seat::here(store_.player()), practiceStart_.position().sideToMove(), rival);
  auto practice = newSession();
  practice->start(practiceGame(practiceStart_, seats, freshId()));
  open(std::move(practice));
}

}  // namespace four::app
