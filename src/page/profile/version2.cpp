#include "page/profile/version2.hpp"

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <utility>

#include "page/profile/records.hpp"
#include "page/profile/settings.hpp"

namespace four::profile {
namespace {

/// Version 2 gave a game between two people here to one of them. This is the other's copy.
std::optional<Fact> copyForRival(std::string_view kind, Fact fact) {
  const Seat owner = Seat::here(fact.owner);
  std::optional<Seat> rival;
  if (const auto game = kind == kHistory ? readPastGame(fact) : std::nullopt) {
    rival = game->seats.red == owner ? game->seats.gold : game->seats.red;
  } else if (auto result = kind == kResults ? readResult(fact) : std::nullopt) {
    rival = std::exchange(result->rival, owner);
    result->side = result->side ? std::optional(opponent(*result->side)) : std::nullopt;
    if (result->outcome != Outcome::Draw) {
      result->outcome = result->outcome == Outcome::Win ? Outcome::Loss : Outcome::Win;
    }
    fact.text = json::formatJson(writeResult(*result));
  } else if (kind == kScores) {
    rival = Seat::parse(std::exchange(fact.id, owner.name()));
    Json score = fact.value();
    std::swap(score["wins"], score["losses"]);
    fact.text = json::formatJson(score);
  }
  if (!rival || !rival->isHere()) {
    return std::nullopt;
  }
  fact.owner = rival->person();
  return fact;
}

}  // namespace

void upgradeVersion2(Profile& facts) {
  facts.drain([&](const std::string& kind, Fact fact) {
    const bool mayBeShared =
        kind == kScores || fact.text.find(Seat::kHerePrefix) != std::string::npos;
    if (auto copy = mayBeShared && !fact.deleted ? copyForRival(kind, fact) : std::nullopt) {
      facts.merge(kind, *std::move(copy));
    }
    // "migrations" were notes on the progress of version 1's.
    if (kind != "migrations") {
      const bool devices = kind == kSettings && isDeviceSetting(fact.id);
      facts.merge(devices ? kDevice : std::string_view(kind), std::move(fact));
    }
  });
}

}  // namespace four::profile
