#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "protocol/json_fields.hpp"
#include "rules/result.hpp"
#include "text/catalogue.hpp"

namespace four {

/// What `Read` makes of a JSON value that is in order.
template <typename Read>
using ReadType = typename std::invoke_result_t<Read, const Json&>::value_type;

/// Every element of an array through `read`. Nothing if it is empty or any element is refused.
template <typename Read>
std::optional<std::vector<ReadType<Read>>> readList(const Json& value, Read read) {
  std::vector<ReadType<Read>> list;
  for (const Json& element : readArray(value).value_or(std::span<const Json>{})) {
    auto item = read(element);
    if (!item) {
      return std::nullopt;
    }
    list.push_back(std::move(*item));
  }
  if (list.empty()) {
    return std::nullopt;
  }
  return list;
}

/// A data file: an object whose member `name` lists entries with distinct ids. `name` also starts
/// the catalogue keys of the failures.
template <typename Read>
Result<std::vector<ReadType<Read>>> readEntries(std::string_view text, const std::string& name,
                                                Read read) {
  const auto file = parseJson(text);
  const auto elements = file ? readArray(field(*file, name)) : std::nullopt;
  if (!elements) {
    return Failure{say(name + ".damaged")};
  }
  std::vector<ReadType<Read>> entries;
  std::set<std::string> ids;
  for (const Json& element : *elements) {
    auto entry = read(element);
    if (!entry || !ids.insert(entry->id).second) {
      return Failure{
          say(name + ".damagedEntry", {{"number", static_cast<int>(entries.size()) + 1}})};
    }
    entries.push_back(std::move(*entry));
  }
  return entries;
}

/// The member "moves" of an object, if it is a game still under way on the standard board.
inline std::optional<Position> readOpenPosition(const Json& object) {
  const auto position = readPosition(object);
  if (!position || position->isOver() || position->size() != kStandardBoard) {
    return std::nullopt;
  }
  return position;
}

}  // namespace four
