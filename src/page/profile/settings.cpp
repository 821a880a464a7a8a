#include "page/profile/settings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "page/profile/game.hpp"
#include "page/profile/people.hpp"

namespace four::profile {
namespace {

/// Whose choice a setting is.
enum class Scope : std::uint8_t { Device, Person, Pair };

struct Option {
  std::string_view name;
  Scope scope;
  /// The default comes first. With none, the value is a person's id. Any board is allowed, and
  /// any language's tag.
  std::array<std::string_view, 7> values;
};

constexpr std::array<Option, 17> kOptions{{
    {"opponent", Scope::Person, {"casual", "rookie", "club", "strong", "master", "perfect", "two"}},
    {"board", Scope::Person, {nameOf(kStandardBoard)}},
    {"side", Scope::Person, {"gold", "red", "turns"}},
    {"threats", Scope::Person, {"off", "on"}},
    {"length", Scope::Person, {"single"}},
    {"opening", Scope::Person, {"empty", "even", "swap"}},
    {"aids", Scope::Person, {"on", "off"}},
    {"clock", Scope::Person, {kNoClock}},
    {"rival", Scope::Person, {}},
    {"starts", Scope::Person, {"player", "rival"}},
    {"swap", Scope::Pair, {"on", "off"}},
    {"player", Scope::Device, {}},
    {"language", Scope::Device, {"browser"}},
    {"theme", Scope::Device, {"system", "light", "dark"}},
    {"sound", Scope::Device, {"on", "off"}},
    {"vibration", Scope::Device, {"on", "off"}},
    {"keys", Scope::Device, {"on", "off"}},
}};

const Option* findOption(std::string_view name) {
  const auto* option = std::ranges::find(kOptions, name, &Option::name);
  return option == kOptions.end() ? nullptr : option;
}

/// The kind, owner and id of a setting's fact.
struct Place {
  std::string_view kind;
  Id owner;
  std::string id;
};

Place placeOfSwap(Id person, Id rival) {
  return {kSettings, person, std::string(kSwapPrefix) + std::to_string(rival)};
}

Place placeOf(const Option& option, const Settings& settings) {
  if (option.scope == Scope::Device) {
    return {kDevice, kNobody, std::string(option.name)};
  }
  return option.scope == Scope::Pair
             ? placeOfSwap(settings.player(), settings.rival())
             : Place{kSettings, settings.player(), std::string(option.name)};
}

const Fact* factAt(const Profile& profile, const Place& place) {
  return profile.find(place.kind, place.owner, place.id);
}

std::string valueOf(const Fact* fact) {
  const Json object = fact == nullptr ? Json() : fact->value();
  return std::string(json::readString(json::field(object, "value")).value_or(""));
}

/// Either of two people can choose for both, and the later choice holds.
std::string swapOfPair(const Profile& profile, Id one, Id other) {
  const Fact* first = factAt(profile, placeOfSwap(one, other));
  const Fact* second = factAt(profile, placeOfSwap(other, one));
  const bool later = first == nullptr || (second != nullptr && second->revision > first->revision);
  return valueOf(later ? second : first);
}

std::string storedValue(const Profile& profile, const Option& option) {
  const Settings settings(profile);
  return option.scope == Scope::Pair ? swapOfPair(profile, settings.player(), settings.rival())
                                     : valueOf(factAt(profile, placeOf(option, settings)));
}

}  // namespace

Level nearestLevel(Level level, BoardSize board) {
  return std::min(level, boardOf(board).strongest);
}

bool isDeviceSetting(std::string_view name) {
  const Option* option = findOption(name);
  return option != nullptr && option->scope == Scope::Device;
}

bool isSetting(std::string_view name, std::string_view value) {
  const Option* option = findOption(name);
  if (option == nullptr || value.empty()) {
    return false;
  }
  if (name == "language") {
    constexpr std::size_t kLongestTag = 35;
    return value.size() <= kLongestTag;
  }
  if (name == "length" && MatchLength::parse(value)) {
    return true;
  }
  if (name == "clock") {
    return value == kNoClock || TimeControl::parse(value).has_value();
  }
  if (name == "board") {
    return parseBoard(value).has_value();
  }
  return option->values.front().empty() ? parseId(value).has_value()
                                        : std::ranges::count(option->values, value) != 0;
}

void choose(Store& store, std::string_view name, std::string_view value) {
  if (!isSetting(name, value) || storedValue(store.profile(), *findOption(name)) == value) {
    return;
  }
  if (name == "player" && isPerson(store.profile(), *parseId(value))) {
    enrol(store, store.player());
    enrol(store, *parseId(value));
  }
  const Place place = placeOf(*findOption(name), Settings(store.profile()));
  Json object;
  object["value"] = value;
  store.put(place.kind, place.id, object, place.owner);
}

std::string Settings::get(std::string_view name) const {
  const Option& option = *findOption(name);
  const std::string value = storedValue(profile_, option);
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
  return presentPlayer(profile_);
}

Id Settings::rival() const {
  const auto chosen = parseId(get("rival"));
  if (chosen && *chosen != player() && isPerson(profile_, *chosen)) {
    return *chosen;
  }
  const std::vector<Id> all = people(profile_);
  return all[0] == player() ? all[1] : all[0];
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

Side Settings::side() const {
  if (const auto chosen = parseSide(get("side"))) {
    return *chosen;
  }
  return opponent(lastSideAgainstComputer(profile_, player()).value_or(Side::Red));
}

Seats Settings::seats() const {
  const Seat other = opponentNamed(get("opponent"), board());
  const Side beside = get("starts") == "rival" ? Side::Gold : Side::Red;
  return Seats::of(Seat::here(player()), other.isHere() ? beside : side(), other);
}

Terms Settings::terms(bool bothHere) const {
  return Terms::named(get("length"), get("opening"), get("aids"), bothHere);
}

std::optional<Timing> Settings::timing(const Seats& seats) const {
  const auto control = clock();
  if (!control) {
    return std::nullopt;
  }
  return Timing{seats.red == Seat::here(player()) ? *control : control->swapped()};
}

bool Settings::swapsColours(const Seats& seats) const {
  if (!seats.bothHere()) {
    return get("side") == "turns";
  }
  return swapOfPair(profile_, seats.red.person(), seats.gold.person()) != "off";
}

}  // namespace four::profile
