#include "page/friend/terms_wording.hpp"

#include <cstddef>

#include "page/friend/wording.hpp"

namespace four::friends {

std::vector<Message> titlesOf(const Terms& terms) {
  const BoardSize board = terms.board;
  std::vector titles{say(
      "board.title", {{"board", nameOf(board)}, {"columns", board.columns}, {"rows", board.rows}})};
  if (terms.length) {
    titles.push_back(titleOfMatch(*terms.length));
  }
  if (terms.opening != OpeningRule::Empty) {
    titles.push_back(
        say(terms.opening == OpeningRule::Even ? MessageKey("even.title") : "swap.title"));
  }
  if (!terms.allowsTakeBacks()) {
    titles.push_back(say("friend.terms.strict"));
  }
  return titles;
}

Message describeTerms(const Terms& terms) {
  const std::vector<Message> titles = titlesOf(terms);
  Message text;
  for (std::size_t index = terms.board == kStandardBoard ? 1 : 0; index < titles.size(); ++index) {
    text = joinSentences(text, asSentence(titles[index]));
  }
  return text;
}

Message describeResult(const Letter& letter, std::optional<Role> reader) {
  const Role first = reader.value_or(Role::Host);
  if (const auto outcome = letter.matchOutcome(first)) {
    return profile::describeMatchResult(*outcome, reader ? Message() : titleOf(letter.host),
                                        titleOf(first == Role::Host ? letter.guest : letter.host));
  }
  const auto winner = letter.sheet.record().winner();
  if (!winner) {
    return say("friend.headline.draw");
  }
  return reader && winner == letter.sideOf(first)
             ? say("friend.headline.youWin")
             : say("friend.headline.wins", {{"name", titleOf(letter.playerOf(*winner))}});
}

Message describeScore(const Letter& letter, std::optional<Role> reader) {
  const auto& length = letter.terms().length;
  if (!length) {
    return {};
  }
  const Role first = reader.value_or(Role::Host);
  return describeMatchScore(*length, letter.score(first),
                            reader ? say("friend.plate.you") : titleOf(letter.host),
                            titleOf(first == Role::Host ? letter.guest : letter.host));
}

}  // namespace four::friends
