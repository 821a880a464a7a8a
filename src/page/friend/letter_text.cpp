#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>

#include "core/notation/moves.hpp"
#include "page/friend/letter.hpp"

namespace four::friends {
namespace {

constexpr std::size_t kTokenLength = 22;
constexpr int kResigned = 1;
constexpr int kOffersRematch = 2;
constexpr int kAsked = 4;
constexpr std::string_view kJoined = "joined ";

/// Hands out a text's lines. After one that is missing or wrong, `good` is false.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool good() const { return good_; }
  void expect(bool holds) { good_ = good_ && holds; }

  std::string_view next() {
    const std::size_t end = rest_.find('\n');
    expect(end != std::string_view::npos);
    if (!good_) {
      return {};
    }
    const std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return line;
  }

  int number(int max) {
    const std::string_view line = next();
    int value = 0;
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), value);
    expect(error == std::errc() && end == line.data() + line.size() && value >= 0 && value <= max);
    return good_ ? value : 0;
  }

  /// The number after `label`, on a line that a letter need not have. Otherwise 0.
  [[nodiscard]] std::int64_t labelled(std::string_view label) const {
    std::int64_t value = 0;
    if (rest_.starts_with(label)) {
      std::from_chars(rest_.data() + label.size(), rest_.data() + rest_.size(), value);
    }
    return std::max(value, std::int64_t{0});
  }

  template <typename T>
  T take(const std::optional<T>& value) {
    expect(value.has_value());
    return value.value_or(T());
  }

 private:
  std::string_view rest_;
  bool good_ = true;
};

void writeLine(std::string& text, std::string_view line) {
  text.append(line).push_back('\n');
}

void writeSheet(std::string& text, const Scoresheet& sheet) {
  if (sheet.terms().opening == OpeningRule::Even) {
    writeLine(text, notation::formatMoves(sheet.given()));
  }
  writeLine(text, sheet.log());
  for (const Side side : kSides) {
    const auto [asked, resigned, offersRematch] = sheet.declared(side);
    writeLine(text, std::to_string(static_cast<int>(asked) * kAsked + (resigned ? kResigned : 0) +
                                   (offersRematch ? kOffersRematch : 0)));
  }
}

GameRecord readGiven(Lines& lines, const Terms& terms) {
  if (terms.opening != OpeningRule::Even) {
    return GameRecord(terms.board);
  }
  const auto given = notation::parseMoves(lines.next(), terms.board);
  lines.expect(given && !given->isOver());
  return given ? *given : GameRecord(terms.board);
}

Scoresheet readSheet(Lines& lines, const Terms& terms) {
  const Scoresheet blank(terms, readGiven(lines, terms));
  Scoresheet sheet = lines.take(blank.withLog(lines.next()));
  for (const Side side : kSides) {
    const int code = lines.number(static_cast<int>(kLastTakeBack + 1) * kAsked - 1);
    sheet.declared(side) = {static_cast<std::size_t>(code / kAsked), (code & kResigned) != 0,
                            (code & kOffersRematch) != 0};
  }
  return sheet;
}

/// The score must be that of a match under way, and hold the game before.
void readScore(Lines& lines, Letter& letter, profile::MatchLength length) {
  profile::MatchScore& score = letter.earlier;
  score = {lines.number(kMaxRematches), lines.number(kMaxRematches), lines.number(kMaxRematches)};
  const auto [wins, losses, draws] = letter.rewound().earlier;
  lines.expect(score.games() <= letter.rematches && !length.outcomeOf(score) &&
               std::min({wins, losses, draws}) >= 0);
}

Player readPlayer(Lines& lines) {
  Player player;
  player.key = lines.next();
  player.name = lines.next();
  lines.expect(player.key.empty() ? player.name.empty() : isToken(player.key));
  lines.expect(player.name.size() <= kMaxNameBytes);
  return player;
}

/// Until someone answers, the host can only have made the first move.
bool isInvitation(const Letter& letter) {
  const Scoresheet& sheet = letter.sheet;
  return letter.rematches == 0 && sheet.declared(Side::Red) == Declarations() &&
         sheet.declared(Side::Gold) == Declarations() &&
         sheet.blank().continuedBy(sheet, letter.firstSide).has_value();
}

}  // namespace

std::string writeLetter(const Letter& letter) {
  std::string text;
  writeLine(text, std::to_string(letter.terms().version()));
  writeLine(text, letter.terms().name());
  writeLine(text, nameOf(letter.firstSide));
  for (const Player* player : {&letter.host, &letter.guest}) {
    writeLine(text, player->key);
    writeLine(text, player->name);
  }
  writeLine(text, std::to_string(letter.rematches));
  writeSheet(text, letter.sheet);
  if (letter.rematches > 0) {
    writeSheet(text, letter.previous);
  }
  if (letter.rematches > 0 && letter.terms().length) {
    for (const int count : {letter.earlier.wins, letter.earlier.losses, letter.earlier.draws}) {
      writeLine(text, std::to_string(count));
    }
  }
  if (letter.guest.joined != 0) {
    writeLine(text, std::string(kJoined) + std::to_string(letter.guest.joined));
  }
  return text;
}

Result<Letter, LetterError> readLetter(std::string_view text) {
  constexpr int kMaxVersion = 9999;
  Lines lines(text);
  const int version = lines.number(kMaxVersion);
  if (version > kLetterVersion) {
    return LetterError::Newer;
  }
  const Terms terms = lines.take(Terms::parse(lines.next()));
  lines.expect(version == terms.version() && text.size() <= kMaxLetterBytes);

  Letter letter;
  letter.firstSide = lines.take(parseSide(lines.next()));
  letter.host = readPlayer(lines);
  letter.guest = readPlayer(lines);
  letter.rematches = lines.number(kMaxRematches);
  letter.sheet = readSheet(lines, terms);
  if (letter.rematches > 0) {
    letter.previous = readSheet(lines, terms);
    lines.expect(letter.previous.isOver());
    if (terms.length) {
      readScore(lines, letter, *terms.length);
    }
  }
  letter.guest.joined = letter.hasGuest() ? lines.labelled(kJoined) : 0;
  lines.expect(!letter.host.key.empty() && letter.host.key != letter.guest.key);
  if (!lines.good() || !(letter.hasGuest() || isInvitation(letter))) {
    return LetterError::Junk;
  }
  return letter;
}

bool isToken(std::string_view text) {
  return text.size() == kTokenLength && std::ranges::all_of(text, [](char symbol) {
           return (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z') ||
                  (symbol >= '0' && symbol <= '9') || symbol == '-' || symbol == '_';
         });
}

}  // namespace four::friends
