#pragma once

#include <string>
#include <string_view>

#include "page/friend/calls.hpp"
#include "page/friend/correspondences.hpp"
#include "page/screen/activity.hpp"

namespace four::friends {

/// One correspondence on the board, for a player, a watcher or someone who has been invited.
class GameActivity final : public screen::Activity {
 public:
  /// With `replay`, the last disc falls after the board has appeared.
  GameActivity(screen::Host& host, Correspondences& correspondences, Correspondence& correspondence,
               bool replay)
      : host_(host),
        correspondences_(correspondences),
        correspondence_(correspondence),
        replay_(replay) {}

  [[nodiscard]] screen::Screen screen() const override;
  [[nodiscard]] std::string_view kind() const override { return "friend"; }
  [[nodiscard]] std::string fragment() const override { return correspondence_.address(); }

  void drop(int column) override;
  void act(std::string_view id) override;
  void tick() override { replay_ = false; }
  bool serve(border::Call& call) override;

 private:
  void on(const Resign& /*call*/) { perform(Command::Resign); }
  void on(const Join& call);
  void perform(Command command);
  void catchUp();
  /// Stores a change, and reads it out.
  void commit(const Letter& before);
  void send(std::string_view how);
  void moveSeat();
  void review();

  screen::Host& host_;
  Correspondences& correspondences_;
  Correspondence& correspondence_;
  bool replay_;
  /// The score takes a pass over every result, so it is kept until they change.
  mutable profile::Tally score_;
  mutable int scoreEdition_ = -1;
};

}  // namespace four::friends
