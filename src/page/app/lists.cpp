#include "page/app/lists.hpp"

#include <algorithm>
#include <string>

#include "page/app/picker.hpp"
#include "page/profile/belongings.hpp"
#include "page/profile/bin.hpp"
#include "page/profile/game.hpp"
#include "page/profile/match_record.hpp"
#include "page/profile/people.hpp"
#include "page/profile/result_totals.hpp"
#include "page/profile/settings.hpp"

namespace four::app {
namespace {

using profile::Id;
using profile::Profile;
using profile::Seat;
using profile::Seats;

Message describePair(const Profile& profile, const Seats& seats) {
  return say("games.pair", {{"first", titleOfPerson(profile, seats.red.person())},
                            {"second", titleOfPerson(profile, seats.gold.person())}});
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
  const std::string_view outcome = ending == Ending::resignationOf(seats.home())
                                       ? "resigned"
                                       : nameOf(ending.outcomeFor(seats.home()));
  const Seat rival = seats.rival();
  if (!rival.level() && friendName(profile, seats.owner(), rival.person()).empty()) {
    return say("games.ended.friend", {{"outcome", outcome}});
  }
  return say(rival.level() ? "games.ended" : "games.ended.named",
             {{"outcome", outcome},
              {rival.level() ? "level" : "name", titleOfRival(profile, seats.owner(), rival)}});
}

/// Everyone whom the owner has played, here or far away, in the order in which they first met.
std::vector<Seat> rivalsOf(const Profile& profile, Id owner) {
  std::vector<Seat> rivals;
  const auto meet = [&](std::optional<Seat> rival) {
    if (rival && !rival->level() && std::ranges::count(rivals, *rival) == 0) {
      rivals.push_back(*rival);
    }
  };
  for (const profile::Fact* score : profile.list(profile::kScores, owner)) {
    meet(Seat::parse(score->id));
  }
  for (const profile::Rivalry& each : profile.total<profile::Rivalries>(owner).all()) {
    meet(each.rival);
  }
  return rivals;
}

Message titleOfEntry(const Profile& profile, const profile::BinEntry& entry) {
  const Message name = verbatim(entry.name);
  switch (entry.what) {
    case profile::Binned::Person:
      return entry.name.empty() ? titleOfPerson(profile, entry.owner) : name;
    case profile::Binned::Records:
      return say("bin.records");
    case profile::Binned::Game:
      return say("bin.game");
    case profile::Binned::FriendGame:
      return entry.name.empty() ? say("bin.game") : say("bin.friend", {{"name", name}});
    case profile::Binned::Study:
      break;
  }
  return entry.name.empty() ? say("bin.study.untitled") : say("bin.study", {{"name", name}});
}

Message describeDetail(const GameRecord& game, profile::Time time) {
  return say("games.detail",
             {{"time", time}, {"count", game.moveCount()}, {"board", nameOf(game.board())}});
}

Message titleOfUnfinished(const Profile& profile, const profile::Game& game, Id player) {
  const auto level = game.seats.rival().level();
  const Message title =
      level ? say("play.record", {{"level", titleOf(*level)}}) : describePair(profile, game.seats);
  if (const auto length = game.terms.length) {
    // The first score is the player's against a level, and otherwise red's.
    const profile::MatchScore own = stateOfMatch(profile, player, game.matchId(), *length).score;
    const auto score = level || game.seats.red == Seat::here(player) ? own : own.reversed();
    return say("match.listed", {{"game", title},
                                {"length", titleOfMatch(*length)},
                                {"first", pointsOf(*length, score)},
                                {"second", pointsOf(*length, score.reversed())}});
  }
  return game.fromPosition ? say("games.practice", {{"game", title}}) : title;
}

}  // namespace

Message describeResigning(const profile::Game& game, const Profile& profile) {
  if (game.standing == profile::Standing::Practice) {
    return say("resign.practice");
  }
  if (!game.seats.bothHere()) {
    return say("resign.loss");
  }
  const Seat winner = game.seats[opponent(game.position().sideToMove())];
  return say("resign.two", {{"first", titleOfPerson(profile, game.mover().person())},
                            {"second", titleOfPerson(profile, winner.person())}});
}

Records list(const ListRecords& /*call*/, const profile::Store& store) {
  const Profile& profile = store.profile();
  const Id player = store.player();
  const auto isSomeone = [&](Id person) { return person != player && !isBlank(profile, person); };
  const bool alone =
      personName(profile, player).empty() && std::ranges::none_of(people(profile), isSomeone);
  Records records{alone ? Message() : titleOfPerson(profile, player)};
  for (const BoardSize board : kBoards) {
    RecordTable table{titleOfBoard(board), {}};
    for (const Level level : kLevels) {
      const profile::Tally tally = tallyOf(profile, player, Seat::computer(level), board);
      records.resettable += tally.games();
      if (tally.games() > 0) {
        table.rows.push_back({titleOf(level),
                              {tally.wins, tally.losses, tally.draws, tally.streak,
                               tally.bestStreak, tally.unaidedWins},
                              level});
      }
    }
    if (!table.rows.empty()) {
      records.boards.push_back(table);
    }
  }
  for (const Seat rival : rivalsOf(profile, player)) {
    const profile::Tally tally = tallyOf(profile, player, rival, kStandardBoard);
    records.people.push_back(
        {titleOfRival(profile, player, rival), {tally.wins, tally.losses, tally.draws}});
  }
  for (const auto& [rival, matches] :
       profile.total<profile::MatchTotals>(player, profile, player).tallies()) {
    const auto level = rival.level();
    records.matches.push_back({level ? titleOf(*level) : titleOfRival(profile, player, rival),
                               {matches.wins, matches.losses, matches.draws},
                               level});
  }
  return records;
}

GameLists list(const ListGames& /*call*/, const profile::Store& store) {
  const Profile& profile = store.profile();
  GameLists lists;
  for (const auto& [fact, game] : unfinishedGamesOf(profile, store.player())) {
    lists.unfinished.push_back({titleOfUnfinished(profile, game, store.player()),
                                describeDetail(game.record, fact->time), "game=" + fact->id,
                                fact->id, game.canBeDeleted()});
  }
  for (const profile::PastGame& game : pastGamesOf(profile, store.player())) {
    const Message ending = describeEnding(profile, game);
    const bool onTime = game.record.endedBy(Ending::Cause::Time);
    lists.finished.push_back({onTime ? say("games.onTime", {{"result", ending}}) : ending,
                              describeDetail(game.record, game.time), linkToReview(game)});
  }
  std::ranges::reverse(lists.finished);
  return lists;
}

std::vector<Person> list(const ListPeople& /*call*/, const profile::Store& store) {
  const Profile& profile = store.profile();
  std::vector<Person> everyone;
  for (const Id person : people(profile)) {
    everyone.push_back({std::to_string(person), titleOfPerson(profile, person),
                        personName(profile, person), isBlank(profile, person)});
  }
  return everyone;
}

std::vector<Message> list(const ListBelongings& call, const profile::Store& store) {
  return belongingsOf(store.profile(), profile::parseId(call.person).value_or(-1), true);
}

bool list(const IsWorthKeeping& /*call*/, const profile::Store& store) {
  const Profile& profile = store.profile();
  return profile.awaits() || std::ranges::any_of(people(profile), [&](Id person) {
           return !belongingsOf(profile, person).empty();
         });
}

std::vector<BinRow> list(const ListBin& /*call*/, const profile::Store& store) {
  std::vector<BinRow> rows;
  for (const profile::BinEntry& entry : binOf(store)) {
    const Message title = titleOfEntry(store.profile(), entry);
    rows.push_back({entry.id, title, say("bin.when", {{"time", entry.time}}),
                    say("bin.news", {{"what", title}})});
  }
  return rows;
}

}  // namespace four::app
