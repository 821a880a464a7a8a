#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace four {

// Checked reading of JSON from outside. The library reports a wrong type by throwing, which aborts
// in the web modules, so input is only ever read through these: readInt(field(game, "wins"), 0,
// 99). Each gives nothing for a value that is absent, of another type or out of range.

using Json = nlohmann::json;

/// Skips a byte-order mark. Refuses deeper nesting, which could overflow the stack when copied.
std::optional<Json> parseJson(std::string_view text, int maxDepth = 16);

/// On one line unless `indent` is given. Bytes that are not UTF-8 are replaced.
std::string formatJson(const Json& value, int indent = -1);

/// A member of an object; null if it has none, or is not an object.
const Json& field(const Json& object, std::string_view key);

std::optional<bool> readBool(const Json& value);
std::optional<int> readInt(const Json& value, int min, int max);
std::optional<std::int64_t> readInt64(const Json& value, std::int64_t min, std::int64_t max);
std::optional<std::uint64_t> readUint64(const Json& value);
/// A view into `value`.
std::optional<std::string_view> readString(const Json& value);
/// A view into `value`.
std::optional<std::span<const Json>> readArray(const Json& value);

/// The string members "moves" and "board" of an object, such as "4453" and "7x6". Without "board"
/// it is the standard one.
std::optional<Position> readPosition(const Json& object);
/// Sets the two members that `readPosition` reads.
void writePosition(Json& object, const Position& position);

/// The one of `choices` whose `nameOf` is the string `value`: readName(value, kLevels).
template <typename Choices>
std::optional<typename Choices::value_type> readName(const Json& value, const Choices& choices) {
  const auto name = readString(value);
  for (const auto& choice : choices) {
    if (name == nameOf(choice)) {
      return choice;
    }
  }
  return std::nullopt;
}

}  // namespace four
