#pragma once

#include <string>
#include <string_view>

#include "page/friend/calls.hpp"
#include "page/friend/sittings.hpp"
#include "page/screen/activity.hpp"

namespace four::friends {

/// One match on the board, for a player, a watcher or someone who has been invited.
class Game final : public screen::Activity {
 public:
  /// With `replay`, the last disc falls after the board has appeared.
  Game(screen::Host& host, Sittings& sittings, Sitting& sitting, bool replay)
      : host_(host), sittings_(sittings), sitting_(sitting), replay_(replay) {}

  [[nodiscard]] screen::Screen screen() const override;
  [[nodiscard]] std::string_view kind() const override { return "friend"; }
  [[nodiscard]] std::string fragment() const override { return sitting_.address(); }

  void drop(int column) override;
  void act(std::string_view id) override;
  void tick() override { replay_ = false; }
  bool serve(border::Call& call) override;

 private:
  void on(const Resign& /*call*/) { perform(Deed::Resign); }
  void on(const Join& call);
  void perform(Deed deed);
  void catchUp();
  /// Stores a change, and reads it out.
  void commit(const Match& before);
  void send(std::string_view how);
  void review();

  screen::Host& host_;
  Sittings& sittings_;
  Sitting& sitting_;
  bool replay_;
  /// The score takes a pass over every result, so it is kept until they change.
  mutable profile::Tally score_;
  mutable int scoreEdition_ = -1;
};

}  // namespace four::friends
