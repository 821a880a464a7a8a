#pragma once

#include <doctest/doctest.h>

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "page/border/call.hpp"

namespace four::test {

/// Writes the TypeScript declarations of what crosses the border.
class TypeScript {
 public:
  /// How a type is written where it is used. A struct or an enum is declared on the way.
  template <typename T>
  std::string typeOf() {
    if constexpr (border::Shape<T>) {
      return declare<T>("interface ", " " + objectOf<T>());
    } else if constexpr (std::is_enum_v<T>) {
      using border::choicesOf;
      std::string choices;
      for (const T choice : choicesOf(T{})) {
        choices += (choices.empty() ? " = '" : " | '") + std::string(nameOf(choice)) + "'";
      }
      return declare<T>("type ", choices + ";");
    } else if constexpr (border::kIsOptional<T>) {
      return "(" + typeOf<typename T::value_type>() + " | null)";
    } else if constexpr (border::kIsVector<T>) {
      return typeOf<typename T::value_type>() + "[]";
    } else if constexpr (border::kIsMap<T>) {
      return "Record<string, " + typeOf<typename T::mapped_type>() + ">";
    } else if constexpr (std::is_same_v<T, GameRecord>) {
      return declare<T>("interface ", " { moves: string; board: string; resigned?: Side; }");
    } else if constexpr (std::is_void_v<T>) {
      return "void";
    } else if constexpr (std::is_arithmetic_v<T>) {
      return std::is_same_v<T, bool> ? "boolean" : "number";
    } else {
      return "string";
    }
  }

  /// An interface with a member for each call, signal or panel of some lists.
  template <typename... Lists>
  std::string table(const std::string& name, std::tuple<Lists...> /*lists*/) {
    std::string rows;
    ((rows += rowsOf(Lists{})), ...);
    return "export interface " + name + " {\n" + rows + "}\n\n";
  }

  /// Of every type that has been used.
  [[nodiscard]] std::string declarations() const {
    std::string text;
    for (const auto& [name, declaration] : declared_) {
      text += declaration;
    }
    return text;
  }

 private:
  /// GCC and Clang both spell the template's argument out in the function's name.
  template <typename T>
  static std::string nameOfType() {
    std::string_view name = __PRETTY_FUNCTION__;
    name.remove_prefix(name.find("T = "));
    name = name.substr(0, name.find_first_of(";]"));
    return std::string(name.substr(name.rfind(':') + 1));
  }

  template <typename T>
  std::string declare(const std::string& keyword, const std::string& body) {
    const std::string declaration = "export " + keyword + nameOfType<T>() + body + "\n";
    const auto [entry, added] = declared_.emplace(nameOfType<T>(), declaration);
    CHECK_MESSAGE(entry->second == declaration, "Two types have one name.");
    return entry->first;
  }

  template <typename T>
  std::string objectOf() {
    std::string text;
    std::string_view names = T::kMembers;
    const auto add = [&]<typename Member>() {
      text += " " + std::string(border::takeName(names));
      if constexpr (border::kIsOptional<Member>) {
        text += "?: " + typeOf<typename Member::value_type>() + ";";
      } else {
        text += ": " + typeOf<Member>() + ";";
      }
    };
    [&]<typename... Members>(std::tuple<Members&...>* /*members*/) {
      (add.template operator()<Members>(), ...);
    }(static_cast<decltype(std::declval<T&>().members())*>(nullptr));
    // TypeScript would let any object pass for `{}`.
    return text.empty() ? "{ _?: never; }" : "{" + text + " }";
  }

  template <typename... Each>
  std::string rowsOf(border::List<Each...> /*list*/) {
    std::string rows;
    const auto add = [&]<typename T>() {
      std::string type;
      if constexpr (requires { typename T::Answer; }) {
        type = "{ with: " + objectOf<T>() + "; answer: " + typeOf<typename T::Answer>() + " }";
      } else {
        type = typeOf<T>();
      }
      rows += "  '" + std::string(T::kName) + "': " + type + ";\n";
    };
    (add.template operator()<Each>(), ...);
    return rows;
  }

  std::map<std::string, std::string> declared_;
};

}  // namespace four::test
