#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "page/profile/seats.hpp"
#include "page/profile/store.hpp"
#include "page/profile/terms.hpp"
#include "page/profile/timing.hpp"

namespace four::profile {

inline constexpr std::string_view kSettings = "settings";
/// With the rival's id, it names a pair's choice about colours.
inline constexpr std::string_view kSwapPrefix = "swap:";

/// The choices that were made, by the names and values that the shell's forms use. Each is a fact
/// of its own, so two tabs can change different settings without undoing each other. Those about
/// how to play are each person's own, and the rest are the device's.
class Settings {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  explicit Settings(const Profile& profile) : profile_(profile) {}

  /// Every setting, defaults included.
  [[nodiscard]] Values all() const;

  [[nodiscard]] Id player() const;
  /// Who takes the other seat in a game for two.
  [[nodiscard]] Id rival() const;
  [[nodiscard]] BoardSize board() const;
  /// The seats of the next game.
  [[nodiscard]] Seats seats() const;
  /// The colour for the next game against the computer.
  [[nodiscard]] Side side() const;
  /// The seat that a value of the setting "opponent" stands for.
  [[nodiscard]] Seat opponentNamed(std::string_view name, BoardSize board) const;
  /// Whether the colours change from one game between these seats to the next.
  [[nodiscard]] bool swapsColours(const Seats& seats) const;
  /// Those of the chosen terms that apply against the computer, or else between two people.
  [[nodiscard]] Terms terms(bool bothHere) const;
  /// The player's time and the opponent's, if games have a clock.
  [[nodiscard]] std::optional<TimeControl> clock() const {
    return TimeControl::parse(get("clock"));
  }
  /// The same by colour, for a new game between these seats.
  [[nodiscard]] std::optional<Timing> timing(const Seats& seats) const;
  [[nodiscard]] bool warnsOfThreats() const { return get("threats") == "on"; }

 private:
  [[nodiscard]] std::string get(std::string_view name) const;

  const Profile& profile_;
};

/// `level`, or else the strongest that plays on `board`.
Level nearestLevel(Level level, BoardSize board);

/// Whether someone who turns to this level is given red, since it wins every game that it begins.
constexpr bool leavesRed(Level level) {
  return level == Level::Perfect;
}

bool isDeviceSetting(std::string_view name);
/// False for a name or a value that does not exist.
bool isSetting(std::string_view name, std::string_view value);
/// Does nothing unless `isSetting`.
void choose(Store& store, std::string_view name, std::string_view value);

}  // namespace four::profile
