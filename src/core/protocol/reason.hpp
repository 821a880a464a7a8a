#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace four::protocol {

/// What the coach finds to say of a move. docs/coach.md describes each.
enum class Reason : std::uint8_t {
  // Why a move is good. `HoleAbove` is also the slip that such a move avoids.
  Win,
  Block,
  DoubleThreat,
  LastColumn,
  TooLate,
  ForcedWin,
  StopDoubleThreat,
  OddThreat,
  EvenThreat,
  HoleAbove,
  OnlyWin,
  OnlyDraw,
  Threat,
  Centre,
  Spoil,
  Build,
  HoldsLongest,
  Best,
  Estimate,

  // What a hint finds that an only move is for.
  DecidingLine,
  Tempo,
  StopThreat,
  KeyHole,

  // Of a move that is neither the best nor a mistake.
  SlowerWin,
  KeepsWin,
  WeakerDefence,
  Unproven,

  // Slips, which can be seen within a few turns.
  MissedFour,
  NoBlock,
  MissedDoubleThreat,
  AllowsDoubleThreat,
  MissedForcedWin,
  AllowsForcedWin,

  // Deep mistakes. `Result` has nothing to point at, and stays last.
  WastedThreat,
  OffCentre,
  Zugzwang,
  DecidingThreat,
  GivesHole,
  WinningLine,
  AllowsThreat,
  MissedThreat,
  MissedZugzwang,
  LostLine,
  FewerLines,
  Result,
};

inline constexpr auto kReasons = [] {
  std::array<Reason, static_cast<std::size_t>(Reason::Result) + 1> reasons{};
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    reasons[index] = static_cast<Reason>(index);
  }
  return reasons;
}();

/// As saves and the command line spell it.
constexpr std::string_view nameOf(Reason reason) {
  constexpr auto kNames = std::to_array<std::string_view>({"win",
                                                           "block",
                                                           "double-threat",
                                                           "last-column",
                                                           "too-late",
                                                           "forced-win",
                                                           "stop-double-threat",
                                                           "odd-threat",
                                                           "even-threat",
                                                           "hole-above",
                                                           "only-win",
                                                           "only-draw",
                                                           "threat",
                                                           "centre",
                                                           "spoil",
                                                           "build",
                                                           "holds-longest",
                                                           "best",
                                                           "estimate",
                                                           "deciding-line",
                                                           "tempo",
                                                           "stop-threat",
                                                           "key-hole",
                                                           "slower-win",
                                                           "keeps-win",
                                                           "weaker-defence",
                                                           "unproven",
                                                           "missed-four",
                                                           "no-block",
                                                           "missed-double-threat",
                                                           "allows-double-threat",
                                                           "missed-forced-win",
                                                           "allows-forced-win",
                                                           "wasted-threat",
                                                           "off-centre",
                                                           "zugzwang",
                                                           "deciding-threat",
                                                           "gives-hole",
                                                           "winning-line",
                                                           "allows-threat",
                                                           "missed-threat",
                                                           "missed-zugzwang",
                                                           "lost-line",
                                                           "fewer-lines",
                                                           "result"});
  static_assert(kNames.size() == kReasons.size());
  return kNames[static_cast<std::size_t>(reason)];
}

/// Whether the mistake let a win of the mover's go, where the others hand one over.
constexpr bool isMissedWin(Reason reason) {
  return reason == Reason::MissedFour || reason == Reason::MissedDoubleThreat ||
         reason == Reason::MissedForcedWin || reason == Reason::MissedThreat ||
         reason == Reason::MissedZugzwang;
}

}  // namespace four::protocol
