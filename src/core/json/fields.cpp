#include "core/json/fields.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <utility>

#include "core/notation/moves.hpp"

namespace four::json {
namespace {

bool nestsWithin(std::string_view text, int maxDepth) {
  int depth = 0;
  bool inString = false;
  for (std::size_t index = 0; index < text.size() && depth <= maxDepth; ++index) {
    const char letter = text[index];
    if (letter == '"') {
      inString = !inString;
    } else if (inString) {
      index += letter == '\\' ? 1 : 0;
    } else if (letter == '[' || letter == '{') {
      ++depth;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return depth <= maxDepth;
}

}  // namespace

std::optional<Json> parseJson(std::string_view text, int maxDepth) {
  if (!nestsWithin(text, maxDepth)) {
    return std::nullopt;
  }
  Json value = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (value.is_discarded()) {
    return std::nullopt;
  }
  return std::make_optional(std::move(value));
}

std::string formatJson(const Json& value, int indent) {
  return value.dump(indent, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

const Json& field(const Json& object, std::string_view key) {
  static const Json absent;
  const auto member = object.find(key);
  return member == object.end() ? absent : *member;
}

std::optional<bool> readBool(const Json& value) {
  return value.is_boolean() ? std::optional(value.get<bool>()) : std::nullopt;
}

std::optional<int> readInt(const Json& value, int min, int max) {
  const auto number = readInt64(value, min, max);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<std::int64_t> readInt64(const Json& value, std::int64_t min, std::int64_t max) {
  if (!value.is_number_integer() ||
      (value.is_number_unsigned() && !std::in_range<std::int64_t>(value.get<std::uint64_t>()))) {
    return std::nullopt;
  }
  const auto number = value.get<std::int64_t>();
  return number >= min && number <= max ? std::optional(number) : std::nullopt;
}

std::optional<std::uint64_t> readUint64(const Json& value) {
  const bool natural =
      value.is_number_unsigned() || (value.is_number_integer() && value.get<std::int64_t>() >= 0);
  return natural ? std::optional(value.get<std::uint64_t>()) : std::nullopt;
}

std::optional<std::string_view> readString(const Json& value) {
  const auto* text = value.get_ptr<const Json::string_t*>();
  return text == nullptr ? std::nullopt : std::optional<std::string_view>(*text);
}

std::optional<std::span<const Json>> readArray(const Json& value) {
  const auto* items = value.get_ptr<const Json::array_t*>();
  return items == nullptr ? std::nullopt : std::optional<std::span<const Json>>(*items);
}

std::optional<GameRecord> readMoves(const Json& object) {
  const auto moves = readString(field(object, "moves"));
  const Json& board = field(object, "board");
  const auto size = board.is_null() ? kStandardBoard : readName(board, kBoards);
  if (!moves || !size) {
    return std::nullopt;
  }
  const auto game = notation::parseMoves(*moves, *size);
  return game ? std::optional(*game) : std::nullopt;
}

GameRecord readEnding(const Json& object, const GameRecord& game) {
  const auto resigned = readName(field(object, "resigned"), kSides);
  if (!resigned) {
    return game;
  }
  const bool onTime = readBool(field(object, "onTime")).value_or(false);
  return game.endedWith(onTime ? Ending::timeoutOf(*resigned) : Ending::resignationOf(*resigned));
}

std::optional<GameRecord> readRecord(const Json& object) {
  const auto played = readMoves(object);
  if (!played) {
    return std::nullopt;
  }
  const int most = played->moveCount() - (played->isOver() ? 1 : 0);
  return readEnding(object,
                    played->withStart(readInt(field(object, "start"), 0, most).value_or(0)));
}

void writeRecord(Json& object, const GameRecord& game) {
  object["moves"] = notation::formatMoves(game);
  object["board"] = nameOf(game.board());
  if (game.start() > 0) {
    object["start"] = game.start();
  }
  // A release from before clocks knows only "resigned", and so still gets the result right.
  if (const auto loser = game.loser(); loser && !game.position().isOver()) {
    object["resigned"] = nameOf(*loser);
  }
  if (game.endedBy(Ending::Cause::Time)) {
    object["onTime"] = true;
  }
}

Json writeMessage(const Message& message) {
  if (message.empty()) {
    return "";
  }
  Json object;
  object["say"] = message.key;
  for (const auto& [name, value] : message.arguments) {
    Json& written = object["with"][name];
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
      written = *number;
    } else if (const auto* word = std::get_if<std::string>(&value)) {
      written = *word;
    } else {
      written = writeMessage(std::get<Message>(value));
    }
  }
  return object;
}

std::optional<Message> readMessage(const Json& value) {
  if (readString(value) == "") {
    return Message();
  }
  const std::string_view key = readString(field(value, "say")).value_or("");
  const Json& arguments = field(value, "with");
  if (key.empty() || !(arguments.is_object() || arguments.is_null())) {
    return std::nullopt;
  }
  Message message = say(MessageKey::fromData(key));
  for (auto each = arguments.begin(); each != arguments.end(); ++each) {
    if (const auto number = readInt64(*each, INT64_MIN, INT64_MAX)) {
      message.arguments.emplace_back(each.key(), *number);
    } else if (const auto word = readString(*each)) {
      message.arguments.emplace_back(each.key(), *word);
    } else if (const auto inner = readMessage(*each)) {
      message.arguments.emplace_back(each.key(), *inner);
    } else {
      return std::nullopt;
    }
  }
  return message;
}

}  // namespace four::json
