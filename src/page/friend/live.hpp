#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "page/friend/calls.hpp"
#include "page/friend/correspondences.hpp"
#include "page/screen/host.hpp"

namespace four::friends {

/// Chooses the correspondences that have a channel, and tells the player what comes through them.
class Live {
 public:
  Live(screen::Host& host, Correspondences& correspondences)
      : host_(host), correspondences_(correspondences) {}

  bool serve(border::Call& call);

 private:
  Traffic on(const TakeTraffic& call);
  Publication on(const OpenChannel& call);
  void on(const ReportConnection& call);
  FriendNews on(const DeliverMessage& call);
  void on(const WakeChannels& call);
  void on(const ProbeChannels& call);

  std::vector<Correspondence*> worthFollowing();
  /// The copy that has the secret's channel.
  Correspondence* followed(std::string_view secret);
  /// Does `change(channel)`, and reads out what that means for the game on the screen.
  void update(Correspondence& correspondence, const auto& change);
  /// Returns the news of a game that is not on the screen.
  Message takeLetter(Correspondence& correspondence, std::string_view from, std::string_view text);

  screen::Host& host_;
  Correspondences& correspondences_;
  std::vector<Correspondence*> followed_;
  /// The address of the screen on top.
  std::string shown_;
};

}  // namespace four::friends
