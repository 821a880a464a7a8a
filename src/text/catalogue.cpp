#include "text/catalogue.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>

#include "text/sources.hpp"

namespace four {
namespace {

const std::string* findTemplate(const std::string& key) {
  static const nlohmann::json catalogue = [] {
    auto merged = nlohmann::json::object();
    for (const std::string_view source : catalogueSources()) {
      merged.update(nlohmann::json::parse(source));
    }
    return merged;
  }();
  const auto entry = catalogue.find(key);
  return entry == catalogue.end() ? nullptr : entry->get_ptr<const std::string*>();
}

const Blank* findBlank(std::initializer_list<Blank> blanks, std::string_view name) {
  const auto* blank = std::ranges::find(blanks, name, &Blank::name);
  return blank == blanks.end() ? nullptr : blank;
}

std::string fill(std::string_view pattern, std::initializer_list<Blank> blanks) {
  std::string text;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    const Blank* blank = findBlank(blanks, pattern.substr(open + 1, close - open - 1));
    assert(blank != nullptr && close != std::string_view::npos);
    if (blank == nullptr) {
      break;
    }
    text.append(pattern.substr(0, open)).append(blank->value);
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

}  // namespace

std::string say(std::string_view key, std::initializer_list<Blank> blanks) {
  const Blank* count = findBlank(blanks, "count");
  const bool single = count != nullptr && count->value == "1";
  const std::string* pattern = single ? findTemplate(std::string(key) + ".one") : nullptr;
  if (pattern == nullptr) {
    pattern = findTemplate(std::string(key));
  }
  assert(pattern != nullptr);
  return pattern == nullptr ? std::string(key) : fill(*pattern, blanks);
}

std::string joinSentences(std::string first, std::string_view second) {
  if (!first.empty() && !second.empty()) {
    first += ' ';
  }
  return first.append(second);
}

std::string titleOf(Side side) {
  return say(std::string("side.").append(nameOf(side)));
}

std::string titleOf(Level level) {
  return say(std::string("level.").append(nameOf(level)));
}

std::string describe(const MoveError& error) {
  const auto key = [&] {
    switch (error.cause) {
      case MoveError::Cause::ColumnZero:
        return "moves.columnZero";
      case MoveError::Cause::NoSuchColumn:
        return "moves.noSuchColumn";
      case MoveError::Cause::ColumnFull:
        return "moves.columnFull";
      case MoveError::Cause::GameOver:
        return "moves.gameOver";
      case MoveError::Cause::NotAColumn:
        break;
    }
    return "moves.notAColumn";
  }();
  return say(
      key,
      {{"move", error.moveNumber}, {"written", error.written}, {"columns", error.size.columns}});
}

}  // namespace four
