#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "page/profile/store.hpp"
#include "page/study/study.hpp"

// A study's moves and notes in the store. Of two versions of one fact only the later survives, so
// each sitting at the board writes a copy of its own, which says how much of the others it has
// seen.

namespace four::study {

inline constexpr std::string_view kCopies = "copies";

/// The present player's facts for this study, oldest first.
std::vector<const profile::Fact*> copiesOf(const profile::Store& store, std::string_view id);

/// The id of the study that a copy belongs to.
std::string studyOf(const profile::Fact& copy);

/// The copies that no other has seen, merged. It has no title.
std::optional<Study> readCopies(const profile::Store& store, const std::string& id);

/// Requires that `study` has an id and a writer, and comes from all that is stored of it now.
void writeCopy(profile::Store& store, const Study& study);

}  // namespace four::study
