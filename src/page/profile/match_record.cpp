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

std::vector<MatchTally> matchTalliesOf(const Profile& profile, Id person) {
  std::vector<MatchTally> tallies;
  for (const Fact* fact : profile.list(kLengths, person)) {
    const Json object = fact->value();
    const auto length =
        MatchLength::parse(json::readString(json::field(object, "length")).value_or(""));
    const auto id = parseId(fact->id);
    const auto first = findResult(profile, person, fact->id);
    if (!length || !id || !first) {
      continue;
    }
    if (const auto outcome = stateOfMatch(profile, person, *id, *length).outcome) {
      const auto known = std::ranges::find(tallies, first->rival, &MatchTally::rival);
      (known == tallies.end() ? tallies.emplace_back(MatchTally{first->rival}) : *known)
          .matches.add(*outcome);
    }
  }
  return tallies;
}

}  // namespace four::profile
