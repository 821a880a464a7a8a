// Which game a session puts on the board.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "page/play/session.hpp"

namespace four::play {
namespace {

using profile::Game;
using profile::Seat;
using profile::Seats;
using profile::Standing;
using profile::StoredGame;

constexpr int kLossesToMoveDown = 3;

}  // namespace

Game Session::chosenGame(profile::Id seed) const {
  Game game(settings().seats(), settings().board(), seed);
  game.terms = settings().terms(game.seats.bothHere());
  return game;
}

void Session::start(const std::optional<GameRecord>& opening) {
  Game game = chosenGame(host_.freshId());
  game.record = game.line = opening.value_or(game.record);
  start(game);
}

void Session::start(const Game& game) {
  slot_.claim();
  Game fresh = game;
  // A match, or the two games of an even opening, keep the clock that they began with.
  if (!game.fromPosition && game.round.index == 0) {
    fresh.timing = settings().timing(game.seats);
  }
  show(fresh);
}

void Session::resume(const StoredGame& stored, bool claim) {
  slot_.open(stored);
  if (claim) {
    slot_.claim();
  }
  show(stored.game);
}

void Session::resumeLatest(std::string_view slot) {
  std::vector<StoredGame> games = gamesOf(profile(), host_.store().player());
  std::erase_if(games, [](const StoredGame& stored) { return stored.game.fromPosition; });
  const auto own =
      std::ranges::find_if(games, [&](const StoredGame& each) { return each.fact->id == slot; });
  if (games.empty()) {
    // The seed stays, so that a board that was shown before storage opened does not change.
    Game fresh = chosenGame(game_.seed);
    const auto rivalOf = [](const Game& game) {
      return std::tuple(game.seats.rival().level(), game.seats.home(), game.line.board(),
                        game.terms);
    };
    if (!game_.begun() && rivalOf(fresh) == rivalOf(game_)) {
      fresh.record = fresh.line = game_.record;
    }
    fresh.timing = settings().timing(fresh.seats);
    slot_.leave();
    show(fresh);
  } else {
    resume(own == games.end() ? games.front() : *own, own != games.end());
  }
}

void Session::switchTo(const StoredGame& stored) {
  if (stored.fact->id != slot_.id()) {
    const profile::Fact fact = *stored.fact;  // Storing the time may move it.
    stopClock();
    slot_.leave();
    resume({&fact, stored.game}, true);
    slot_.renew();
  }
}

bool Session::catchUp() {
  const auto later = isRefereed() ? referee_->findLater(game_) : std::nullopt;
  if (later) {
    switchTo(*later);
  }
  return later.has_value();
}

void Session::startNext() {
  if (!catchUp()) {
    start(nextGame());
  }
}

void Session::startUsualGame() {
  choose(host_.store(), "length", "single");
  choose(host_.store(), "opening", "empty");
  choose(host_.store(), "aids", "on");
  choose(host_.store(), "clock", profile::kNoClock);
  game_.terms = {};
  game_.timing.reset();
  start(nextGame());
}

void Session::challenge(Level level) {
  choose(host_.store(), "opponent", nameOf(level));
  Game next = nextGame();
  const Side side = profile::leavesRed(level) ? Side::Red : next.seats.home();
  next.seats = Seats::of(Seat::here(next.seats.owner()), side, Seat::computer(level));
  start(next);
}

/// Two people swap colours after each result, and one who takes turns after each game begun.
Game Session::nextGame() const {
  const bool played = game_.seats.bothHere() ? game_.standing != Standing::Open : game_.begun();
  const bool swap = played && settings().swapsColours(game_.seats);
  Game next(game_.seats, game_.line.board(), host_.freshId());
  next.terms = game_.terms;
  if (game_.timing) {
    next.timing = {game_.timing->control};
  }
  if (swap) {
    next.swapSeats();
  }
  if (isRefereed()) {
    referee_->arrange(next, game_);
  }
  return next;
}

std::optional<Level> Session::suggestedLevel() const {
  const auto level = game_.seats.rival().level();
  if (!level || game_.standing != Standing::Recorded) {
    return std::nullopt;
  }
  const auto place = static_cast<std::size_t>(*level);
  if (game_.record.winner() == own() && *level != boardOf(game_.line.board()).strongest) {
    return kLevels[place + 1];
  }
  const bool struggling =
      game_.record.loser() == own() && form().lossesRunning >= kLossesToMoveDown;
  return struggling && place > 0 ? std::optional(kLevels[place - 1]) : std::nullopt;
}

std::optional<StoredGame> Session::lastGame() const {
  if (game_.begun() || game_.fromPosition) {
    return std::nullopt;
  }
  const auto& finished = profile().inOrder(profile::kHistory, host_.store().player());
  for (const StoredGame& stored : unfinishedGamesOf(profile(), host_.store().player())) {
    if (!stored.game.fromPosition &&
        (finished.empty() || finished.back()->order < stored.fact->order)) {
      return stored;
    }
  }
  return std::nullopt;
}

}  // namespace four::play
