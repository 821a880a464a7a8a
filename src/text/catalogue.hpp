#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "rules/board.hpp"
#include "rules/level.hpp"
#include "rules/notation.hpp"

namespace four {

/// The value for one `{name}` of a template.
struct Blank {
  Blank(std::string_view blankName, std::string_view text) : name(blankName), value(text) {}
  Blank(std::string_view blankName, int number) : name(blankName), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// The catalogue's template `key` with its blanks filled. When the blank `count` is 1 and the
/// catalogue has `key.one`, that is used instead. A missing key or blank is a programming error.
std::string say(std::string_view key, std::initializer_list<Blank> blanks = {});

/// Two sentences, either of which may be empty, as one text.
std::string joinSentences(std::string first, std::string_view second);

/// "Red" or "Gold".
std::string titleOf(Side side);
/// "Rookie" and so on.
std::string titleOf(Level level);
/// A sentence that names the move and the cause.
std::string describe(const MoveError& error);

}  // namespace four
