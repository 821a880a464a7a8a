#pragma once

#include <cstdint>

#include "core/rules/board.hpp"

namespace four::view {

/// Everything that the view draws, apart from text.
enum class Shape : std::uint8_t {
  /// One column of the board's face, top to bottom, and the same with the board's corners.
  Face,
  FaceEnd,
  /// Lights for one column of the face.
  AimLight,
  HintLight,
  RefusalLight,

  Disc,
  /// One for paper that has a number in place of its emblem.
  BlankDisc,
  WaitingDisc,
  /// One that is yet to be played, and the same with room for a number.
  SmallDisc,
  SmallToken,
  LastMove,
  /// A dashed ring in an empty hole, and its side's emblem for the middle.
  Threat,
  ThreatEmblem,
  /// A dashed ring round a disc.
  Circled,
  /// An arrow from a hole to the one above.
  UpBadge,
  RefusalBadge,
  /// What a row's number is written on.
  RowTag,

  WinRing,
  /// What joins two neighbouring win rings, in each direction.
  LinkAcross,
  LinkUp,
  LinkRising,
  LinkFalling,
  /// An outline round four holes, in each direction.
  LoopAcross,
  LoopUp,
  LoopRising,
  LoopFalling,
  Confetti,
  Spark,

  Chip,
  BestChip,
};

struct Sprite {
  Shape shape = Shape::Disc;
  /// Left as it is for shapes that belong to neither side.
  Side side = Side::Red;

  bool operator==(const Sprite&) const = default;
};

/// The writing on a best chip, as 0xRRGGBB.
inline constexpr std::uint32_t kBestChipInk = 0x06281a;

}  // namespace four::view
