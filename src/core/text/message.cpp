#include "core/text/message.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace four::inline text {

Message::Message() = default;
Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

bool Message::operator==(const Message& other) const {
  return key == other.key && std::ranges::is_permutation(arguments, other.arguments);
}

Argument::Argument(std::string_view argumentName, std::int64_t number)
    : name(argumentName), value(number) {}
Argument::Argument(std::string_view argumentName, std::string_view word)
    : name(argumentName), value(std::string(word)) {}
Argument::Argument(std::string_view argumentName, const Message& message)
    : name(argumentName), value(message) {}
Argument::Argument(std::string_view argumentName, Side side)
    : Argument(argumentName, nameOf(side)) {}
Argument::Argument(const Argument&) = default;
Argument& Argument::operator=(const Argument&) = default;
Argument::~Argument() = default;
bool Argument::operator==(const Argument&) const = default;

Message say(MessageKey key, std::initializer_list<Argument> arguments) {
  Message message;
  message.key = key.name();
  message.arguments = arguments;
  return message;
}

Message verbatim(std::string_view text) {
  return text.empty() ? Message() : say("text.verbatim", {{"text", text}});
}

Message joinSentences(const Message& first, const Message& second) {
  if (first.empty() || second.empty()) {
    return first.empty() ? second : first;
  }
  return say("text.sentences", {{"first", first}, {"second", second}});
}

Message asSentence(const Message& heading) {
  return heading.empty() ? heading : say("text.heading", {{"heading", heading}});
}

Message titleOf(Side side) {
  return side == Side::Red ? say("side.red") : say("side.gold");
}

Message titleOf(Level level) {
  static constexpr std::array<MessageKey, kLevels.size()> kKeys{"level.rookie", "level.casual",
                                                                "level.club",   "level.strong",
                                                                "level.master", "level.perfect"};
  return say(kKeys[static_cast<std::size_t>(level)]);
}

}  // namespace four::inline text
