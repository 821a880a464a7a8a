#include "page/profile/records.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/notation/link.hpp"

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
      *rival, json::readName(field(object, "side"), kSides), *board, *outcome, *aided, fact.time};
}

Json writePastGame(const PastGame& game) {
  Json object;
  writeSeats(object, game.seats);
  json::writeRecord(object, game.record);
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
  return PastGame{*id, *seats, *record, fact.time};
}

bool hasEnded(const Profile& profile, Id game, const Seats& seats) {
  const std::string id = std::to_string(game);
  return profile.find(kResults, seats.owner(), id) != nullptr ||
         profile.find(kHistory, seats.owner(), id) != nullptr;
}

void recordEnding(Store& store, const PastGame& game, bool aided) {
  const Seats& seats = game.seats;
  if (hasEnded(store.profile(), game.id, seats)) {
    return;
  }
  const std::string id = std::to_string(game.id);
  const bool retracted = store.profile().trace(kHistory, seats.owner(), id) != nullptr;
  const auto note = retracted ? &Store::put : &Store::add;
  const GameResult result{seats.rival(), seats.home(), game.record.board(),
                          game.record.ending()->outcomeFor(seats.home()), aided};
  (store.*note)(kResults, id, writeResult(result), seats.owner());
  (store.*note)(kHistory, id, writePastGame(game), seats.owner());
}

void retractEnding(Store& store, Id game, const Seats& seats) {
  for (const std::string_view kind : {kResults, kHistory}) {
    store.remove(kind, std::to_string(game), seats.owner());
  }
}

void resetRecords(Store& store) {
  const Id owner = store.player();
  for (const Fact* fact : store.profile().list(kResults, owner)) {
    if (const auto result = readResult(*fact); result && result->rival.level()) {
      store.remove(kResults, std::string(fact->id), owner);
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

std::vector<PastGame> pastGamesOf(const Profile& profile, Id person) {
  std::vector<PastGame> games;
  for (const Fact* fact : profile.list(kHistory)) {
    if (const auto game = readPastGame(*fact); game && game->seats.include(person)) {
      games.push_back(*game);
    }
  }
  if (games.size() > kHistoryLength) {
    games.erase(games.begin(), games.end() - kHistoryLength);
  }
  return games;
}

Tally tallyOf(std::span<const GameResult> results, Seat rival, std::optional<BoardSize> board) {
  Tally tally;
  for (const GameResult& result : results) {
    if (result.rival != rival || board.value_or(result.board) != result.board) {
      continue;
    }
    if (result.outcome == Outcome::Win) {
      ++tally.wins;
      tally.unaidedWins += result.aided ? 0 : 1;
      tally.bestStreak = std::max(tally.bestStreak, ++tally.streak);
    } else {
      ++(result.outcome == Outcome::Loss ? tally.losses : tally.draws);
      tally.streak = 0;
    }
  }
  return tally;
}

Tally tallyOf(const Profile& profile, const Seats& seats, BoardSize board) {
  const Seat rival = seats.rival();
  Tally tally = tallyOf(resultsOf(profile, seats.owner()), rival,
                        rival.level() ? std::optional(board) : std::nullopt);
  if (const Fact* earlier = profile.find(kScores, seats.owner(), rival.name())) {
    const Json score = earlier->value();
    const auto count = [&](std::string_view key) {
      return json::readInt(field(score, key), 0, 1'000'000'000).value_or(0);
    };
    tally.wins += count("wins");
    tally.losses += count("losses");
    tally.draws += count("draws");
  }
  return tally;
}

std::string linkToReview(const PastGame& game) {
  std::string link = notation::linkTo(game.record);
  if (const auto you = game.seats.you()) {
    link.append("&you=").append(nameOf(*you));
  }
  return link;
}

}  // namespace four::profile
