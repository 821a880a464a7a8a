#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "page/profile/seats.hpp"
#include "page/profile/store.hpp"

namespace four::profile {

// The people who share this device. Each is a random id, and a name that can change.

/// A person has the fact `kNameId`, which may hold no name, and gains `kRemovedId` on removal.
inline constexpr std::string_view kPeople = "people";
inline constexpr std::string_view kNameId = "name";
inline constexpr std::string_view kRemovedId = "removed";
/// In characters: what a name plate has room for.
inline constexpr std::size_t kMaxNameLength = 16;

/// The id of the device's first person, whom unnamed ones follow: `kFirstPerson` until storage has
/// opened.
Id founderOf(const Profile& profile);
/// At least two, so that a game for two needs no names. One who is there only to make up that
/// number stays once enrolled.
std::vector<Id> people(const Profile& profile);
bool isPerson(const Profile& profile, Id person);
bool isRemoved(const Profile& profile, Id person);
/// The one who was chosen, or else the first.
Id presentPlayer(const Profile& profile);

/// Empty unless one was given.
std::string personName(const Profile& profile, Id person);
/// What their distant friends call them; empty unless they have said.
std::string nicknameOf(const Profile& profile, Id person);
/// The name, or else "Player 1" and so on. No two of `people` have the same.
Message titleOfPerson(const Profile& profile, Id person);
/// What `owner` calls whoever has this seat.
Message titleOfRival(const Profile& profile, Id owner, Seat rival);
/// Empty unless `nameFriend` was given one.
std::string friendName(const Profile& profile, Id owner, Id friendId);

/// Without control codes, marks of direction or spare spaces, and cut to the limit.
std::string tidyName(std::string_view name);
/// Whether two names differ only in the case of their plain letters.
bool isSameName(std::string_view name, std::string_view other);

void enrol(Store& store, Id person);
/// Names a person, who is added if new. An empty name changes nothing.
void namePerson(Store& store, Id person, std::string_view name);
/// Notes the name of the distant friend who is `Seat::away(friendId)` in the owner's games.
void nameFriend(Store& store, Id owner, Id friendId, std::string_view name);

}  // namespace four::profile
