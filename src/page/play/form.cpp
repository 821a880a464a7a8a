#include "page/play/form.hpp"

#include <span>
#include <tuple>
#include <vector>

#include "page/profile/stars.hpp"

namespace four::play {

const Form& FormBook::of(const profile::Profile& profile, profile::Id person, profile::Seat rival,
                         BoardSize board) {
  const int edition = profile.edition(profile::kResults) + profile.edition(profile::kScores);
  auto known = std::tie(edition_, person_, rival_, board_);
  if (known == std::tie(edition, person, rival, board)) {
    return form_;
  }
  known = std::tie(edition, person, rival, board);

  const std::vector<profile::GameResult> results = resultsOf(profile, person);
  const auto level = rival.level();
  form_ = {level ? tallyOf(results, rival, board) : scoreAgainst(profile, person, results, rival)};
  if (level && !results.empty()) {
    for (const profile::GameResult& result : results) {
      if (result.rival == rival) {
        form_.wins += result.outcome == Outcome::Win ? 1 : 0;
        form_.lossesRunning = result.outcome == Outcome::Loss ? form_.lossesRunning + 1 : 0;
      }
    }
    form_.stars = starsOf(results, *level);
    form_.lastGame = profile.list(profile::kResults, person).back()->id;
    form_.starsBefore = starsOf(std::span(results).first(results.size() - 1), *level);
  }
  return form_;
}

}  // namespace four::play
