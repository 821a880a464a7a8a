#include "core/notation/reader.hpp"

#include <algorithm>
#include <cstddef>

#include "core/notation/diagram.hpp"
#include "core/notation/move_list.hpp"
#include "core/notation/study_text.hpp"

namespace four::notation {
namespace {

/// Our own text form is how a study travels once it has outgrown a link.
constexpr int kMaxStudyBytes = 1'000'000;

/// What ends a link in a sentence, in Markdown or in HTML.
constexpr std::string_view kLinkEnds = " \t\r\n)]>\"'";

Reading readingOf(const MoveTree& tree, const GameRecord& shown, MessageKey key) {
  return {.game = shown, .how = say(key), .study = writeStudy(tree)};
}

/// A study as `writeStudy` writes it, or any numbered game with tags, notes or variations.
std::optional<Result<Readings>> readAsStudy(std::string_view text, std::string_view plain,
                                            BoardSize usual) {
  plain = trimmed(plain);
  const std::size_t quote = plain.find_first_of("\"'");
  const bool tagged = plain.starts_with('[') && quote != kNowhere && quote > 3 &&
                      std::ranges::all_of(plain.substr(1, quote - 2), isLetter) &&
                      plain[quote - 1] == ' ';
  const auto numberedBracket = [](std::string_view part) {
    part = trimmed(part);
    const std::size_t end = part.find_first_not_of("0123456789");
    return end > 0 && end != kNowhere && part[end] == '.';
  };
  const auto brackets = split(plain, "(");
  const bool annotated =
      plain.starts_with("1.") &&
      (among(plain, '{') || std::any_of(brackets.begin() + 1, brackets.end(), numberedBracket));
  if (!tagged && !annotated) {
    return std::nullopt;
  }
  const auto tree = readStudy(text.substr(text.starts_with("\uFEFF") ? 3 : 0), usual);
  if (!tree) {
    return tree.error();
  }
  return Readings{readingOf(*tree, tree->endOfLine(tree->start()), "read.as.study")};
}

/// The fields of the link that has `key`, which starts after the "#" or "?" before them.
std::string_view fieldsRound(std::string_view text, std::size_t key) {
  text.remove_prefix(text.find_last_of(" \t\r\n([<\"'#?", key) + 1);
  return text.substr(0, text.find_first_of(kLinkEnds));
}

Result<Readings> readOurLink(std::string_view fragment) {
  const auto link = Link::parse(fragment);
  if (!link) {
    return link.error();
  }
  if (!link->has("moves")) {
    return Failure{say("read.otherLink")};
  }
  const auto tree = treeIn(*link);
  if (!tree) {
    return tree.error();
  }
  return Readings{readingOf(*tree, *link->moves(), "read.as.link")};
}

/// Another solver's link, such as "https://example.org/?pos=4453".
std::optional<Result<Readings>> readQuery(const PlainText& plain, BoardSize usual) {
  for (const std::string_view key : {"pos=", "position=", "moves="}) {
    const std::size_t place = plain.text().find(key);
    if (place == kNowhere || (place > 0 && !among("?&#", plain.text()[place - 1]))) {
      continue;
    }
    const std::string_view fields = fieldsRound(plain.text(), place);
    const auto link = Link::parse(fields.substr(0, fields.find('#')));
    // "moves=4, 4, 5" is a label and a list.
    if (!link || (place == 0 && fields.size() < trimmed(plain.text()).size())) {
      continue;
    }
    const PlainText moves(link->word(key.substr(0, key.size() - 1)) + " " + link->word("board"));
    auto readings = readMoveList(moves.text(), moves, place == 0 ? usual : kStandardBoard);
    if (readings) {
      // Solvers count from 1, unless the moves themselves say otherwise.
      readings->resize(1);
    }
    return readings;
  }
  return std::nullopt;
}

/// Blanks out the links, which say only where a text came from.
std::string withoutLinks(std::string text) {
  for (std::size_t place = text.find("://"); place != kNowhere; place = text.find("://", place)) {
    const std::size_t start = text.find_last_of(" \t\n(<", place) + 1;
    text.erase(start, text.find_first_of(" \t\n", place) - start);
    place = start;
  }
  return text;
}

}  // namespace

std::optional<std::string> fragmentIn(std::string_view text) {
  for (const std::string_view word : split(text, kLinkEnds)) {
    const std::size_t hash = word.find('#');
    const std::string_view fragment = hash == kNowhere ? "" : word.substr(hash + 1);
    if (among(fragment, '=') || contains(fragment, "%3D") || contains(fragment, "%3d")) {
      return std::string(fragment);
    }
  }
  return std::nullopt;
}

Result<Readings> read(std::string_view text, BoardSize usual) {
  const int limit =
      trimmed(text, " \t\r\n").starts_with("[Board \"") ? kMaxStudyBytes : kMaxTextBytes;
  if (std::ssize(text) > limit) {
    return Failure{say("read.tooLong", {{"limit", limit}})};
  }
  const PlainText plain(text);
  if (auto study = readAsStudy(text, plain.text(), usual)) {
    return *study;
  }
  const std::string_view whole = trimmed(plain.text());
  auto fragment = fragmentIn(text);
  // Our fragment alone, without its "#".
  if (!fragment && contains(whole, "moves=") && among(whole, '&') && !among(whole, '?')) {
    fragment = fieldsRound(text, text.find('='));
  }
  if (fragment && contains(PlainText(*fragment).text(), "moves")) {
    return readOurLink(*fragment);
  }
  if (auto query = readQuery(plain, usual)) {
    return *query;
  }
  const std::string rest = withoutLinks(plain.text());
  if (fragment || (rest.size() < plain.text().size() && trimmed(rest).empty())) {
    return Failure{say("read.otherLink")};
  }
  if (const auto grid = findGrid(rest)) {
    return *grid ? readDiagram(**grid, plain) : grid->error();
  }
  return readMoveList(rest, plain, usual);
}

}  // namespace four::notation
