#pragma once

#include <memory>
#include <optional>

#include "page/play/play_link.hpp"
#include "page/profile/game.hpp"
#include "page/screen/host.hpp"
#include "page/screen/screen.hpp"

namespace four::play {

/// Applies a game's `Terms`: its match, its opening and its lack of aids. A first game has none, so
/// all of this is behind `makeReferee`, and comes with the extras. `own` is the colour of the
/// player whose plate is first.
class Referee {
 public:
  virtual ~Referee() = default;

  /// `play` with the terms that its link names.
  [[nodiscard]] virtual Result<PlayLink> readTerms(const notation::Link& link,
                                                   PlayLink play) const = 0;
  /// Why a link must not be opened while `shown` is on the board; empty if it may be.
  [[nodiscard]] virtual Message objection(const notation::Link& link,
                                          const profile::Game& shown) const = 0;

  /// Follows every change: deals an even opening to a fresh game, and notes how its match stands.
  virtual void update(profile::Game& game) = 0;
  /// The stored copy of the same match that has got furthest, if that is beyond `game`.
  [[nodiscard]] virtual std::optional<profile::StoredGame> findLater(
      const profile::Game& game) const = 0;
  /// Makes `next`, which would follow an ordinary game, the one that follows `game`.
  virtual void arrange(profile::Game& next, const profile::Game& game) const = 0;

  virtual void decorate(screen::Screen& screen, const profile::Game& game, Side own) const = 0;
  /// What is to be said of the terms as the game now stands. `opened` is for one just put on show.
  [[nodiscard]] virtual Message describe(const profile::Game& game, Side own,
                                         bool opened) const = 0;
};

/// A gate: see docs/building.md.
[[gnu::noinline]] std::unique_ptr<Referee> makeReferee(screen::Host& host);

}  // namespace four::play
