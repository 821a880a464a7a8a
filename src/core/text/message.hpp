#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/rules/board.hpp"

namespace four::inline text {

/// A key of the catalogue. A literal converts to one and a string does not, so each stands whole in
/// the source, where the lint holds it to the catalogue. A closed set has a table of keys.
class MessageKey {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr MessageKey(const char* literal) : name_(literal) {}
  /// A key from a data file or from the worker, which is checked where it is written.
  static constexpr MessageKey fromData(std::string_view name) { return MessageKey(name); }

  [[nodiscard]] constexpr std::string_view name() const { return name_; }
  bool operator==(const MessageKey&) const = default;

 private:
  constexpr explicit MessageKey(std::string_view name) : name_(name) {}

  std::string_view name_;
};

struct Argument;

/// Something to tell the player, not yet in any language: a key of the catalogue in assets/text/
/// and its arguments. The page puts it into words in web/text.js, and the CLI in core/english.
struct Message {
  // Defined out of line, because hundreds of inlined copies would swell the download.
  Message();
  Message(const Message&);
  Message(Message&&) noexcept;
  Message& operator=(const Message&);
  Message& operator=(Message&&) noexcept;
  ~Message();

  [[nodiscard]] bool empty() const { return key.empty(); }
  /// The order of the arguments does not matter.
  bool operator==(const Message& other) const;

  std::string key;
  std::vector<Argument> arguments;
};

/// The value of one `{name}` of a message.
struct Argument {
  using Value = std::variant<std::int64_t, std::string, Message>;

  Argument(std::string_view argumentName, std::int64_t number);
  /// A word to select by, or text that is never translated, such as a player's name.
  Argument(std::string_view argumentName, std::string_view word);
  Argument(std::string_view argumentName, const Message& message);
  /// "red" or "gold", to select a whole sentence by: a colour word is never slotted in.
  Argument(std::string_view argumentName, Side side);
  Argument(const Argument&);
  Argument& operator=(const Argument&);
  ~Argument();

  bool operator==(const Argument&) const;

  std::string name;
  Value value;
};

Message say(MessageKey key, std::initializer_list<Argument> arguments = {});

/// Text that is the same in every language: a name, a note or a number.
Message verbatim(std::string_view text);

/// Two whole sentences, either of which may be empty, one after the other.
Message joinSentences(const Message& first, const Message& second);

/// A heading as a sentence of its own, so that a screen reader pauses after it. It gains a full
/// stop unless it ends in one, or in a question or exclamation mark.
Message asSentence(const Message& heading);

/// "Red" or "Gold", as a label that stands alone.
Message titleOf(Side side);
/// "Rookie" and so on.
Message titleOf(Level level);

}  // namespace four::inline text
