#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/result.hpp"
#include "page/profile/profile.hpp"

namespace four::profile {

/// docs/saved-data.md describes the format. Raise this when an older release could misread it.
inline constexpr int kSaveVersion = 3;

/// The members that every fact has in a save, beside those of its value.
inline constexpr std::array<std::string_view, 6> kFactMembers{"id",       "owner", "order",
                                                              "revision", "time",  "deleted"};
inline constexpr std::size_t kMaxIdLength = 200;
/// The largest whole number that every JSON tool keeps.
inline constexpr Order kMaxOrder = (Order{1} << 53) - 1;

struct SaveError {
  enum class Cause : std::uint8_t { NotJson, NotOurs, Newer, Damaged };

  Cause cause = Cause::NotJson;
  /// For `Damaged`, the part that could not be read.
  std::string part = {};
};

/// What could be read of a document.
struct Save {
  /// In the present format, though before version 3 the first two people are still 0 and 1.
  Profile facts;
  int version = kSaveVersion;
  /// For an export, who was playing.
  std::optional<Id> exportedBy = {};
  /// How many entries could not be read, and the part that held the first.
  std::size_t unreadable = 0;
  std::string damagedPart = {};
  /// A document of just those entries, or the whole original if they cannot be taken out of it.
  std::string leftovers = {};
  bool cutShort = false;
};

/// Whether `name` can be that of a kind, and so part of a file's name.
bool isKind(std::string_view name);

/// One JSON document holding the facts that `wanted` accepts, or all of them, one on each line.
std::string encodeSave(const Profile& profile,
                       const std::function<bool(std::string_view kind, const Fact&)>& wanted = {},
                       std::optional<Id> exportedBy = {});

/// The file of one kind.
std::string encodeShelf(std::string_view kind, const Profile::Shelf& shelf);
/// All that comes before the first fact in such a file.
std::string openingOf(std::string_view kind);
/// Adds a fact's line to `text`, without an end.
void writeFact(std::string& text, const Fact& fact);
/// An id as that line spells it.
std::string quoteId(std::string_view id);
/// Reads such a line, with every check.
std::optional<Fact> decodeFact(std::string_view kind, std::string_view line);
/// Takes such a line apart, if it is spelt just as `writeFact` would. Its value is not checked.
std::optional<Fact> splitFact(std::string_view line);

/// Reads a document of any released version. An entry that cannot be read spoils no other.
Result<Save, SaveError> decodeSave(std::string_view text);

}  // namespace four::profile
