#include "page/friend/terms.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/course/even_openings.hpp"
#include "page/profile/settings.hpp"

namespace four::friends {

Terms Terms::chosenIn(const profile::Profile& profile) {
  const profile::Settings settings(profile);
  const profile::Terms chosen = settings.terms(true);
  Terms terms{settings.board(), chosen.length, chosen.opening, !chosen.length && !chosen.aids};
  if (terms.opening == OpeningRule::Even && course::evenOpenings(terms.board).empty()) {
    terms.opening = OpeningRule::Empty;
  }
  return terms;
}

std::optional<Terms> Terms::parse(std::string_view name) {
  Terms terms;
  for (std::string_view rest = name; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    if (const auto size = parseBoard(word)) {
      terms.board = *size;
    } else if (word == "even" || word == "swap") {
      terms.opening = word == "even" ? OpeningRule::Even : OpeningRule::Swap;
    } else if (word == "strict") {
      terms.strict = true;
    } else {
      terms.length = profile::MatchLength::parse(word);
    }
  }
  return terms.name() == name ? std::optional(terms) : std::nullopt;
}

std::string Terms::name() const {
  std::string words(nameOf(board));
  if (length) {
    words += " " + length->name();
  }
  if (opening != OpeningRule::Empty) {
    words.append(" ").append(nameOf(opening));
  }
  return strict ? words + " strict" : words;
}

int Terms::version() const {
  return *this == Terms{board} && board.cells() <= kCellsOfVersion1 ? 1 : 2;
}

GameRecord Terms::firstOpening(std::uint64_t seed) const {
  const auto all =
      opening == OpeningRule::Even ? course::evenOpenings(board) : std::vector<GameRecord>();
  return all.empty() ? GameRecord(board) : all[static_cast<std::size_t>(seed % all.size())];
}

GameRecord Terms::openingAfter(const GameRecord& last) const {
  // A prime, so that every opening has its turn, and neighbours in the list do not follow.
  constexpr std::uint64_t kStride = 7919;
  if (opening != OpeningRule::Even) {
    return GameRecord(board);
  }
  const auto all = course::evenOpenings(board);
  return firstOpening(static_cast<std::uint64_t>(std::ranges::find(all, last) - all.begin()) +
                      kStride);
}

}  // namespace four::friends
