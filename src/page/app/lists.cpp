#include "page/app/lists.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <string>

#include "core/json/lists.hpp"
#include "page/profile/game.hpp"
#include "page/profile/people.hpp"

namespace four::app {
namespace {

using json::writeMessage;
using profile::Id;
using profile::Profile;
using profile::Seat;
using profile::Seats;

Json listRecords(const Profile& profile, Id player) {
  const auto results = resultsOf(profile, player);
  Json tables;
  for (const BoardSize board : kBoards) {
    Json& rows = tables["boards"][std::string(nameOf(board))];
    for (const Level level : kLevels) {
      if (playsOn(level, board)) {
        const profile::Tally tally = tallyOf(results, Seat::computer(level), board);
        Json& row = rows.emplace_back();
        row["rival"] = writeMessage(titleOf(level));
        row["counts"] = std::array{tally.wins,   tally.losses,     tally.draws,
                                   tally.streak, tally.bestStreak, tally.unaidedWins};
      }
    }
  }
  tables["people"] = Json::array();
  for (const Id other : people(profile)) {
    const Seats seats{Seat::here(player), Seat::here(other)};
    const auto tally = other == player ? profile::Tally() : tallyOf(profile, seats, {});
    if (tally.games() > 0) {
      const bool home = seats.owner() == player;
      Json& row = tables["people"].emplace_back();
      row["rival"] = writeMessage(titleOfPerson(profile, other));
      row["counts"] = std::array{home ? tally.wins : tally.losses,
                                 home ? tally.losses : tally.wins, tally.draws};
    }
  }
  return tables;
}

Message describePair(const Profile& profile, const Seats& seats) {
  return say("games.pair", {{"first", titleOfPerson(profile, seats.owner())},
                            {"second", titleOfPerson(profile, seats.rival().person())}});
}

Message describeEnding(const Profile& profile, const profile::PastGame& game) {
  const Seats& seats = game.seats;
  const Ending& ending = *game.record.ending();
  const auto winner = ending.winner;
  if (seats.bothHere()) {
    const Side first = winner.value_or(seats.home());
    return say(winner ? "games.beat" : "games.drew",
               {{"first", titleOfPerson(profile, seats[first].person())},
                {"second", titleOfPerson(profile, seats[opponent(first)].person())}});
  }
  const auto level = seats.rival().level();
  const std::string_view outcome =
      ending == Ending::resignationOf(seats.home()) ? "resigned" : nameOf(ending.outcomeFor(seats.home()));
  return level ? say("games.ended", {{"outcome", outcome}, {"level", titleOf(*level)}})
               : say("games.ended.friend", {{"outcome", outcome}});
}

void writeRow(Json& row, const Message& title, const GameRecord& game, profile::Time time) {
  row["title"] = writeMessage(title);
  row["detail"] = writeMessage(
      say("games.detail",
          {{"time", time}, {"count", game.moveCount()}, {"board", nameOf(game.board())}}));
}

Json listGames(const Profile& profile, Id player) {
  Json lists;
  lists["unfinished"] = json::writeList(
      unfinishedGamesOf(profile, player), [&](Json& row, const profile::StoredGame& stored) {
        const profile::Game& game = stored.game;
        const auto level = game.seats.rival().level();
        const Message title = level ? say("play.tally", {{"level", titleOf(*level)}})
                                    : describePair(profile, game.seats);
        writeRow(row, game.fromPosition ? say("games.practice", {{"game", title}}) : title,
                 game.record, stored.fact->time);
        row["slot"] = stored.fact->id;
        row["owner"] = std::to_string(stored.fact->owner);
      });
  auto finished = pastGamesOf(profile, player);
  std::ranges::reverse(finished);
  lists["finished"] = json::writeList(finished, [&](Json& row, const profile::PastGame& game) {
    writeRow(row, describeEnding(profile, game), game.record, game.time);
    row["link"] = linkToReview(game);
  });
  return lists;
}

Json listPeople(const Profile& profile) {
  return json::writeList(people(profile), [&](Json& row, Id person) {
    row["id"] = std::to_string(person);
    row["title"] = writeMessage(titleOfPerson(profile, person));
    row["name"] = personName(profile, person);
  });
}

}  // namespace

std::optional<Json> listFor(std::string_view name, const profile::Store& store) {
  if (name == "records") {
    return listRecords(store.profile(), store.player());
  }
  if (name == "games") {
    return listGames(store.profile(), store.player());
  }
  if (name == "people") {
    return listPeople(store.profile());
  }
  return std::nullopt;
}

}  // namespace four::app
