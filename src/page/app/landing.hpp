#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "core/rules/game_record.hpp"

namespace four::app {

/// Knows when the discs in the air will have landed, by the same law of falling as the view.
class Landing {
 public:
  /// `elapsed` is milliseconds on a clock that nobody can set.
  explicit Landing(std::function<double()> elapsed) : elapsed_(std::move(elapsed)) {}

  /// With reduced motion a disc takes no time to land.
  void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
  /// The board has gone from one game to the other.
  void follow(const GameRecord& before, const GameRecord& after);
  [[nodiscard]] double afterMs() const { return std::max(0.0, landsAt_ - elapsed_()); }

 private:
  std::function<double()> elapsed_;
  double landsAt_ = 0;
  bool reducedMotion_ = false;
};

}  // namespace four::app
