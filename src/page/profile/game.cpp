#include "page/profile/game.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "core/notation/moves.hpp"

namespace four::profile {
namespace {

bool endedAfter(const Profile& profile, const Game& game) {
  return std::ranges::any_of(kSides, [&](Side side) {
    const Seat seat = game.seats[side];
    const Fact* fact = profile.find(kHistory, seat.person(), std::to_string(game.id));
    const auto past = fact != nullptr && seat.isHere() ? readPastGame(*fact) : std::nullopt;
    return past && past->record.startsWith(game.line);
  });
}

/// Whether the history shows that it is an old copy. A match has only one of each game.
bool isOutdated(const Profile& profile, const Game& game) {
  return game.terms.length ? hasEnded(profile, game.id + (game.isOver() ? 1 : 0), game.seats)
                           : endedAfter(profile, game);
}

}  // namespace

void Game::play(int column) {
  record = record.after(column);
  line = record;
}

int Game::undoTarget() const {
  const int last = record.moveCount() - 1;
  return seats[opponent(position().sideToMove())].isHere() ? last : last - 1;
}

void Game::undo() {
  assert(canUndo());
  if (swapJustAnswered()) {
    if (std::exchange(round.swap, Round::Swap::Open) == Round::Swap::Taken) {
      swapSeats();
    }
    line = record;
    return;
  }
  const GameRecord before = record;
  record = record.prefix(endedOffBoard() ? record.moveCount() : undoTarget());
  aided = true;
  if (before.endedBy(Ending::Cause::Time)) {
    timing.reset();
  } else if (timing) {
    timing->takeBack(before, record);
  }
}

void Game::redo() {
  assert(canRedo());
  do {
    record = line.prefix(record.moveCount() + 1);
  } while (canRedo() && !mover().isHere());
}

void Game::swapSeats() {
  seats = seats.swapped();
  if (timing) {
    timing->control = timing->control.swapped();
  }
}

void Game::answerSwap(bool takesRed) {
  round.swap = takesRed ? Round::Swap::Taken : Round::Swap::Declined;
  if (takesRed) {
    swapSeats();
  }
  line = record;
}

Game practiceGame(const GameRecord& start, const Seats& seats, Id seed) {
  Game game(seats, start.board(), seed);
  game.record = start.withStart(start.moveCount());
  game.line = game.record;
  game.fromPosition = true;
  game.standing = Standing::Practice;
  return game;
}

Json writeGame(const Game& game) {
  Json object;
  writeSeats(object, game.seats);
  json::writeRecord(object, game.record);
  object["moves"] = notation::formatMoves(game.line);
  object["game"] = game.id;
  object["seed"] = game.seed;
  object["shown"] = game.record.moveCount();
  object["standing"] = nameOf(game.standing);
  object["aided"] = game.aided;
  writeTerms(object, game.terms, game.round);
  writeTiming(object, game.timing);
  if (game.fromPosition) {
    object["fixed"] = game.record.start();
  }
  return object;
}

std::optional<Game> readGame(const Json& object) {
  using json::field;
  const auto line = json::readMoves(object);
  if (!line) {
    return std::nullopt;
  }
  const auto seats = readSeats(object, line->board());
  const auto id = json::readInt64(field(object, "game"), 0, kMaxId);
  const auto seed = json::readInt64(field(object, "seed"), 0, kMaxId);
  const auto shown = json::readInt(field(object, "shown"), 0, line->moveCount());
  const auto fixed = json::readInt(field(object, "fixed"), 0, shown.value_or(0));
  const auto standing = json::readName(field(object, "standing"), kStandings);
  const auto aided = json::readBool(field(object, "aided"));
  if (!seats || !(seats->bothHere() || seats->rival().level()) || !id || !seed || !shown ||
      (!fixed && !field(object, "fixed").is_null()) || !standing || !aided) {
    return std::nullopt;
  }
  Game game(*seats, line->board(), *seed);
  game.id = *id;
  game.line =
      line->withStart(fixed.value_or(json::readInt(field(object, "start"), 0, *shown).value_or(0)));
  game.record = json::readEnding(object, game.line.prefix(*shown));
  game.fromPosition = fixed.has_value();
  game.standing = *standing;
  game.aided = *aided;
  game.timing = readTiming(object);
  return readTerms(object, game.terms, game.round) ? std::optional(game) : std::nullopt;
}

std::string discardId(const Game& game) {
  return std::to_string(game.id) + "-" + notation::formatMoves(game.line);
}

const Fact* findDiscard(const Profile& profile, const Game& game) {
  const std::string id = discardId(game);
  for (const Fact* fact : profile.list(kDiscards)) {
    if (game.isUnfinished() && (id.starts_with(fact->id) || fact->id.starts_with(id))) {
      return fact;
    }
  }
  return nullptr;
}

std::vector<StoredGame> gamesOf(const Profile& profile, Id person) {
  std::vector<StoredGame> games;
  for (const Fact* fact : profile.list(kGames)) {
    const auto game = readGame(fact->value());
    if (game && game->seats.include(person) && findDiscard(profile, *game) == nullptr) {
      games.push_back({fact, *game});
    }
  }
  std::ranges::reverse(games);
  return games;
}

std::optional<Side> lastSideAgainstComputer(const Profile& profile, Id person) {
  std::optional<Side> side;
  Order when = -1;
  for (const auto& [fact, game] : gamesOf(profile, person)) {
    if (!side && game.begun() && !game.fromPosition && game.seats.rival().level()) {
      side = game.seats.home();
      when = fact->order;
    }
  }
  std::vector<const Fact*> finished = profile.list(kHistory, person);
  for (; !finished.empty() && finished.back()->order > when; finished.pop_back()) {
    if (const auto game = readPastGame(*finished.back()); game && game->seats.rival().level()) {
      return game->seats.home();
    }
  }
  return side;
}

std::vector<StoredGame> unfinishedGamesOf(const Profile& profile, Id person) {
  const std::vector<StoredGame> all = gamesOf(profile, person);
  std::vector<StoredGame> unfinished;
  for (const StoredGame& each : all) {
    const Game& game = each.game;
    const auto overtakes = [&](const StoredGame& other) {
      return other.game.follows(game) ||
             (other.game.id == game.id && other.game.line.startsWith(game.line) &&
              (other.game.line != game.line || &other < &each));
    };
    if (game.isUnfinished() && !isOutdated(profile, game) && std::ranges::none_of(all, overtakes)) {
      unfinished.push_back(each);
    }
  }
  return unfinished;
}

}  // namespace four::profile
