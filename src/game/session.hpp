#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "game/game.hpp"
#include "game/store.hpp"
#include "screen/activity.hpp"

namespace four {

/// What a game needs of the app, beyond what every activity does.
class SessionHost : public Host {
 public:
  /// Opens the review of a finished game. `player` is empty for two players.
  virtual void review(const Position& game, std::optional<Side> player) = 0;
  /// A random number from 1 to `kMaxGameId`.
  virtual GameId freshId() = 0;
  [[nodiscard]] virtual Time now() const = 0;
};

/// What a session shows and knows beyond its `Game`. None of it outlives a move or a reload.
struct Moment {
  bool hintAsked = false;
  std::optional<Hint> hint;
  /// While the hint's line is played out: how many of its moves are on the board.
  std::optional<int> watched;
  bool pondered = false;
  /// The last command ended the game.
  bool justEnded = false;
};

/// Plays games against the computer or between two people, and enters them in the record.
class Session final : public Activity {
 public:
  enum class Kind : std::uint8_t { Main, Practice };

  Session(SessionHost& host, Store& store, const Game& game, Kind kind = Kind::Main)
      : host_(host), store_(store), game_(game), kind_(kind) {}

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const Moment& moment() const { return moment_; }
  [[nodiscard]] const Profile& profile() const { return store_.profile(); }
  /// Whether the game that this one replaced can still be brought back.
  [[nodiscard]] bool canGoBack() const { return abandoned_ && !game_.begun(); }
  /// The level to try next, after a streak of wins.
  [[nodiscard]] std::optional<Level> suggestedLevel() const;

  /// Replaces the game with a fresh one, and says so.
  void start(const Setup& setup);
  /// Replaces the game with a saved one, and says where it stands.
  void resume(const Game& game);
  /// Takes note that the threat warning may have been switched on.
  void settingsChanged();

  [[nodiscard]] Screen screen() const override;
  [[nodiscard]] std::optional<Request> wanted() const override;
  void receive(const Reply& reply) override;
  void drop(int column) override;
  void act(std::string_view id) override;
  void tick() override;

 private:
  void begin(const Game& game);
  void play(int column);
  void finish();
  void undo();
  void redo();
  void switchSides();
  void moveUp();
  void stopWatching();
  void announceTurn();

  SessionHost& host_;
  Store& store_;
  Game game_;
  Kind kind_;
  Moment moment_;
  std::optional<Game> abandoned_;
};

}  // namespace four
