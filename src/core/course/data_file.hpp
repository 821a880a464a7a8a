#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/json/lists.hpp"
#include "core/text/message.hpp"
#include "core/text/result.hpp"

namespace four::course {

/// A data file: an object whose member `name` lists entries with distinct ids. The failure is
/// `damaged`, or `damagedEntry` with the entry's number.
template <typename Read>
Result<std::vector<json::ReadType<Read>>> readEntries(std::string_view text, std::string_view name,
                                                      Read read, MessageKey damaged,
                                                      MessageKey damagedEntry) {
  const auto file = json::parseJson(text);
  const auto elements = file ? json::readArray(json::field(*file, name)) : std::nullopt;
  if (!elements) {
    return Failure{say(damaged)};
  }
  std::vector<json::ReadType<Read>> entries;
  std::set<std::string> ids;
  for (const Json& element : *elements) {
    auto entry = read(element);
    if (!entry || !ids.insert(entry->id).second) {
      return Failure{say(damagedEntry, {{"number", static_cast<int>(entries.size()) + 1}})};
    }
    entries.push_back(std::move(*entry));
  }
  return entries;
}

/// The members "moves" and "board" of an object, if they are a game still under way.
inline std::optional<GameRecord> readOpenGame(const Json& object) {
  const auto game = json::readMoves(object);
  return game && !game->isOver() ? game : std::nullopt;
}

}  // namespace four::course
