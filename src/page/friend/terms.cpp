#include "page/friend/terms.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/course/even_openings.hpp"
#include "page/profile/match.hpp"

namespace four::friends {
namespace {

/// The discs that a game under these terms may be given. There is always one choice at least.
std::vector<GameRecord> openingsOf(const Terms& terms) {
  std::vector<GameRecord> all;
  if (terms.opening == OpeningRule::Even) {
    all = course::evenOpenings(terms.board);
  }
  if (all.empty()) {
    all.emplace_back(terms.board);
  }
  return all;
}

}  // namespace

Terms Terms::chosenIn(const screen::Options& options) {
  Terms terms{options.terms(true), options.board};
  if (terms.opening == OpeningRule::Even && !course::hasEvenOpenings(terms.board)) {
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
    } else if (const auto rule = profile::parseOpeningRule(word)) {
      terms.opening = *rule;
    } else {
      // A match has no take-backs, and "strict" stands for single games without them.
      terms.length = profile::MatchLength::parse(word);
      terms.aids = false;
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
  return aids || length ? words : words + " strict";
}

int Terms::version() const {
  return areUsual() && board.cells() <= kCellsOfVersion1 ? 1 : 2;
}

GameRecord Terms::firstOpening(std::uint64_t seed) const {
  const std::vector<GameRecord> all = openingsOf(*this);
  return all[static_cast<std::size_t>(seed % all.size())];
}

GameRecord Terms::openingAfter(const GameRecord& last) const {
  // A prime, so that every opening has its turn, and neighbours in the list do not follow.
  constexpr std::uint64_t kStride = 7919;
  const std::vector<GameRecord> all = openingsOf(*this);
  const auto index = static_cast<std::uint64_t>(std::ranges::find(all, last) - all.begin());
  return all[static_cast<std::size_t>((index + kStride) % all.size())];
}

}  // namespace four::friends
