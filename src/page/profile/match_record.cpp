#include "page/profile/match_record.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <string>

#include "page/profile/people.hpp"

namespace four::profile {
namespace {

std::optional<GameResult> findResult(const Profile& profile, Id person, std::string_view game) {
  const Fact* fact = profile.find(kResults, person, game);
  return fact == nullptr ? std::nullopt : readResult(*fact);
}

/// Resetting the records leaves the history, and so the score of a match that is being played.
std::optional<Outcome> findOutcome(const Profile& profile, Id person, std::string_view game) {
  if (const auto result = findResult(profile, person, game)) {
    return result->outcome;
  }
  const Fact* fact = profile.find(kHistory, person, game);
  const auto past = fact == nullptr ? std::nullopt : readPastGame(*fact);
  if (!past) {
    return std::nullopt;
  }
  const Side side = past->seats.red == Seat::here(person) ? Side::Red : Side::Gold;
  return past->record.ending().value_or(Ending()).outcomeFor(side);
}

}  // namespace

MatchState stateOfMatch(const Profile& profile, Id person, Id match, MatchLength length) {
  MatchState state{length};
  while (match != 0 && !state.outcome) {
    const std::string game = std::to_string(match + state.score.games());
    const auto outcome = findOutcome(profile, person, game);
    if (!outcome) {
      break;
    }
    state.score.add(*outcome);
    state.resigned = profile.find(kForfeits, person, game) != nullptr;
    state.outcome = state.resigned ? outcome : length.outcomeOf(state.score);
  }
  return state;
}

void recordMatchGame(Store& store, const Game& game, bool resignsMatch) {
  for (const Side side : kSides) {
    const Seat seat = game.seats[side];
    if (!game.terms.length || !seat.isHere() || isRemoved(store.profile(), seat.person())) {
      continue;
    }
    Json object;
    object["length"] = game.terms.length->name();
    store.add(kLengths, std::to_string(game.matchId()), object, seat.person());
    if (resignsMatch) {
      store.add(kForfeits, std::to_string(game.id), Json::object(), seat.person());
    }
  }
}

MatchTotals::MatchTotals(const Profile& profile, Id person)
    : profile_(&profile), person_(person), basis_(basis()) {}

int MatchTotals::basis() const {
  profile_->complete(kForfeits);
  return profile_->orderEdition(kResults, person_) + profile_->edition(kForfeits);
}

void MatchTotals::add(const Fact& fact) {
  if (!enter(fact, finished_)) {
    unfinished_.push_back(&fact);
  }
}

bool MatchTotals::enter(const Fact& length, std::vector<MatchTally>& tallies) const {
  const auto first = findResult(*profile_, person_, length.id);
  const Json object = first ? length.value() : Json();
  const auto games =
      MatchLength::parse(json::readString(json::field(object, "length")).value_or(""));
  const auto id = parseId(length.id);
  if (!games || !id || !first) {
    return false;
  }
  const auto known = std::ranges::find(tallies, first->rival, &MatchTally::rival);
  MatchTally& tally =
      known == tallies.end() ? tallies.emplace_back(MatchTally{first->rival}) : *known;
  const auto outcome = stateOfMatch(*profile_, person_, *id, *games).outcome;
  if (outcome) {
    tally.matches.add(*outcome);
  }
  return outcome.has_value();
}

std::vector<MatchTally> MatchTotals::tallies() const {
  std::vector<MatchTally> all = finished_;
  for (const Fact* length : unfinished_) {
    enter(*length, all);
  }
  std::erase_if(all, [](const MatchTally& each) { return each.matches.games() == 0; });
  return all;
}

}  // namespace four::profile
