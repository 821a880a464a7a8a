#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "page/border/shape.hpp"

/// Makes a struct the arguments of `shell.call(name, {...})`, which is answered with an `answer`.
/// That is `void` for a command.
#define FOUR_CALL(name, answer, ...)              \
  static constexpr std::string_view kName = name; \
  using Answer = answer;                          \
  FOUR_MEMBERS(__VA_ARGS__)

/// Makes a struct a signal, for `shell.onSignal(name, ...)`, or a panel, for `shell.panel(name)`.
#define FOUR_PACKET(name, ...)                    \
  static constexpr std::string_view kName = name; \
  FOUR_MEMBERS(__VA_ARGS__)

namespace four::border {

/// Some calls, signals or panels. Each is in one list, and each list is in page/app/border.hpp.
template <typename... Each>
struct List {};

/// A call from the shell, on its way round those who might answer it.
class Call {
 public:
  Call(std::string_view name, const Json& arguments) : name_(name), arguments_(arguments) {}

  /// If this is one of the list, answers it with `handle(arguments)`, and returns true. So a call
  /// that has no handler does not compile.
  template <typename... Each>
  bool serve(List<Each...> /*calls*/, const auto& handle) {
    return (serveAs<Each>(handle) || ...);
  }

  /// JSON. It is null if there was nobody to ask, as when the screen that answers has closed.
  [[nodiscard]] const std::string& answer() const { return answer_; }

 private:
  template <typename Arguments>
  bool serveAs(const auto& handle) {
    Arguments given;
    if (name_ != Arguments::kName || !read(arguments_, given)) {
      return false;
    }
    if constexpr (std::is_void_v<typename Arguments::Answer>) {
      handle(given);
    } else {
      answer_ = toJson<typename Arguments::Answer>(handle(given));
    }
    return true;
  }

  std::string_view name_;
  const Json& arguments_;
  std::string answer_ = "null";
};

/// A signal or a panel, made ready for the shell. Only a feature's own script looks inside.
struct Packet {
  template <Shape T>
  // NOLINTNEXTLINE(google-explicit-constructor): each is simply handed over.
  Packet(const T& content) : name(T::kName), json(toJson(content)) {}

  std::string_view name;
  std::string json;
  FOUR_MEMBERS(name, json)
};

}  // namespace four::border
