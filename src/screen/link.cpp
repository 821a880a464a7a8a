#include "screen/link.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <map>

#include "rules/notation.hpp"
#include "text/catalogue.hpp"

namespace four {
namespace {

constexpr std::size_t kMaxLength = 1000;
constexpr std::size_t kMaxQuoted = 24;

using Fields = std::map<std::string, std::string, std::less<>>;

/// Undoes percent-encoding and capitals. No value of ours holds anything but printable ASCII, so
/// the rest becomes "?", which keeps a message that quotes it readable.
std::string normalise(std::string_view text) {
  std::string plain;
  for (std::size_t index = 0; index < text.size(); ++index) {
    unsigned code = static_cast<unsigned char>(text[index]);
    if (code == '%' && index + 2 < text.size()) {
      const char* digits = text.data() + index + 1;
      unsigned decoded = 0;
      if (std::from_chars(digits, digits + 2, decoded, 16).ptr == digits + 2) {
        code = decoded;
        index += 2;
      }
    }
    if (code >= 'A' && code <= 'Z') {
      code += 'a' - 'A';
    }
    plain += code >= ' ' && code <= '~' ? static_cast<char>(code) : '?';
  }
  return plain;
}

Fields splitFields(std::string_view fragment) {
  Fields fields;
  while (!fragment.empty()) {
    const std::string_view field = fragment.substr(0, fragment.find('&'));
    const std::size_t equals = std::min(field.find('='), field.size());
    fields.emplace(normalise(field.substr(0, equals)),
                   normalise(field.substr(std::min(equals + 1, field.size()))));
    fragment.remove_prefix(std::min(field.size() + 1, fragment.size()));
  }
  return fields;
}

const std::string* find(const Fields& fields, std::string_view key) {
  const auto field = fields.find(key);
  return field == fields.end() ? nullptr : &field->second;
}

Failure refuse(std::string_view key, std::string_view value) {
  return {say(key, {{"value", value.substr(0, kMaxQuoted)}})};
}

Result<Link> parsePlayLink(const std::string& opponent, const std::string* side,
                           std::optional<BoardSize> board) {
  PlayLink link{parseLevel(opponent), std::nullopt, board};
  if (!link.level && opponent != "two") {
    return refuse("link.badLevel", opponent);
  }
  if (side != nullptr) {
    link.side = parseSide(*side);
    if (!link.side) {
      return refuse("link.badSide", *side);
    }
  }
  if (link.level && board && !playsOn(*link.level, *board)) {
    return Failure{say("link.perfectBoard")};
  }
  return Link{link};
}

}  // namespace

Result<Link> parseLink(std::string_view fragment) {
  if (fragment.size() > kMaxLength) {
    return Failure{say("link.tooLong", {{"limit", static_cast<int>(kMaxLength)}})};
  }
  const Fields fields = splitFields(fragment);

  std::optional<BoardSize> board;
  if (const auto* name = find(fields, "board")) {
    board = parseBoard(*name);
    if (!board) {
      return refuse("link.badBoard", *name);
    }
  }
  if (const auto* moves = find(fields, "moves")) {
    const auto position = parseMoves(*moves, board.value_or(kStandardBoard));
    if (!position) {
      return Failure{describe(position.error())};
    }
    return Link{MovesLink{*position}};
  }
  if (const auto* opponent = find(fields, "play")) {
    return parsePlayLink(*opponent, find(fields, "side"), board);
  }
  if (const auto* id = find(fields, "puzzle")) {
    return Link{PuzzleLink{*id}};
  }
  if (const auto* id = find(fields, "lesson")) {
    return Link{LessonLink{*id}};
  }
  return Failure{say("link.unknown")};
}

std::string linkTo(const Position& position) {
  return ("moves=" + formatMoves(position) + "&board=").append(nameOf(position.size()));
}

}  // namespace four
