#include "page/profile/arrivals.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <string>

#include "page/profile/belongings.hpp"
#include "page/profile/game.hpp"
#include "page/profile/people.hpp"
#include "page/profile/progress.hpp"

namespace four::profile {
namespace {

/// A person, with the facts among which they are.
struct Whose {
  const Profile& profile;
  Id person;

  [[nodiscard]] std::set<std::string> ids() const {
    std::set<std::string> all{std::to_string(person)};
    for (const Fact* alias : profile.list(kAliases, person)) {
      all.insert(alias->id);
    }
    return all;
  }
};

/// What two people's facts say of their being one.
struct Evidence {
  bool shared = false;
  bool opposed = false;

  void note(bool sameSeat) { (sameSeat ? shared : opposed) = true; }
};

/// Whether the owner of a result, a past game or a game with a friend sat where another did.
bool isSameSeat(std::string_view kind, const Fact& one, const Fact& other) {
  const auto seatIn = [&](const Fact& fact) {
    const Json object = fact.value();
    if (kind == kHistory) {
      return Json(json::readString(json::field(object, "red")) == Seat::here(fact.owner).name());
    }
    // Version 1's results, all against the computer, may lack a colour.
    const auto result = kind == kResults ? readResult(fact) : std::nullopt;
    return result && result->rival.level() ? Json() : json::field(object, result ? "side" : "key");
  };
  return seatIn(one) == seatIn(other);
}

Evidence compare(const Whose& one, const Whose& other) {
  Evidence evidence;
  for (const std::string_view kind :
       {kResults, kHistory, kCorrespondences, kKeys, kLessons, kPuzzles}) {
    for (const Fact* fact : one.profile.list(kind, one.person)) {
      const Fact* twin = other.profile.find(kind, other.person, fact->id);
      if (twin == nullptr) {
        continue;
      }
      if (kind == kLessons || kind == kPuzzles) {
        // Anyone can finish the same one, but not in the same millisecond.
        evidence.shared = evidence.shared || (fact->time != 0 && fact->time == twin->time);
      } else {
        evidence.note(kind == kKeys || isSameSeat(kind, *fact, *twin));
      }
    }
  }
  const std::vector<StoredGame> others = gamesOf(other.profile, other.person);
  for (const auto& [fact, game] : gamesOf(one.profile, one.person)) {
    for (const StoredGame& twin : others) {
      if (game.begun() && game.id == twin.game.id) {
        evidence.note((game.seats.red == Seat::here(one.person)) ==
                      (twin.game.seats.red == Seat::here(other.person)));
      }
    }
  }
  return evidence;
}

bool isTaken(const std::vector<Arrival>& arrivals, Id person) {
  return std::ranges::count(arrivals, std::optional(person), &Arrival::twin) != 0;
}

void matchByIds(std::vector<Arrival>& arrivals, const Profile& file, const Profile& here) {
  for (const bool ownId : {true, false}) {
    for (Arrival& arrival : arrivals) {
      const auto twin = findById(file, arrival.person, here);
      if (twin && (twin == arrival.person) == ownId && isPerson(here, *twin) &&
          !isTaken(arrivals, *twin)) {
        arrival = {arrival.person, Arrival::Match::Certain, twin};
      }
    }
  }
}

void matchByEvidence(std::vector<Arrival>& arrivals, const Profile& file, const Profile& here) {
  std::vector<Id> free = people(here);
  std::erase_if(free, [&](Id person) { return isTaken(arrivals, person); });
  for (Arrival& arrival : arrivals) {
    for (const Id person : arrival.match == Arrival::Match::Certain ? std::vector<Id>() : free) {
      const Evidence evidence = compare({file, arrival.person}, {here, person});
      if (!isBlank(here, person) && (evidence.shared || !evidence.opposed)) {
        arrival.candidates.push_back(person);
      }
      if (evidence.shared && !evidence.opposed && !arrival.twin && !isTaken(arrivals, person)) {
        arrival.match = Arrival::Match::Likely;
        arrival.twin = person;
      }
    }
  }
}

void matchByNames(std::vector<Arrival>& arrivals, const Profile& file, const Profile& here) {
  for (Arrival& arrival : arrivals) {
    const std::string name = personName(file, arrival.person);
    for (const Id person : arrival.candidates) {
      if (!arrival.twin && !name.empty() && isSameName(name, personName(here, person)) &&
          !isTaken(arrivals, person)) {
        arrival.match = Arrival::Match::Doubtful;
        arrival.twin = person;
      }
    }
  }
}

}  // namespace

std::string knownAs(const Profile& file, Id person) {
  const std::string name = personName(file, person);
  return name.empty() ? nicknameOf(file, person) : name;
}

std::optional<Id> findById(const Profile& file, Id person, const Profile& here) {
  if (isPerson(here, person)) {
    return person;
  }
  const std::set<std::string> ids = Whose{file, person}.ids();
  std::vector<Id> known = people(here);
  for (const Fact* fact : here.list(kPeople)) {
    if (fact->id == kRemovedId) {
      known.push_back(fact->owner);
    }
  }
  const auto twin = std::ranges::find_if(known, [&](Id each) {
    return std::ranges::any_of(Whose{here, each}.ids(), [&](auto& id) { return ids.contains(id); });
  });
  return twin == known.end() ? std::nullopt : std::optional(*twin);
}

std::vector<Arrival> arrivalsIn(const Profile& file, const Profile& here) {
  std::vector<Arrival> arrivals;
  for (const Id person : people(file)) {
    if (!isBlank(file, person)) {
      arrivals.push_back({person});
    }
  }
  matchByIds(arrivals, file, here);
  matchByEvidence(arrivals, file, here);
  matchByNames(arrivals, file, here);
  return arrivals;
}

}  // namespace four::profile
