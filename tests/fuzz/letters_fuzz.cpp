#include <string>

#include "fuzz/fuzz.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/table.hpp"

namespace four::fuzz {
namespace {

using friends::Match;
using friends::Round;

/// The host plays Red, and it is the guest's move.
Match matchAfter(std::string_view log) {
  Match match = Match::invitation({std::string(22, 'H'), "Hana"}, Side::Red, kStandardBoard);
  match.guest = {std::string(22, 'G'), "Gus"};
  match.round = Round::replay(kStandardBoard, log).value_or(Round());
  return match;
}

}  // namespace

std::vector<std::string> seeds() {
  Match rematch = matchAfter("1212121");
  rematch.rematch(rematch.round);
  return {writeLetter(matchAfter("4451")), writeLetter(matchAfter("445?n1u2")),
          writeLetter(rematch),
          writeLetter(Match::invitation(rematch.host, Side::Gold, kBoards.back()))};
}

bool exercise(std::string_view input) {
  const Match known = matchAfter("445");
  friends::Table table{known.host.key, known};
  table.receive(known.guest.key, input);
  // Whatever the guest signs, it adds at most one disc, and takes nothing from the host.
  const Round& round = table.match.round;
  require(table.match.covers(known) && table.match.rematches == 0);
  require(round.record().startsWith(known.round.record()) && round.position().discCount() <= 4);
  require(round.wishes(Side::Red) == friends::Wishes());

  const auto match = friends::readLetter(input);
  if (match) {
    const auto again = friends::readLetter(writeLetter(*match));
    require(again && *again == *match);
  }
  return static_cast<bool>(match);
}

}  // namespace four::fuzz
