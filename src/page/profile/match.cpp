#include "page/profile/match.hpp"

#include <algorithm>
#include <cstdlib>

namespace four::profile {

void MatchScore::add(Outcome outcome) {
  if (outcome == Outcome::Draw) {
    ++draws;
  } else {
    ++(outcome == Outcome::Win ? wins : losses);
  }
}

std::optional<MatchLength> MatchLength::parse(std::string_view name) {
  for (int count = 1; count <= kMostWins; ++count) {
    const MatchLength bestOf{Kind::BestOf, count};
    if (count % 2 == 0 && count <= kMostGames && bestOf.name() == name) {
      return bestOf;
    }
    if (const MatchLength firstTo{Kind::FirstTo, count}; firstTo.name() == name) {
      return firstTo;
    }
  }
  return std::nullopt;
}

std::string MatchLength::name() const {
  return (kind == Kind::BestOf ? "best-of-" : "first-to-") + std::to_string(count);
}

std::optional<Outcome> MatchLength::outcomeOf(const MatchScore& score) const {
  const int lead = score.wins - score.losses;
  const int left = count - score.games();
  const bool over = kind == Kind::BestOf ? left <= 0 || std::abs(lead) > left
                                         : std::max(score.wins, score.losses) >= count;
  if (!over) {
    return std::nullopt;
  }
  if (lead == 0) {
    return Outcome::Draw;
  }
  return lead > 0 ? Outcome::Win : Outcome::Loss;
}

Result<std::optional<MatchLength>> readMatchLength(const notation::Link& link) {
  if (link.has("length") && link.has("first-to")) {
    return Failure{say("link.twoLengths")};
  }
  if (link.has("first-to")) {
    const auto length = MatchLength::parse("first-to-" + link.word("first-to"));
    if (!length) {
      return link.refuse("link.badFirstTo", "first-to");
    }
    return length;
  }
  const auto length = MatchLength::parse("best-of-" + link.word("length"));
  if (!length && link.has("length") && link.word("length") != "1") {
    return link.refuse("link.badLength", "length");
  }
  return length;
}

Message titleOfMatch(MatchLength length) {
  return say(length.kind == MatchLength::Kind::BestOf ? "match.bestOf" : "match.firstTo",
             {{"count", length.count}});
}

Message titleOfGame(MatchLength length, int number) {
  return say(length.kind == MatchLength::Kind::BestOf ? "match.game.bestOf" : "match.game.firstTo",
             {{"number", number}, {"count", length.count}});
}

std::string pointsOf(MatchLength length, const MatchScore& score) {
  const int halves = 2 * score.wins + (length.kind == MatchLength::Kind::BestOf ? score.draws : 0);
  return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

Message describePoints(MatchLength length, const MatchScore& score) {
  return say("match.points", {{"points", pointsOf(length, score)}});
}

Message describeMatchScore(MatchLength length, const MatchScore& score, const Message& own,
                           const Message& rival) {
  return say("end.score", {{"first", own},
                           {"wins", pointsOf(length, score)},
                           {"second", rival},
                           {"losses", pointsOf(length, score.reversed())}});
}

Message describeMatchResult(Outcome outcome, const Message& own, const Message& rival) {
  if (outcome == Outcome::Draw) {
    return say("match.drawn");
  }
  const Message& winner = outcome == Outcome::Win ? own : rival;
  return winner.empty() ? say("match.youWin") : say("match.wins", {{"name", winner}});
}

}  // namespace four::profile
