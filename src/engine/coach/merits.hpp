#pragma once

#include "core/protocol/reason.hpp"
#include "core/text/message.hpp"

namespace four::coach {

using protocol::Reason;

/// One thing that can be good about a move, and its sentences.
struct Merit {
  Reason reason;
  /// A hint's heading, and its text, which is addressed to the mover.
  MessageKey title;
  MessageKey hint;
  /// A review's, for the move that was played and for one that should have been.
  MessageKey why;
  MessageKey instead;
  /// Whether the sentences already say how the game ends.
  bool givesResult = false;
};

inline constexpr Merit kWin{Reason::Win, "hint.title.win", "hint.text.win",
                            "why.win",   "instead.win",    true};
inline constexpr Merit kBlock{Reason::Block, "hint.title.block", "hint.text.block", "why.block",
                              "instead.block"};
inline constexpr Merit kBlockTwo{Reason::Block,   "hint.title.block", "hint.text.block.two",
                                 "why.block.two", "instead.block",    true};
inline constexpr Merit kBlockStacked{
    Reason::Block,       "hint.title.block", "hint.text.block.stacked",
    "why.block.stacked", "instead.block",    true};
inline constexpr Merit kDoubleThreat{Reason::DoubleThreat,      "hint.title.double-threat",
                                     "hint.text.double-threat", "why.double-threat",
                                     "instead.double-threat",   true};
inline constexpr Merit kDoubleThreatStacked{
    Reason::DoubleThreat,        "hint.title.double-threat",      "hint.text.double-threat.stacked",
    "why.double-threat.stacked", "instead.double-threat.stacked", true};
inline constexpr Merit kLastColumn{Reason::LastColumn, "hint.title.last-column",
                                   "hint.text.last-column", "why.last-column", "instead.other"};
inline constexpr Merit kTooLate{Reason::TooLate, "hint.title.too-late", "why.too-late",
                                "why.too-late",  "instead.other",       true};
inline constexpr Merit kTooLateStacked{Reason::TooLate,        "hint.title.too-late",
                                       "why.too-late.stacked", "why.too-late.stacked",
                                       "instead.other",        true};
inline constexpr Merit kTooLateZugzwang{
    Reason::TooLate,         "hint.title.too-late", "hint.text.too-late.zugzwang",
    "why.too-late.zugzwang", "instead.other",       true};
inline constexpr Merit kForcedWin{Reason::ForcedWin,      "hint.title.forced-win",
                                  "hint.text.forced-win", "why.forced-win",
                                  "instead.forced-win",   true};
inline constexpr Merit kForcedWinStacked{
    Reason::ForcedWin,        "hint.title.forced-win",         "why.forced-win.stacked",
    "why.forced-win.stacked", "instead.double-threat.stacked", true};
inline constexpr Merit kForcedWinThreat{
    Reason::ForcedWin,       "hint.title.forced-win",     "hint.text.forced-win.threat",
    "why.forced-win.threat", "instead.forced-win.threat", true};
inline constexpr Merit kStopDoubleThreat{Reason::StopDoubleThreat, "hint.title.stop-double-threat",
                                         "hint.text.stop-double-threat", "why.stop-double-threat",
                                         "instead.stop-double-threat"};
inline constexpr Merit kOddThreat{Reason::OddThreat, "hint.title.odd-threat",
                                  "hint.text.odd-threat", "why.odd-threat", "instead.odd-threat"};
inline constexpr Merit kOddThreatKept{Reason::OddThreat, "hint.title.odd-threat",
                                      "hint.text.odd-threat.kept", "why.odd-threat.kept",
                                      "instead.odd-threat.kept"};
inline constexpr Merit kEvenThreat{Reason::EvenThreat, "hint.title.even-threat",
                                   "hint.text.even-threat", "why.even-threat",
                                   "instead.even-threat"};
inline constexpr Merit kEvenThreatKept{Reason::EvenThreat, "hint.title.even-threat",
                                       "hint.text.even-threat.kept", "why.even-threat.kept",
                                       "instead.even-threat.kept"};
inline constexpr Merit kHoleAbove{Reason::HoleAbove, "hint.title.hole-above",
                                  "hint.text.hole-above", "why.hole-above", "instead.other"};
inline constexpr Merit kHoleAboveTwo{Reason::HoleAbove, "hint.title.hole-above",
                                     "hint.text.hole-above.two", "why.hole-above.two",
                                     "instead.other"};
inline constexpr Merit kHoleAboveAll{Reason::HoleAbove, "hint.title.hole-above",
                                     "hint.text.hole-above.all", "why.hole-above.all",
                                     "instead.other"};
inline constexpr Merit kOnlyWin{Reason::OnlyWin, "hint.title.only-win", "hint.text.only-win",
                                "why.only-win", "instead.only-win"};
inline constexpr Merit kOnlyDraw{Reason::OnlyDraw, "hint.title.only-draw", "hint.text.only-draw",
                                 "why.only-draw",  "instead.only-draw",    true};
inline constexpr Merit kThreat{Reason::Threat, "hint.title.threat", "hint.text.threat",
                               "why.threat", "instead.threat"};
inline constexpr Merit kThreatNow{Reason::Threat, "hint.title.threat", "hint.text.threat.now",
                                  "why.threat.now", "instead.threat.now"};
inline constexpr Merit kCentre{Reason::Centre, "hint.title.centre", "hint.text.centre",
                               "why.centre", "instead.centre"};
inline constexpr Merit kSpoil{Reason::Spoil, "hint.title.spoil", "hint.text.spoil", "why.spoil",
                              "instead.spoil"};
inline constexpr Merit kBuild{Reason::Build, "hint.title.build", "hint.text.build", "why.build",
                              "instead.build"};
inline constexpr Merit kHoldsLongest{Reason::HoldsLongest, "hint.title.holds-longest",
                                     "hint.text.holds-longest", "why.holds-longest",
                                     "instead.holds-longest"};
inline constexpr Merit kHoldsLongestNear{Reason::HoldsLongest,           "hint.title.holds-longest",
                                         "hint.text.holds-longest.near", "why.holds-longest.near",
                                         "instead.holds-longest.near",   true};
inline constexpr Merit kHoldsLongestFork{Reason::HoldsLongest,         "hint.title.holds-longest",
                                         "why.holds-longest.fork",     "why.holds-longest.fork",
                                         "instead.holds-longest.near", true};
inline constexpr Merit kHoldsLongestStacked{
    Reason::HoldsLongest,        "hint.title.holds-longest",   "why.holds-longest.stacked",
    "why.holds-longest.stacked", "instead.holds-longest.near", true};
inline constexpr Merit kBestWin{Reason::Best, "hint.title.best", "hint.text.best", "why.best.win",
                                "instead.other"};
inline constexpr Merit kBestDraw{Reason::Best, "hint.title.best", "hint.text.best", "why.best.draw",
                                 "instead.other"};
inline constexpr Merit kEstimate{Reason::Estimate, "hint.title.estimate", "hint.text.estimate",
                                 "why.estimate", "instead.other"};

}  // namespace four::coach
