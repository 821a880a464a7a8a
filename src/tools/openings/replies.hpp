#pragma once

#include <array>
#include <set>

#include "core/rules/game_record.hpp"
#include "engine/levels/engine.hpp"

namespace four::tools::openings {

/// What the player's opponents do in the opening.
class Replies {
 public:
  /// Master draws lots up to this many discs. After that its choice is swayed by noise.
  static constexpr int kMostDiscs = 7;

  /// Every column that Master may play after `game`, or after its mirror image, reflected.
  std::set<int> ofMaster(const GameRecord& game);
  /// How likely each column is: half by people's habits, and half by the levels below Master.
  std::array<double, kMaxColumns> chances(const GameRecord& game);

 private:
  std::set<int> lotsOfMaster(const GameRecord& game);

  levels::Engine engine_;
  levels::LookaheadTable table_{18};
};

}  // namespace four::tools::openings
