#pragma once

#include <optional>
#include <string>

#include "page/profile/game.hpp"
#include "page/screen/host.hpp"

namespace four::play {

/// Where one tab stores the game on its board: a fact of the kind "games".
///
/// Any number of tabs may open one slot. A tab that has only looked follows what the others play.
/// One that has played keeps its own game: if it finds the slot changed, it moves to a new one. So
/// no tab overwrites moves that it has not seen, and no tab needs an id that a duplicate could
/// share. In a match, every tab follows.
class Slot {
 public:
  explicit Slot(screen::Host& host) : host_(host) {}

  /// Empty until a game has been opened or kept.
  [[nodiscard]] const std::string& id() const { return seen_.id; }
  [[nodiscard]] bool claimed() const { return claimed_; }

  void open(const profile::StoredGame& stored);
  /// From now on this tab keeps its own game.
  void claim() { claimed_ = true; }
  /// Stores the game if it has changed.
  void keep(const profile::Game& game);
  /// Stores the game even so, which makes it the one that a new tab opens.
  void renew();
  /// Leaves a game under way where it is, and deletes any other. The next gets a slot of its own.
  void leave();
  /// Answers a change made elsewhere. Returns the game to show instead, if there is one.
  std::optional<profile::Game> refresh();

 private:
  /// What the profile holds in this slot now, which may be a deletion.
  [[nodiscard]] const profile::Fact* stored() const;
  [[nodiscard]] bool untouchedByOthers() const;
  std::optional<profile::Game> findHeir();
  void write(const profile::Game& game);

  screen::Host& host_;
  /// The fact as this tab last read or wrote it, and the game in it.
  profile::Fact seen_;
  profile::Game game_;
  bool claimed_ = false;
};

}  // namespace four::play
