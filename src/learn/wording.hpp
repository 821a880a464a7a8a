#pragma once

#include <string>
#include <string_view>

#include "rules/result.hpp"
#include "screen/screen.hpp"
#include "text/catalogue.hpp"

namespace four {

/// A heading as a sentence of its own, so that a screen reader pauses after it.
inline std::string spokenTitle(const std::string& title) {
  return title.ends_with('?') ? title : say("learn.spokenTitle", {{"title", title}});
}

/// A card's title and text, to be read aloud.
inline std::string spoken(const Card& card) {
  return joinSentences(spokenTitle(card.title), card.text);
}

/// Refuses an id from a link, quoting no more of it than fits in a message.
inline Failure unknownId(std::string_view key, std::string_view id) {
  return {say(key, {{"id", id.substr(0, 24)}})};
}

}  // namespace four
