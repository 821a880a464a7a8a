#pragma once

#include <string_view>
#include <vector>

#include "page/profile/store.hpp"

namespace four::profile {

// What is a person's, and giving it up. Each deletion goes to the bin.

/// Such as "12 finished games" and "3 lessons", for each that the person has any of. With
/// `theirsAlone`, less the unfinished games that would stay with someone else here.
std::vector<Message> belongingsOf(const Profile& profile, Id person, bool theirsAlone = false);
/// Whether the person has no name, and has made nothing but settings.
bool isBlank(const Profile& profile, Id person);

/// Deletes a person with all that is theirs alone. Their games with others here stay with those,
/// and so does the name that goes with them.
void removePerson(Store& store, Id person);
/// Deletes the present player's results against the computer, and so their streaks and rating.
void resetRecords(Store& store);
/// Deletes one of the present player's unfinished games, with any other tab's copy of it.
void discardGame(Store& store, std::string_view slot);

}  // namespace four::profile
