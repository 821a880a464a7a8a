#include "core/notation/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/notation/board_names.hpp"
#include "core/notation/moves.hpp"

namespace four::notation {
namespace {

constexpr std::size_t kMaxQuoted = 24;
/// What a sentence round a link, in any script, leaves stuck to its end.
constexpr std::string_view kClosers = " \t\r\n.,;:!?)]}>\"'*`~|\u00A0«»´·،؛؟۔।॥\uFEFF";
/// More of the same, from first to last. UTF-8 sorts as its code points do.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kCloserRanges{{
    {"\u2000", "\u206F"},  // Curly quotes, dashes, spaces and the marks of direction.
    {"\u275B", "\u2775"},  // Ornamental quotes and brackets.
    {"\u27E6", "\u27EF"},  // Angle brackets.
    {"\u3000", "\u301F"},  // Chinese and Japanese punctuation,
    {"\uFE10", "\uFE6F"},  // its vertical and small forms,
    {"\uFF01", "\uFF0F"},  // and the full-width forms, without their digits and letters.
    {"\uFF1A", "\uFF20"},
    {"\uFF3B", "\uFF40"},
    {"\uFF5B", "\uFF65"},
}};

/// The byte that `text` starts with, if it is percent-encoded.
std::optional<char> escapedAt(std::string_view text) {
  unsigned code = 0;
  const bool escaped =
      text.size() >= 3 && text[0] == '%' &&
      std::from_chars(text.data() + 1, text.data() + 3, code, 16).ptr == text.data() + 3;
  return escaped ? std::optional(static_cast<char>(code)) : std::nullopt;
}

std::string unescape(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto escaped = escapedAt(text);
    plain += escaped.value_or(text.front());
    text.remove_prefix(escaped ? 3 : 1);
  }
  return plain;
}

/// No word of ours holds anything but printable ASCII, so the rest becomes "?", which keeps a
/// message that quotes it readable.
std::string asWord(std::string_view text) {
  std::string word;
  for (const char letter : text) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    word += letter < ' ' || letter > '~' ? '?' : static_cast<char>(letter + (capital ? 32 : 0));
  }
  return word;
}

bool isCloser(std::string_view letter) {
  return kClosers.find(letter) != std::string_view::npos ||
         std::ranges::any_of(kCloserRanges, [&](const auto& range) {
           return range.first <= letter && letter <= range.second;
         });
}

std::string_view withoutClosers(std::string_view text) {
  for (std::size_t start = text.size(); start-- > 0;) {
    const bool continuesLetter = (text[start] & 0xC0) == 0x80;
    if (!continuesLetter) {
      if (!isCloser(text.substr(start))) {
        break;
      }
      text = text.substr(0, start);
    }
  }
  return text;
}

/// The link's moves, with as many given as its field "start" says. The last of a game never is.
Result<GameRecord> movesWithStart(const Link& link) {
  auto played = link.moves();
  if (!played || !link.has("start")) {
    return played;
  }
  for (int count = 0; count <= played->moveCount() - (played->isOver() ? 1 : 0); ++count) {
    if (link.word("start") == std::to_string(count)) {
      return played->withStart(count);
    }
  }
  return link.refuse("link.badStart", "start");
}

}  // namespace

Result<Link> Link::parse(std::string_view fragment) {
  if (fragment.size() > kMaxLinkLength) {
    return Failure{say("link.tooLong", {{"limit", static_cast<int>(kMaxLinkLength)}})};
  }
  return Link(fragment);
}

PageOptions Link::pageOptions(std::string_view fragment) {
  const Link link(fragment);
  return {.embedded = link.has("embed"), .language = link.word("lang")};
}

Link::Link(std::string_view fragment) {
  const std::string whole =
      fragment.find('=') == std::string_view::npos ? unescape(fragment) : std::string(fragment);
  for (std::string_view rest = withoutClosers(whole); !rest.empty();) {
    std::string_view field = rest.substr(0, rest.find('&'));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    const std::size_t equals = std::min(field.find('='), field.size());
    const std::string key = asWord(withoutClosers(unescape(field.substr(0, equals))));
    field.remove_prefix(std::min(equals + 1, field.size()));
    // "&amp;board" and "&amp;amp;board" are both "&board".
    fields_.emplace_back(key.substr(key.find_last_of("; ") + 1), unescape(field));
  }
}

std::optional<std::string_view> Link::text(std::string_view key) const {
  for (const auto& [name, value] : fields_) {
    if (name == key) {
      return value;
    }
  }
  return std::nullopt;
}

std::string_view Link::token(std::string_view key) const {
  return withoutClosers(text(key).value_or(""));
}

std::string Link::word(std::string_view key) const {
  return asWord(token(key));
}

Result<std::optional<BoardSize>> Link::board() const {
  const auto size = parseBoard(word("board"));
  if (!size && has("board")) {
    Failure failure = refuse("link.badBoard", "board");
    failure.message.arguments.emplace_back("boards", boardNames());
    return failure;
  }
  return size;
}

Result<GameRecord> Link::moves() const {
  const auto size = board();
  if (!size) {
    return size.error();
  }
  const auto played = parseMoves(word("moves"), size->value_or(kStandardBoard));
  if (!played) {
    return Failure{describe(played.error())};
  }
  return *played;
}

Result<GameRecord> Link::game() const {
  auto played = movesWithStart(*this);
  const bool onTime = has("timeout");
  const std::string_view key = onTime ? "timeout" : "resigned";
  if (!played || !has(key)) {
    return played;
  }
  const auto side = parseSide(word(key));
  if (!side) {
    return refuse("link.badSide", key);
  }
  return played->endedWith(onTime ? Ending::timeoutOf(*side) : Ending::resignationOf(*side));
}

Failure Link::refuse(MessageKey messageKey, std::string_view key) const {
  return {say(messageKey, {{"value", asWord(text(key).value_or("").substr(0, kMaxQuoted))}})};
}

std::string linkTo(const GameRecord& game) {
  std::string link = ("moves=" + formatMoves(game) + "&board=").append(nameOf(game.board()));
  if (game.start() > 0) {
    link += "&start=" + std::to_string(game.start());
  }
  if (const auto loser = game.loser(); loser && !game.position().isOver()) {
    link.append(game.endedBy(Ending::Cause::Time) ? "&timeout=" : "&resigned=")
        .append(nameOf(*loser));
  }
  return link;
}

std::string escape(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string escaped;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    const char small = static_cast<char>(letter | 32);
    if ((small >= 'a' && small <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
        letter == '_') {
      escaped += letter;
    } else {
      escaped += {'%', kHex[code >> 4], kHex[code & 15]};
    }
  }
  return escaped;
}

}  // namespace four::notation
