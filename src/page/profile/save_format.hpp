#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/result.hpp"
#include "page/profile/profile.hpp"

namespace four::profile {

/// docs/saved-data.md describes the format. Raise this when an older release could misread it.
inline constexpr int kSaveVersion = 2;

/// The members that every fact has in a save, beside those of its value.
inline constexpr std::array<std::string_view, 6> kFactMembers{"id",       "owner", "order",
                                                              "revision", "time",  "deleted"};
inline constexpr std::size_t kMaxIdLength = 200;
/// The largest whole number that every JSON tool keeps.
inline constexpr Order kMaxOrder = (Order{1} << 53) - 1;

struct SaveError {
  enum class Cause : std::uint8_t { NotJson, NotOurs, Newer, Damaged, TooMany };

  Cause cause = Cause::NotJson;
  /// For `Damaged`, the part that could not be read.
  std::string part = {};
};

/// Whether `name` can be that of a kind, and so part of a file's name.
bool isKind(std::string_view name);

/// One JSON document holding the facts that `wanted` accepts, or all of them.
std::string encodeSave(const Profile& profile,
                       const std::function<bool(std::string_view kind, const Fact&)>& wanted = {});

/// Reads all of a document, of any released version, or none of it. It holds no more than
/// `maxFacts` on the way.
Result<Profile, SaveError> decodeSave(
    std::string_view text, std::size_t maxFacts = std::numeric_limits<std::size_t>::max());

}  // namespace four::profile
