#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "core/json/fields.hpp"
#include "core/rules/level.hpp"

/// Lets a struct cross the border with JavaScript, as an object with these members. A member can be
/// a bool, a number, a string, a `Message`, a board, a `GameRecord`, an enum with `nameOf` and
/// `choicesOf`, another such struct, or an optional, a vector or a map of any of them.
#define FOUR_MEMBERS(...)                                    \
  static constexpr std::string_view kMembers = #__VA_ARGS__; \
  [[nodiscard]] auto members() {                             \
    return std::tie(__VA_ARGS__);                            \
  }                                                          \
  [[nodiscard]] auto members() const {                       \
    return std::tie(__VA_ARGS__);                            \
  }

namespace four::border {

template <typename T>
concept Shape = requires { T::kMembers; };

constexpr auto choicesOf(Side /*side*/) {
  return kSides;
}
constexpr auto choicesOf(Level /*level*/) {
  return kLevels;
}
constexpr auto choicesOf(Outcome /*outcome*/) {
  return kOutcomes;
}

template <typename T>
inline constexpr bool kIsOptional = false;
template <typename T>
inline constexpr bool kIsOptional<std::optional<T>> = true;
template <typename T>
inline constexpr bool kIsVector = false;
template <typename T>
inline constexpr bool kIsVector<std::vector<T>> = true;
template <typename T>
inline constexpr bool kIsMap = false;
template <typename T>
inline constexpr bool kIsMap<std::map<std::string, T, std::less<>>> = true;

/// Takes the first name off a list such as `kMembers`.
std::string_view takeName(std::string_view& names);

// Only these touch the JSON library, which keeps its code out of every template made here.
void writePlain(Json& into, bool value);
void writePlain(Json& into, std::int64_t value);
void writePlain(Json& into, double value);
void writePlain(Json& into, std::string_view value);
void writePlain(Json& into, const Message& value);
void writePlain(Json& into, const GameRecord& value);
void startList(Json& into);
void startObject(Json& into);
Json& addElement(Json& list);
Json& addMember(Json& object, std::string_view name);
bool isAbsent(const Json& value);
/// Whether `value` is a list, and `visit` accepts every element.
bool readElements(const Json& value, const std::function<bool(const Json&)>& visit);
/// The text of the value that `fill` writes.
std::string format(const std::function<void(Json&)>& fill);

template <typename T>
void write(Json& into, const T& value);

/// An empty optional is left out.
template <typename T>
void writeMember(Json& object, std::string_view name, const T& value) {
  if constexpr (kIsOptional<T>) {
    if (!value) {
      return;
    }
  }
  write(addMember(object, name), value);
}

template <typename T>
void write(Json& into, const T& value) {
  if constexpr (Shape<T>) {
    startObject(into);
    std::string_view names = T::kMembers;
    std::apply([&](const auto&... each) { (writeMember(into, takeName(names), each), ...); },
               value.members());
  } else if constexpr (kIsOptional<T>) {
    if (value) {
      write(into, *value);
    }
  } else if constexpr (kIsVector<T>) {
    startList(into);
    for (const auto& element : value) {
      write(addElement(into), element);
    }
  } else if constexpr (kIsMap<T>) {
    startObject(into);
    for (const auto& [name, member] : value) {
      writeMember(into, name, member);
    }
  } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, BoardSize>) {
    writePlain(into, nameOf(value));
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    writePlain(into, static_cast<std::int64_t>(value));
  } else {
    writePlain(into, value);
  }
}

/// False if `from` is not of that type.
template <typename T>
bool read(const Json& from, T& value) {
  const auto take = [&](const auto& found) {
    if (found) {
      value = static_cast<T>(*found);
    }
    return found.has_value();
  };
  if constexpr (Shape<T>) {
    [[maybe_unused]] std::string_view names = T::kMembers;
    return std::apply(
        [&](auto&... each) { return (read(json::field(from, takeName(names)), each) && ...); },
        value.members());
  } else if constexpr (kIsOptional<T>) {
    return isAbsent(from) || read(from, value.emplace());
  } else if constexpr (kIsVector<T>) {
    return readElements(from, [&](const Json& each) { return read(each, value.emplace_back()); });
  } else if constexpr (std::is_enum_v<T>) {
    return take(json::readName(from, choicesOf(T{})));
  } else if constexpr (std::is_same_v<T, BoardSize>) {
    return take(json::readName(from, kBoards));
  } else if constexpr (std::is_same_v<T, GameRecord>) {
    return take(json::readRecord(from));
  } else if constexpr (std::is_same_v<T, bool>) {
    return take(json::readBool(from));
  } else if constexpr (std::is_integral_v<T>) {
    return take(
        json::readInt64(from, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  } else {
    static_assert(std::is_same_v<T, std::string>, "The shell cannot send this type.");
    return take(json::readString(from));
  }
}

template <typename T>
std::string toJson(const T& value) {
  return format([&](Json& into) { write(into, value); });
}

}  // namespace four::border
