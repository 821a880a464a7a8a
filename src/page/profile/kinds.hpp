#pragma once

#include <string_view>

// The kinds of fact that saving, importing or deleting must know by name. A feature declares any
// others beside the code that reads them. docs/saved-data.md lists them all.

namespace four::profile {

/// The device's settings, and who is playing.
inline constexpr std::string_view kDevice = "device";
/// The id of the device's first person.
inline constexpr std::string_view kFounders = "founders";
/// Other ids that the owner has had.
inline constexpr std::string_view kAliases = "aliases";
/// What can still be undone.
inline constexpr std::string_view kBin = "bin";
/// Unfinished games that were deleted, so that no other copy of one is shown.
inline constexpr std::string_view kDiscards = "discards";
/// The names of distant friends.
inline constexpr std::string_view kFriends = "friends";
/// The name that the owner gives to distant friends.
inline constexpr std::string_view kNicknames = "nicknames";
/// Games with distant friends, and the keys to their seats. A match at this device is another kind.
inline constexpr std::string_view kCorrespondences = "matches";
inline constexpr std::string_view kKeys = "keys";
inline constexpr std::string_view kStudies = "studies";

/// Whether a person owns the facts of this kind.
constexpr bool isPersonal(std::string_view kind) {
  return kind != kDevice && kind != kFounders;
}

}  // namespace four::profile
