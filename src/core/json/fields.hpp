#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/rules/game_record.hpp"
#include "core/text/message.hpp"

namespace four {

using Json = nlohmann::json;

}  // namespace four

namespace four::json {

// Checked reading of JSON from outside. The library reports a wrong type by throwing, which aborts
// in the web modules, so input is only ever read through these: readInt(field(game, "wins"), 0,
// 99). Each gives nothing for a value that is absent, of another type or out of range.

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
std::optional<GameRecord> readMoves(const Json& object);
/// `game` with the ending that the object tells of, if any: "resigned" names a side.
GameRecord readEnding(const Json& object, const GameRecord& game);
/// Both of the above.
std::optional<GameRecord> readRecord(const Json& object);
/// Sets the members that `readRecord` reads.
void writeRecord(Json& object, const GameRecord& game);

/// A message as `{"say": key, "with": {name: value}}`, which web/text.js puts into words. An empty
/// message is "".
Json writeMessage(const Message& message);
std::optional<Message> readMessage(const Json& value);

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

}  // namespace four::json
