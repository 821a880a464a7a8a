#include "page/play/form.hpp"

#include "page/profile/result_totals.hpp"

namespace four::play {

Form formOf(const profile::Profile& profile, profile::Id person, profile::Seat rival,
            BoardSize board) {
  if (!profile.isCounted<profile::Rivalries>(person)) {
    return {};
  }
  const profile::Tally tally = tallyOf(profile, person, rival, board);
  const auto& rivalries = profile.total<profile::Rivalries>(person);
  const profile::Rivalry rivalry = rivalries.with(rival);
  return {.known = true,
          .tally = tally,
          .wins = rivalry.all.wins,
          .lossesRunning = rivalry.lossesRunning,
          .stars = rivalry.stars,
          .lastGame = rivalries.lastGame(),
          .newStars = rivalries.newStars()};
}

}  // namespace four::play
