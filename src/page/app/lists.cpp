#include "page/app/lists.hpp"

#include <algorithm>
#include <string>

#include "page/profile/game.hpp"
#include "page/profile/people.hpp"
#include "page/profile/settings.hpp"

namespace four::app {
namespace {

using profile::Id;
using profile::Profile;
using profile::Seat;
using profile::Seats;

Message titleOfBoard(BoardSize board) {
  return say("board.title",
             {{"board", nameOf(board)}, {"columns", board.columns}, {"rows", board.rows}});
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
  const std::string_view outcome = ending == Ending::resignationOf(seats.home())
                                       ? "resigned"
                                       : nameOf(ending.outcomeFor(seats.home()));
  return level ? say("games.ended", {{"outcome", outcome}, {"level", titleOf(*level)}})
               : say("games.ended.friend", {{"outcome", outcome}});
}

Message describeDetail(const GameRecord& game, profile::Time time) {
  return say("games.detail",
             {{"time", time}, {"count", game.moveCount()}, {"board", nameOf(game.board())}});
}

}  // namespace

std::vector<BoardChoice> list(const ListBoards& /*call*/, const profile::Store& /*store*/) {
  std::vector<BoardChoice> boards;
  boards.reserve(kBoards.size());
  for (const BoardSize board : kBoards) {
    boards.push_back({board, titleOfBoard(board)});
  }
  return boards;
}

Opponents list(const ListOpponents& call, const profile::Store& /*store*/) {
  Opponents opponents{call.wanted};
  if (const auto level = parseLevel(call.wanted)) {
    opponents.chosen = nameOf(profile::nearestLevel(*level, call.board));
  }
  for (const Level level : kLevels) {
    if (!playsOn(level, call.board)) {
      opponents.absent.push_back(level);
    }
  }
  return opponents;
}

Records list(const ListRecords& /*call*/, const profile::Store& store) {
  const Profile& profile = store.profile();
  const Id player = store.player();
  const auto results = resultsOf(profile, player);
  Records records;
  for (const BoardSize board : kBoards) {
    records.boards.push_back({titleOfBoard(board)});
    for (const Level level : kLevels) {
      if (playsOn(level, board)) {
        const profile::Tally tally = tallyOf(results, Seat::computer(level), board);
        records.boards.back().rows.push_back({titleOf(level),
                                              {tally.wins, tally.losses, tally.draws, tally.streak,
                                               tally.bestStreak, tally.unaidedWins}});
      }
    }
  }
  for (const Id other : people(profile)) {
    const Seats seats{Seat::here(player), Seat::here(other)};
    const auto tally = other == player ? profile::Tally() : tallyOf(profile, seats, {});
    if (tally.games() > 0) {
      const bool home = seats.owner() == player;
      records.people.push_back(
          {titleOfPerson(profile, other),
           {home ? tally.wins : tally.losses, home ? tally.losses : tally.wins, tally.draws}});
    }
  }
  return records;
}

GameLists list(const ListGames& /*call*/, const profile::Store& store) {
  const Profile& profile = store.profile();
  GameLists lists;
  for (const auto& [fact, game] : unfinishedGamesOf(profile, store.player())) {
    const auto level = game.seats.rival().level();
    const Message title = level ? say("play.record", {{"level", titleOf(*level)}})
                                : describePair(profile, game.seats);
    lists.unfinished.push_back(
        {game.fromPosition ? say("games.practice", {{"game", title}}) : title,
         describeDetail(game.record, fact->time), "game=" + fact->id, fact->id,
         std::to_string(fact->owner)});
  }
  for (const profile::PastGame& game : pastGamesOf(profile, store.player())) {
    lists.finished.push_back({describeEnding(profile, game), describeDetail(game.record, game.time),
                              linkToReview(game)});
  }
  std::ranges::reverse(lists.finished);
  return lists;
}

std::vector<Person> list(const ListPeople& /*call*/, const profile::Store& store) {
  const Profile& profile = store.profile();
  std::vector<Person> everyone;
  for (const Id person : people(profile)) {
    everyone.push_back(
        {std::to_string(person), titleOfPerson(profile, person), personName(profile, person)});
  }
  return everyone;
}

}  // namespace four::app
