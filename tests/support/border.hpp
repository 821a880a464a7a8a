#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

#include "page/screen/screen.hpp"
#include "support/json_words.hpp"

// The border as the shell meets it: by name, in JSON, and with messages in words.

namespace four::test {

Json callOn(const auto& deliver, std::string_view name, const Json& arguments) {
  border::Call call(name, arguments);
  deliver(call);
  return inWords(Json::parse(call.answer()));
}

/// Calls a feature or an activity. Null for a command.
Json ask(auto& server, std::string_view name, const Json& arguments = {}) {
  return callOn([&](border::Call& call) { server.serve(call); }, name, arguments);
}

/// Null if the screen has no such panel.
inline Json panelOf(const screen::Screen& screen, std::string_view name) {
  for (const border::Packet& panel : screen.panels) {
    if (panel.name == name) {
      return inWords(Json::parse(panel.json));
    }
  }
  return {};
}

}  // namespace four::test
