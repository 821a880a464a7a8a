#include "page/profile/settings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "page/profile/people.hpp"

namespace four::profile {
namespace {

/// Whose choice a setting is.
enum class Scope : std::uint8_t { Device, Person, Pair };

struct Option {
  std::string_view name;
  Scope scope;
  /// The default comes first. With none, the value is a person's id. Any board is allowed.
  std::array<std::string_view, 7> values;
};

constexpr std::array<Option, 11> kOptions{{
    {"opponent", Scope::Person, {"casual", "rookie", "club", "strong", "master", "perfect", "two"}},
    {"board", Scope::Person, {nameOf(kStandardBoard)}},
    {"side", Scope::Person, {"gold", "red", "turns"}},
    {"threats", Scope::Person, {"off", "on"}},
    {"rival", Scope::Person, {}},
    {"swap", Scope::Pair, {"on", "off"}},
    {"player", Scope::Device, {}},
    {"theme", Scope::Device, {"system", "light", "dark"}},
    {"sound", Scope::Device, {"on", "off"}},
    {"vibration", Scope::Device, {"on", "off"}},
    {"keys", Scope::Device, {"on", "off"}},
}};

const Option* findOption(std::string_view name) {
  const auto* option = std::ranges::find(kOptions, name, &Option::name);
  return option == kOptions.end() ? nullptr : option;
}

/// The owner and id of a setting's fact.
struct Place {
  Id owner;
  std::string id;
};

Place placeFor(std::string_view name, Id person, Id other) {
  return {std::min(person, other),
          std::string(name) + ":" + std::to_string(std::max(person, other))};
}

Place placeOf(const Option& option, const Settings& settings) {
  if (option.scope == Scope::Pair) {
    return placeFor(option.name, settings.player(), settings.rival());
  }
  return {option.scope == Scope::Device ? kFirstPerson : settings.player(),
          std::string(option.name)};
}

std::string valueAt(const Profile& profile, const Place& place) {
  const Fact* fact = profile.find(kSettings, place.owner, place.id);
  const Json object = fact == nullptr ? Json() : fact->value();
  return std::string(json::readString(json::field(object, "value")).value_or(""));
}

}  // namespace

Level nearestLevel(Level level, BoardSize board) {
  while (!playsOn(level, board)) {
    level = kLevels[static_cast<std::size_t>(level) - 1];
  }
  return level;
}

bool isSetting(std::string_view name, std::string_view value) {
  const Option* option = findOption(name);
  if (option == nullptr || value.empty()) {
    return false;
  }
  if (name == "board") {
    return parseBoard(value).has_value();
  }
  return option->values.front().empty() ? parseId(value).has_value()
                                        : std::ranges::count(option->values, value) != 0;
}

void choose(Store& store, std::string_view name, std::string_view value) {
  if (!isSetting(name, value)) {
    return;
  }
  const Place place = placeOf(*findOption(name), Settings(store.profile()));
  if (valueAt(store.profile(), place) != value) {
    Json object;
    object["value"] = value;
    store.put(kSettings, place.id, object, place.owner);
  }
}

std::string Settings::get(std::string_view name) const {
  const Option& option = *findOption(name);
  const std::string value = valueAt(profile_, placeOf(option, *this));
  return isSetting(name, value) ? value : std::string(option.values.front());
}

Settings::Values Settings::all() const {
  Values values;
  for (const Option& option : kOptions) {
    values.emplace(option.name, get(option.name));
  }
  values["player"] = std::to_string(player());
  values["rival"] = std::to_string(rival());
  return values;
}

Id Settings::player() const {
  const auto chosen = parseId(get("player"));
  return chosen && isPerson(profile_, *chosen) ? *chosen : kFirstPerson;
}

Id Settings::rival() const {
  const auto chosen = parseId(get("rival"));
  if (chosen && *chosen != player() && isPerson(profile_, *chosen)) {
    return *chosen;
  }
  return player() == kFirstPerson ? kSecondPerson : kFirstPerson;
}

BoardSize Settings::board() const {
  return parseBoard(get("board")).value_or(kStandardBoard);
}

Seat Settings::opponentNamed(std::string_view name, BoardSize board) const {
  const auto level = parseLevel(name);
  if (!level) {
    return Seat::here(rival());
  }
  return Seat::computer(nearestLevel(*level, board));
}

Seats Settings::seats() const {
  const Seat other = opponentNamed(get("opponent"), board());
  const Side side = other.isHere() ? Side::Red : parseSide(get("side")).value_or(Side::Gold);
  return Seats::of(Seat::here(player()), side, other);
}

bool Settings::swapsColours(const Seats& seats) const {
  if (!seats.bothHere()) {
    return get("side") == "turns";
  }
  return valueAt(profile_, placeFor("swap", seats.red.person(), seats.gold.person())) != "off";
}

}  // namespace four::profile
