#include "page/play/terms_link.hpp"

#include <optional>
#include <string>
#include <utility>

#include "core/course/even_openings.hpp"
#include "core/notation/moves.hpp"
#include "page/play/even_opening.hpp"
#include "page/profile/match.hpp"
#include "page/profile/settings.hpp"

namespace four::play {
namespace {

Result<PlayLink> withEvenOpening(const notation::Link& link, PlayLink play, BoardSize usual) {
  const std::string word = link.word("opening");
  const bool named = word != "even";
  if (named && (word.empty() || word.find_first_not_of("0123456789") != std::string::npos)) {
    return link.refuse("link.badOpening", "opening");
  }
  // Moves mean the same to everyone, and a board that the link did not ask for is not its fault.
  if (!play.board && (named || !course::hasEvenOpenings(usual))) {
    play.board = kStandardBoard;
  }
  const BoardSize board = play.board.value_or(usual);
  if (!course::hasEvenOpenings(board)) {
    return Failure{say("link.noOpenings", {{"board", nameOf(board)}})};
  }
  if (named) {
    const auto moves = notation::parseMoves(word, board);
    if (!moves) {
      return Failure{describe(moves.error())};
    }
    if (!isEvenOpening(*moves)) {
      return link.refuse("link.unevenOpening", "opening");
    }
    play.opening = moves->withStart(moves->moveCount());
  }
  play.choices.emplace_back("opening", "even");
  return play;
}

}  // namespace

Result<PlayLink> withTerms(const notation::Link& link, PlayLink play, BoardSize usual) {
  const auto length = profile::readMatchLength(link);
  if (!length) {
    return length.error();
  }
  const std::string aids = link.word("aids");
  const std::string opening = link.word("opening");
  if (link.has("aids") && !profile::isSetting("aids", aids)) {
    return link.refuse("link.badAids", "aids");
  }
  if (play.opponent != "two" && (aids == "off" || opening == "swap")) {
    return Failure{say("link.twoOnly", {{"value", aids == "off" ? "aids=off" : "opening=swap"}})};
  }
  if (const std::optional<profile::MatchLength>& match = *length; match || link.has("length")) {
    play.choices.emplace_back("length", match ? match->name() : "single");
  }
  play.choices.emplace_back("aids", aids);
  if (link.has("opening") && opening != "empty" && opening != "swap") {
    return withEvenOpening(link, std::move(play), usual);
  }
  play.choices.emplace_back("opening", opening);
  return play;
}

}  // namespace four::play
