#include "page/profile/people.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cctype>

namespace four::profile {
namespace {

std::string nameIn(const Fact* fact) {
  const Json object = fact == nullptr ? Json() : fact->value();
  return tidyName(json::readString(json::field(object, "name")).value_or(""));
}

/// Leaves the fact its place, so that renaming someone does not move them down a list.
void putName(Store& store, std::string_view kind, Id owner, std::string_view id,
             std::string_view name) {
  const Fact* known = store.profile().find(kind, owner, id);
  const std::string tidy = tidyName(name);
  if (tidy.empty() || tidy == nameIn(known)) {
    return;
  }
  Json object;
  object["name"] = tidy;
  const Order now = store.nextOrder();
  store.adopt(kind, {.id = std::string(id),
                     .owner = owner,
                     .order = known == nullptr ? now : known->order,
                     .revision = now,
                     .time = store.now(),
                     .text = json::formatJson(object)});
}

/// The length of the Unicode Bidi_Control character that `text` starts with, if it does.
std::size_t directionMarkAt(std::string_view text) {
  constexpr std::array<std::string_view, 12> kMarks{"\xd8\x9c",     "\xe2\x80\x8e", "\xe2\x80\x8f",
                                                    "\xe2\x80\xaa", "\xe2\x80\xab", "\xe2\x80\xac",
                                                    "\xe2\x80\xad", "\xe2\x80\xae", "\xe2\x81\xa6",
                                                    "\xe2\x81\xa7", "\xe2\x81\xa8", "\xe2\x81\xa9"};
  const auto* mark =
      std::ranges::find_if(kMarks, [&](auto each) { return text.starts_with(each); });
  return mark == kMarks.end() ? 0 : mark->size();
}

/// The people here, and those without a name who were removed, so that nobody takes their number.
std::vector<Id> roster(const Profile& profile) {
  const Id founder = founderOf(profile);
  std::vector<Id> all;
  const auto admit = [&](Id person) {
    const bool superseded = founder != kFirstPerson && person <= kSecondPerson;
    const bool removed = isRemoved(profile, person);
    const Fact* name = profile.find(kPeople, person, kNameId);
    if (!superseded && (!removed || (name != nullptr && nameIn(name).empty())) &&
        std::ranges::count(all, person) == 0) {
      all.push_back(person);
    }
  };
  for (const Id first : {founder, founder + 1}) {
    if (profile.find(kPeople, first, kNameId) != nullptr) {
      admit(first);
    }
  }
  for (const Fact* fact : profile.list(kPeople)) {
    admit(fact->owner);
  }
  const auto stays = [&](Id person) { return !isRemoved(profile, person); };
  for (Id spare = founder; std::ranges::count_if(all, stays) < 2; ++spare) {
    admit(spare);
  }
  return all;
}

}  // namespace

Id founderOf(const Profile& profile) {
  const auto founders = profile.list(kFounders);
  return founders.empty() ? kFirstPerson : parseId(founders.front()->id).value_or(kFirstPerson);
}

bool isRemoved(const Profile& profile, Id person) {
  return profile.find(kPeople, person, kRemovedId) != nullptr;
}

std::vector<Id> people(const Profile& profile) {
  std::vector<Id> all = roster(profile);
  std::erase_if(all, [&](Id person) { return isRemoved(profile, person); });
  return all;
}

bool isPerson(const Profile& profile, Id person) {
  return std::ranges::count(people(profile), person) != 0;
}

Id presentPlayer(const Profile& profile) {
  const Fact* choice = profile.find(kDevice, kNobody, "player");
  const Json object = choice == nullptr ? Json() : choice->value();
  const auto chosen = parseId(json::readString(json::field(object, "value")).value_or(""));
  return chosen && isPerson(profile, *chosen) ? *chosen : people(profile).front();
}

std::string personName(const Profile& profile, Id person) {
  return nameIn(profile.find(kPeople, person, kNameId));
}

std::string nicknameOf(const Profile& profile, Id person) {
  return nameIn(profile.find(kNicknames, person, kNameId));
}

Message titleOfPerson(const Profile& profile, Id person) {
  const std::string name = personName(profile, person);
  const std::vector<Id> all = name.empty() ? roster(profile) : people(profile);
  const auto place = std::ranges::find(all, person);
  if (name.empty()) {
    return place == all.end() ? say("play.player.removed")
                              : say("play.player", {{"number", place - all.begin() + 1}});
  }
  const auto namesakes = std::count_if(
      all.begin(), place, [&](Id other) { return isSameName(name, personName(profile, other)); });
  return verbatim(namesakes == 0 ? name : name + " " + std::to_string(namesakes + 1));
}

std::string friendName(const Profile& profile, Id owner, Id friendId) {
  return nameIn(profile.find(kFriends, owner, std::to_string(friendId)));
}

Message titleOfRival(const Profile& profile, Id owner, Seat rival) {
  if (const auto level = rival.level()) {
    return titleOf(*level);
  }
  if (rival.isHere()) {
    return titleOfPerson(profile, rival.person());
  }
  const std::string name = friendName(profile, owner, rival.person());
  return name.empty() ? say("games.friend") : verbatim(name);
}

std::string tidyName(std::string_view name) {
  std::string tidy;
  std::size_t characters = 0;
  while (!name.empty()) {
    const std::size_t mark = directionMarkAt(name);
    const char letter = name.front();
    name.remove_prefix(std::max<std::size_t>(mark, 1));
    const auto code = static_cast<unsigned char>(letter);
    const bool space = code <= ' ' || code == 0x7f;
    if (mark > 0 || (space && (tidy.empty() || tidy.back() == ' '))) {
      continue;
    }
    const bool continuesCharacter = (code & 0xc0) == 0x80;
    if (!continuesCharacter && ++characters > kMaxNameLength) {
      break;
    }
    tidy += space ? ' ' : letter;
  }
  return tidy.substr(0, tidy.find_last_not_of(' ') + 1);
}

bool isSameName(std::string_view name, std::string_view other) {
  const auto small = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(name, other, {}, small, small);
}

void enrol(Store& store, Id person) {
  if (!isRemoved(store.profile(), person)) {
    store.add(kPeople, kNameId, {}, person);
  }
}

void namePerson(Store& store, Id person, std::string_view name) {
  // Otherwise the one who is named could become the first, and so the player.
  enrol(store, store.player());
  putName(store, kPeople, person, kNameId, name);
}

void nameFriend(Store& store, Id owner, Id friendId, std::string_view name) {
  putName(store, kFriends, owner, std::to_string(friendId), name);
}

}  // namespace four::profile
