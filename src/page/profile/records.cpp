#include "page/profile/records.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

#include "core/notation/link.hpp"
#include "page/profile/people.hpp"

namespace four::profile {

using json::field;

Json writeResult(const GameResult& result) {
  Json object;
  object["rival"] = result.rival.name();
  if (result.side) {
    object["side"] = nameOf(*result.side);
  }
  object["board"] = nameOf(result.board);
  object["outcome"] = nameOf(result.outcome);
  object["aided"] = result.aided;
  if (result.onTime) {
    object["onTime"] = true;
  }
  return object;
}

std::optional<GameResult> readResult(const Fact& fact) {
  const Json object = fact.value();
  const auto rival = Seat::parse(json::readString(field(object, "rival")).value_or(""));
  const auto board = json::readName(field(object, "board"), kBoards);
  const auto outcome = json::readName(field(object, "outcome"), kOutcomes);
  const auto aided = json::readBool(field(object, "aided"));
  if (!rival || !board || !outcome || !aided) {
    return std::nullopt;
  }
  return GameResult{
      *rival,    json::readName(field(object, "side"), kSides),          *board, *outcome, *aided,
      fact.time, json::readBool(field(object, "onTime")).value_or(false)};
}

Json writePastGame(const PastGame& game) {
  Json object;
  writeSeats(object, game.seats);
  json::writeRecord(object, game.record);
  writeTiming(object, game.timing);
  return object;
}

std::optional<PastGame> readPastGame(const Fact& fact) {
  const Json object = fact.value();
  const auto id = parseId(fact.id);
  const auto record = json::readRecord(object);
  const auto seats = record ? readSeats(object, record->board()) : std::nullopt;
  if (!id || !seats || !record->isOver()) {
    return std::nullopt;
  }
  return PastGame{*id, *seats, *record, fact.time, readTiming(object)};
}

bool hasEnded(const Profile& profile, Id game, const Seats& seats) {
  const std::string id = std::to_string(game);
  return std::ranges::any_of(kSides, [&](Side side) {
    const Id person = seats[side].person();
    return seats[side].isHere() && (profile.find(kResults, person, id) != nullptr ||
                                    profile.find(kHistory, person, id) != nullptr);
  });
}

void recordEnding(Store& store, const PastGame& game, bool aided) {
  if (hasEnded(store.profile(), game.id, game.seats)) {
    return;
  }
  const std::string id = std::to_string(game.id);
  for (const Side side : kSides) {
    const Seat seat = game.seats[side];
    if (seat.isHere() && !isRemoved(store.profile(), seat.person())) {
      const GameResult result{game.seats[opponent(side)],
                              side,
                              game.record.board(),
                              game.record.ending()->outcomeFor(side),
                              aided,
                              0,
                              game.record.endedBy(Ending::Cause::Time)};
      store.add(kResults, id, writeResult(result), seat.person());
      store.add(kHistory, id, writePastGame(game), seat.person());
    }
  }
}

void retractEnding(Store& store, Id game, const Seats& seats) {
  for (const Side side : kSides) {
    if (seats[side].isHere()) {
      store.remove(kResults, std::to_string(game), seats[side].person());
      store.remove(kHistory, std::to_string(game), seats[side].person());
    }
  }
}

std::vector<GameResult> resultsOf(const Profile& profile, Id owner) {
  std::vector<GameResult> results;
  for (const Fact* fact : profile.list(kResults, owner)) {
    if (const auto result = readResult(*fact)) {
      results.push_back(*result);
    }
  }
  return results;
}

std::vector<PastGame> pastGamesOf(const Profile& profile, Id person, std::size_t count) {
  const std::span<const Fact* const> facts = profile.inOrder(kHistory, person);
  std::vector<PastGame> games;
  for (const Fact* fact : facts.last(std::min(count, facts.size()))) {
    if (const auto game = readPastGame(*fact)) {
      games.push_back(*game);
    }
  }
  return games;
}

std::string linkToGame(const PastGame& game) {
  return notation::linkTo(game.record) +
         (game.timing ? keysOfTimes(game.timing->spent, game.record) : "");
}

std::string linkToReview(const PastGame& game) {
  std::string link = linkToGame(game);
  if (const auto you = game.seats.you()) {
    link.append("&you=").append(nameOf(*you));
  }
  return link;
}

}  // namespace four::profile
