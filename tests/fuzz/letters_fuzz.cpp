#include <string>

#include "fuzz/fuzz.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/replica.hpp"

namespace four::fuzz {
namespace {

using friends::Letter;
using friends::Scoresheet;

/// The host plays Red, and it is the guest's move.
Letter letterAfter(std::string_view log, const friends::Terms& terms = {}) {
  Letter letter = Letter::invitation({std::string(22, 'H'), "Hana"}, true, terms);
  letter.guest = {std::string(22, 'G'), "Gus", 1'800'000'000'000};
  letter.sheet = letter.sheet.withLog(log).value_or(Scoresheet());
  return letter;
}

}  // namespace

std::vector<std::string> seeds() {
  Letter rematch = letterAfter("1212121");
  rematch.rematch(rematch.sheet);
  Letter match =
      letterAfter("1s212121", {{profile::MatchLength(), friends::OpeningRule::Swap, false}});
  match.rematch(match.sheet);
  return {writeLetter(match),
          writeLetter(letterAfter("4", {{.opening = friends::OpeningRule::Even}})),
          writeLetter(letterAfter("4451")),
          writeLetter(letterAfter("445?n1u2")),
          writeLetter(rematch),
          writeLetter(Letter::invitation(rematch.host, false, {{}, kBoards.back()}))};
}

bool exercise(std::string_view input) {
  const Letter known = letterAfter("445");
  friends::Replica replica{known.host.key, known};
  replica.receive(known.guest.key, input);
  // Whatever the guest signs, it adds at most one disc, and takes nothing from the host.
  const Scoresheet& sheet = replica.letter.sheet;
  require(replica.letter.covers(known) && replica.letter.rematches == 0);
  require(sheet.record().startsWith(known.sheet.record()) && sheet.position().discCount() <= 4);
  require(sheet.declared(Side::Red) == friends::Declarations());

  const auto letter = friends::readLetter(input);
  if (letter) {
    const auto reread = friends::readLetter(writeLetter(*letter));
    require(reread && *reread == *letter);
  }
  return static_cast<bool>(letter);
}

}  // namespace four::fuzz
