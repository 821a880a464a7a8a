#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json/fields.hpp"
#include "core/notation/link.hpp"

namespace four::profile {

using Milliseconds = std::int64_t;
/// The time spent on each move of a game, from the first.
using MoveTimes = std::vector<Milliseconds>;

/// The value of the setting "clock", and of a link's, for a game without one.
inline constexpr std::string_view kNoClock = "off";

/// One player's time, in seconds: for the game, and more for each move.
struct Allowance {
  static constexpr int kMost = 999'999;

  int seconds = 0;
  int increment = 0;

  /// With no time for the game, the first move has its increment.
  [[nodiscard]] Milliseconds atStart() const {
    return Milliseconds{1000} * (seconds > 0 ? seconds : increment);
  }
  bool operator==(const Allowance&) const = default;
};

/// The time of two players: red and gold in a game, the player and the opponent in a setting.
struct TimeControl {
  /// "180+2", "180", or with odds "300+5/60". A link may have made a space of "+".
  static std::optional<TimeControl> parse(std::string_view name);

  [[nodiscard]] std::string name() const;
  [[nodiscard]] TimeControl swapped() const { return {second, first}; }
  bool operator==(const TimeControl&) const = default;

  Allowance first;
  Allowance second;
};

/// The clocks of one game. What is left follows from what was spent.
struct Timing {
  /// How many moves are made before the clocks start, besides any that were given.
  static constexpr int kFreeMoves = 2;

  [[nodiscard]] Allowance allowance(Side side) const {
    return side == Side::Red ? control.first : control.second;
  }
  [[nodiscard]] Milliseconds left(Side side, const GameRecord& game) const;
  void charge(int move, Milliseconds time);
  /// Follows an undo. The time stays spent, now on each side's next move, and the increments go.
  /// That alone leaves nobody with less than one increment.
  void takeBack(const GameRecord& before, const GameRecord& after);

  bool operator==(const Timing&) const = default;

  TimeControl control;
  /// It may go on to each side's next move.
  MoveTimes spent = {};
};

/// The members "clock" and "spent" of an object, which has neither for a game without a clock.
void writeTiming(Json& object, const std::optional<Timing>& timing);
std::optional<Timing> readTiming(const Json& object);

/// "&spent=0.0.42", in tenths of a second, to follow the link to `game`. Empty if there are none.
std::string keysOfTimes(const MoveTimes& times, const GameRecord& game);
Result<MoveTimes> readTimes(const notation::Link& link, const GameRecord& game);

}  // namespace four::profile
