#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "page/profile/profile.hpp"

namespace four::profile {

/// Someone in a file, and who they may be among the people here.
struct Arrival {
  enum class Match : std::uint8_t {
    /// Their ids match, so there is no choice.
    Certain,
    /// They have games in common, as after an export from before there were ids.
    Likely,
    /// Only their names match, so the player must say.
    Doubtful,
    None,
  };

  Id person = 0;
  Match match = Match::None;
  /// The person here who matches.
  std::optional<Id> twin = {};
  /// Those here whom the player can say that they are: not someone they have played against.
  std::vector<Id> candidates = {};
};

/// The person's name, or else what their distant friends call them.
std::string knownAs(const Profile& file, Id person);

/// Everyone in `file` who has made anything. No two match the same person here.
std::vector<Arrival> arrivalsIn(const Profile& file, const Profile& here);

/// The person here, removed or not, who shares an id with this one in `file`.
std::optional<Id> findById(const Profile& file, Id person, const Profile& here);

}  // namespace four::profile
