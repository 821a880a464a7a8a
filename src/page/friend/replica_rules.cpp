#include "page/friend/replica_rules.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace four::friends {
namespace {

constexpr std::size_t kMaxForks = 8;

}  // namespace

bool outruns(std::string_view log, std::string_view other) {
  return std::pair(log.size(), log) > std::pair(other.size(), other);
}

void addFork(Replica& replica, const std::string& log) {
  std::vector<std::string>& forks = replica.forks;
  const auto place =
      std::ranges::find_if(forks, [&](const std::string& each) { return !outruns(each, log); });
  if (place == forks.end() || *place != log) {
    forks.insert(place, log);
    forks.resize(std::min(forks.size(), kMaxForks));
  }
}

bool isAgreed(const Replica& replica) {
  return replica.heard && replica.heard->rematches == replica.letter.rematches;
}

std::string_view confirmedLog(const Replica& replica) {
  return isAgreed(replica) ? std::string_view(replica.heard->sheet.log()) : std::string_view();
}

bool guestsDiffer(const Letter& one, const Letter& other) {
  return one.hasGuest() && other.hasGuest() && one.guest.key != other.guest.key;
}

bool scoresDiffer(const Letter& one, const Letter& other) {
  return one.rematches == other.rematches && one.earlier != other.earlier;
}

bool overrules(const std::optional<Letter>& one, const std::optional<Letter>& other) {
  const auto rank = [](const std::optional<Letter>& letter) {
    return letter && letter->hasGuest() ? std::pair(letter->progress(), letter->guest.key)
                                        : std::pair(0, std::string());
  };
  return rank(one) > rank(other);
}

void startRematch(Replica& replica) {
  const Scoresheet& sheet = replica.letter.sheet;
  const auto side = replica.side();
  if (!side || !sheet.isOver() || !sheet.declared(*side).offersRematch || !replica.heard ||
      replica.heard->rematches != replica.letter.rematches ||
      replica.letter.rematches == kMaxRematches) {
    return;
  }
  const Scoresheet& theirs = replica.heard->sheet;
  if (theirs.declared(opponent(*side)).offersRematch && theirs.log() == sheet.log() &&
      theirs.record() == sheet.record()) {
    replica.letter.rematch(sheet);
    replica.forks.clear();
  }
}

void believe(Replica& replica, const Letter& theirs) {
  Replica copy{replica.key, theirs};
  if (replica.heard && theirs.covers(*replica.heard)) {
    copy.heard = replica.heard;
  }
  replica.merge(copy);
}

}  // namespace four::friends
