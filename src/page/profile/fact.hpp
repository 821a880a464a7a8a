#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/json/fields.hpp"

namespace four::profile {

/// Names a game or a person in every tab and export. Below 2^48, so that any JSON tool keeps it.
using Id = std::int64_t;
inline constexpr Id kMaxId = (Id{1} << 48) - 1;

/// The inverse of `std::to_string`, for an id.
std::optional<Id> parseId(std::string_view text);

/// No real person has these ids. They stand in for the player and their rival until storage has
/// opened, and versions 1 and 2 gave them to every device's first two people.
inline constexpr Id kFirstPerson = 0;
inline constexpr Id kSecondPerson = 1;
/// The owner of the facts that are the device's and no person's: see `isPersonal`.
inline constexpr Id kNobody = 0;

/// Milliseconds since 1970.
using Time = std::int64_t;
/// The last moment that a JavaScript date can hold.
inline constexpr Time kMaxTime = 8'640'000'000'000'000;

/// Each change comes after all that its tab knew of, whatever the clock says.
using Order = std::int64_t;

/// The one unit of storage. Its kind, owner and id name it. Totals, streaks and ratings are derived
/// from facts and never stored, so merging can neither lose nor double anything.
struct Fact {
  std::string id;
  Id owner = kFirstPerson;
  /// Its place among the facts.
  Order order = 0;
  /// When it was last replaced or deleted; 0 for something that happened once.
  Order revision = 0;
  /// The date to show. Nothing is sorted by it.
  Time time = 0;
  /// A deletion is kept, so that a stale tab cannot bring the fact back.
  bool deleted = false;
  /// A JSON object, kept as text to save memory. It has no member named like those above.
  std::string text;

  /// The object, to be read with the checks of core/json: it may come from an imported file.
  [[nodiscard]] Json value() const;

  bool operator==(const Fact&) const = default;
};

}  // namespace four::profile
